//! Players made of code, for tests, benchmarks and recording solutions.

mod burglar;
mod teaser;

pub use self::{burglar::solve, teaser::tease};
