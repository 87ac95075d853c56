//! The rules of the River.
