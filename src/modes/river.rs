use anyhow::Result;

pub type Rules = ::foundry::Foundry;

#[derive(clap::Args, Clone)]
pub struct RiverOptions {}

#[derive(clap::Subcommand)]
pub enum RiverCommand {}

pub fn obey(command: &RiverCommand) -> Result<()> {
    match *command {}
}
