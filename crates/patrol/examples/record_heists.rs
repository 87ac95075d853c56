//! Records a solution to each heist. Run it from the project's root after changing a heist or the rules.

use std::{error::Error, fs};

use patrol::{Heist, Patrol, Setup, bot};
use sim::Mode;

fn main() -> Result<(), Box<dyn Error>> {
    for &heist in Heist::ALL {
        let script = bot::solve(&Patrol::start(&Setup::Heist(heist))).ok_or(format!("no way through the {heist}"))?;
        fs::write(format!("assets/patrol/solutions/{heist}.txt"), script)?;
    }
    Ok(())
}
