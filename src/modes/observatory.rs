use anyhow::Result;

pub type Orrery = ::foundry::Foundry;
pub type Parabola = ::foundry::Foundry;

#[derive(clap::Args, Clone)]
pub struct ObservatoryOptions {}

#[derive(clap::Subcommand)]
pub enum ObservatoryCommand {}

pub fn obey(command: &ObservatoryCommand) -> Result<()> {
    match *command {}
}
