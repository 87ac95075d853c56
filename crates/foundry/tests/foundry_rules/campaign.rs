//! What is promised of the twelve levels. The `solve` example measures their forgiveness in full.

use foundry::{Medal, bot, campaign, fixtures::CLASSES};

use crate::Play;

fn levels() -> impl Iterator<Item = (&'static str, foundry::Level)> {
    campaign::NAMES.into_iter().map(|name| (name, campaign::level(name).unwrap()))
}

#[test]
fn every_level_is_won_within_par_and_four_with_soldiers_without_a_shot() {
    let mut quiet = Vec::new();
    for (name, level) in levels() {
        let attempt = bot::play(level.clone(), bot::plan(name).unwrap(), 0.0, 0);
        let earned: Vec<Medal> =
            Medal::on_offer(&level).filter(|medal| medal.is_earned(&level, &attempt.session.state().world)).collect();
        assert!(
            earned.contains(&Medal::Swift) && !earned.contains(&Medal::Thorough),
            "{name}: {earned:?} at step {}",
            attempt.step
        );
        quiet.extend(earned.contains(&Medal::Quiet).then_some(name));
    }
    assert_eq!(quiet, ["kick-start", "night-watch", "umbrella", "last-leg"]);
}

#[test]
fn no_level_is_won_by_walking_right_and_jumping() {
    for (name, level) in levels() {
        let mut play = Play::of(level);
        play.say("order follow,move 1");
        // Long enough to walk the longest level twice.
        for _ in 0..120 {
            play.say("jump").wait(0.8);
        }
        assert!(!play.events.contains(&foundry::Event::Won), "{name}");
    }
}

#[test]
fn every_class_is_used_and_the_tiled_project_offers_each() {
    let project = include_str!("../../../../tiled/gearhollow.tiled-project");
    let used: Vec<String> =
        levels().flat_map(|(_, level)| level.blueprint().objects.clone()).map(|object| object.class).collect();
    for class in CLASSES.iter().chain(&["sentry", "runner", "shield-bearer", "grenadier"]) {
        assert!(used.iter().any(|used| used == class), "no level has a {class}");
        assert!(project.contains(&format!("\"name\": \"{class}\"")), "the project lacks {class}");
    }
}
