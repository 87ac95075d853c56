//! The rules of Home and the Caves.
