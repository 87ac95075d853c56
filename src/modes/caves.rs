use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result};
use caves::{
    Caves, Event, Plan, Size,
    generate::{Cave, generate},
    tuning::TUNING,
};
use profile::{Folder, Vault};

use super::Playable;
use crate::{args::Setup, commands::bench, files};

pub type Rules = Caves;

/// `bench cave` makes a small cave again and again for this long, and gives the median.
const BENCH_SECONDS: f64 = 0.5;
/// The picture's colour for each letter; the last is for all others.
const PALETTE: [(u8, [u8; 3]); 7] = [
    (b'#', [0x08, 0x0A, 0x16]),
    (b'.', [0x6C, 0x86, 0xB0]),
    (b'b', [0x49, 0xA8, 0xFF]),
    (b'p', [0xFF, 0x62, 0xB8]),
    (b'O', [0x6F, 0xF2, 0xD8]),
    (b'l', [0xFF, 0x4F, 0x4A]),
    (b'?', [0xFF, 0xC0, 0x70]),
];

fn depths() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=i64::from(TUNING.deepest()))
}

#[derive(clap::Args, Clone)]
pub struct CavesOptions {
    /// Start in a cave of this depth, from 1 to 6
    #[arg(long, value_name = "N", value_parser = depths(), help_heading = "Caves")]
    depth: Option<u8>,
    /// Start in a cave of this size, from 40x40 to 8400x2400
    #[arg(long, value_name = "WxH", help_heading = "Caves")]
    cave_size: Option<Size>,
    #[arg(from_global)]
    home: Option<PathBuf>,
}

impl Playable for Caves {
    fn setup(arguments: &Setup) -> Result<caves::Setup> {
        let CavesOptions { depth, cave_size: size, .. } = arguments.caves;
        Ok(caves::Setup { seed: arguments.seed, depth, size, kept: None })
    }

    fn resume(arguments: &Setup) -> Result<(caves::Setup, Option<Vault>)> {
        let setup = Self::setup(arguments)?;
        let Some(home) = &arguments.caves.home else { return Ok((setup, None)) };
        let (mut vault, mut troubles) = Vault::open(Box::new(Folder::at(home.clone())));
        let kept = vault.resume_caves(&mut troubles);
        for trouble in troubles {
            if trouble.prevents_saving() {
                return Err(trouble).context(home.display().to_string());
            }
            eprintln!("note: {}: {trouble}", home.display());
        }
        Ok((caves::Setup { kept: Some(kept.context(home.display().to_string())?), ..setup }, Some(vault)))
    }

    fn keep(&self, events: Option<&[Event]>, vault: &mut Vault) -> Result<()> {
        if events.is_none_or(|events| events.iter().any(Event::calls_for_saving)) {
            vault.keep_caves(self.kept());
            vault.save_progress()?;
        }
        Ok(())
    }

    /// The bot raids one nest after another.
    #[cfg(feature = "window")]
    fn busiest() -> (caves::Setup, sim::Script<caves::Command>, u64) {
        let setup = caves::Setup { seed: Some(1), depth: Some(2), ..Default::default() };
        let mut bot = caves::bot::Bot::new(setup.clone());
        (0..5).for_each(|_| _ = bot.raid_a_nest());
        (setup, bot.session.replay().script, 0)
    }
}

#[derive(clap::Args)]
pub struct Wanted {
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// In cells, from 40x40 to 8400x2400 [default: the depth's own]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// From 1 to 6; it sets the biome and the set pieces
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = depths())]
    depth: u8,
}

impl Wanted {
    fn plan(&self) -> Plan {
        Plan { seed: self.seed, depth: self.depth, free_size: self.size }
    }
}

#[derive(clap::Subcommand)]
pub enum CavesCommand {
    /// Print a cave, top row first
    #[command(
        after_help = "Letters:\n  # solid   . open   O the portal's centre   b blue turret   p pink sentinel\n  \
                            t thorns   i icicle   l lava   g glowcap   s sunbeam   c chest   r ruined ledge or lamp"
    )]
    Cave {
        #[command(flatten)]
        wanted: Wanted,
        /// Also save it as a picture, a pixel to a cell
        #[arg(long, value_name = "FILE")]
        png: Option<PathBuf>,
    },
}

pub fn obey(CavesCommand::Cave { wanted, png }: &CavesCommand) -> Result<()> {
    let cave = generate(&wanted.plan());
    if let Some(path) = png {
        draw(&cave, path).with_context(|| path.display().to_string())?;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    rows(&cave).try_for_each(|row| out.write_all(&row).and_then(|()| writeln!(out)))?;
    Ok(out.flush()?)
}

fn rows(cave: &Cave) -> impl Iterator<Item = Vec<u8>> {
    (0..cave.terrain.size().height()).rev().map(|y| cave.row(y))
}

fn draw(cave: &Cave, path: &Path) -> Result<()> {
    let size = cave.terrain.size();
    let mut encoder = png::Encoder::new(files::create(path)?, size.width() as u32, size.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_palette(PALETTE.map(|(_, colour)| colour).concat());
    let index = |letter| PALETTE.iter().position(|&(known, _)| known == letter).unwrap_or(PALETTE.len() - 1) as u8;
    let indices: [u8; 256] = std::array::from_fn(|letter| index(letter as u8));
    let pixels: Vec<u8> = rows(cave).flatten().map(|letter| indices[usize::from(letter)]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}

#[derive(clap::Subcommand)]
pub enum CavesBench {
    /// Time all the work behind `cave` but the printing
    Cave(Wanted),
}

pub fn bench(CavesBench::Cave(wanted): &CavesBench, json: bool) -> Result<()> {
    let (started, mut times) = (Instant::now(), Vec::new());
    while times.is_empty() || started.elapsed().as_secs_f64() < BENCH_SECONDS {
        let began = Instant::now();
        let cave = std::hint::black_box(generate(&wanted.plan()));
        times.push(began.elapsed().as_secs_f64() * 1e3);
        drop(cave);
    }
    times.sort_by(f64::total_cmp);
    bench::report(&[("ms", times[times.len() / 2]), ("cells", wanted.plan().size().cells() as f64)], json)
}
