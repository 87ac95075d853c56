use anyhow::Result;

pub type Rules = ::foundry::Foundry;

#[derive(clap::Args, Clone)]
pub struct CavesOptions {}

#[derive(clap::Subcommand)]
pub enum CavesCommand {}

pub fn obey(command: &CavesCommand) -> Result<()> {
    match *command {}
}

#[derive(clap::Subcommand)]
pub enum CavesBench {}

pub fn bench(bench: &CavesBench, _json: bool) -> Result<()> {
    match *bench {}
}
