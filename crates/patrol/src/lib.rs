//! The rules of Patrol.
