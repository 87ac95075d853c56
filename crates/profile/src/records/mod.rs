//! What each place remembers.

pub mod caves;
pub mod observatory;
pub mod patrol;
pub mod river;
