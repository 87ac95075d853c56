//! Rewind (F29), replays and the pinned hash.

use foundry::{Foundry, bot, campaign};
use rand::{RngExt, SeedableRng};
use sim::{Mode, Outcome, Replay};

use crate::{Play, floor, point};

const WORDS: [&str; 20] = [
    "stun",
    "rope gold 35 -24",
    "rope blue 24 -25",
    "reel in",
    "reel out",
    "mark 44 -29",
    "move -1",
    "move 0",
    "move 1",
    "move 1",
    "jump",
    "jump-release",
    "use",
    "order stay",
    "order follow",
    "order walk",
    "order jump",
    "order up-left",
    "order up-right",
    "retry",
];

fn first_level() -> Play {
    Play::of(campaign::first())
}

fn random_words(seed: u64, ticks: usize) -> Vec<&'static str> {
    let mut rng = sim::Rng::seed_from_u64(seed);
    (0..ticks).map(|_| if rng.random_bool(0.06) { WORDS[rng.random_range(0..WORDS.len())] } else { "" }).collect()
}

#[test]
fn f29_rewinding_passes_through_every_earlier_state_and_the_same_input_plays_the_same() {
    for seed in 0..4 {
        let level =
            campaign::level(["first-steps", "kick-start", "hook-and-line", "shield-wall"][seed as usize]).unwrap();
        let (mut play, mut words) = (Play::of(level), random_words(seed, 900));
        let mut hashes = Vec::new();
        for words in &mut words {
            // Time stands still after a defeat, and there would be nothing to rewind through.
            *words = if play.world().loss().is_some() { "retry" } else { words };
            hashes.push(play.say(words).session.hash());
        }
        let back = 137 * (seed as usize + 1);
        for step in 1..=back {
            assert_eq!(play.say(if step == 1 { "rewind on" } else { "" }).session.hash(), hashes[899 - step]);
        }
        for (tick, words) in words.iter().enumerate().skip(900 - back) {
            let words = if tick == 900 - back { format!("rewind off,{words}") } else { words.to_string() };
            assert_eq!(play.say(&words).session.hash(), hashes[tick], "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn f29_it_reaches_back_ten_seconds_and_no_further() {
    let mut play = first_level();
    let then = play.say("order walk").wait(3.0).session.hash();
    assert_eq!(play.wait(10.0).say("rewind on").wait(15.0).session.hash(), then);
}

#[test]
fn f29_it_works_from_defeat_however_long_that_has_lasted() {
    let mut play = Play::new([floor(-20.0, 20.0), point("machine", 0.0, 0.0), point("man", 10.0, 0.0)]);
    play.say("move 1").until(|world| world.loss().is_some()).wait(60.0);
    play.say("rewind on").wait(4.0).say("rewind off,move 0").wait(5.0);
    assert!(play.world().outcome() == Outcome::Playing && play.world().man.is_on_ground());
}

#[test]
fn a_replay_written_and_read_gives_the_same_hashes() {
    let mut play = first_level();
    for (tick, words) in random_words(9, 1500).iter().enumerate() {
        play.say(match tick % 400 {
            300 => "rewind on",
            370 => "rewind off",
            _ => words,
        });
    }
    let replay: Replay<Foundry> = play.session.replay().to_string().parse().unwrap();
    assert_eq!(replay.verify().unwrap().report(), play.session.report());
}

/// If this fails, replays made before the change would play wrongly. Unless only `assets/tuning`
/// or the level changed, raise `CODE_VERSION`; then put the new values here.
#[test]
fn the_rules_play_to_the_bit_as_their_version_says() {
    let run = bot::play(campaign::level("last-shift").unwrap(), bot::plan("last-shift").unwrap(), 0.0, 0).session;
    assert_eq!(format!("{} {}", Foundry::rules_version(), run.hash()), "1-4c82a314f7800dcc 5459e60439e2588e");
}
