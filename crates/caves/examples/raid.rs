//! Prints the script of a bot that raids a cave and comes home: `raid SEED DEPTH NESTS`.

use caves::{Setup, bot::Bot};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<u64> = std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [seed, depth, nests] = numbers[..] else { return Err("expected a seed, a depth and a number of nests".into()) };
    let mut bot = Bot::new(Setup { seed: Some(seed), depth: Some(depth.try_into()?), ..Setup::default() });
    for _ in 0..nests {
        bot.raid_a_nest();
        eprintln!("{}", bot.session.report());
    }
    bot.go_home_by(&[]);
    eprintln!("{}", bot.session.report());
    print!("{}", bot.session.replay().script);
    Ok(())
}
