//! The rules of the Observatory.
