use anyhow::Result;

pub type Rules = ::foundry::Foundry;

#[derive(clap::Args, Clone)]
pub struct PatrolOptions {}

#[derive(clap::Subcommand)]
pub enum PatrolBench {}

pub fn bench(bench: &PatrolBench, _json: bool) -> Result<()> {
    match *bench {}
}
