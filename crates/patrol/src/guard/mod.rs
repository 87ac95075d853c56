//! A guard's mind: what he is about, and how what he sees and hears changes it.

mod body;
pub(crate) mod crowd;
mod round;
mod routine;

use glamx::Vec2;
use serde::Serialize;
use sim::{TICK_SECONDS, Timer};
use strum::Display;

pub use self::{body::Body, round::Round};
use self::{
    body::Progress,
    routine::{
        Action::{self, GoTo, TurnBy, TurnTo},
        Routine,
    },
};
use crate::{
    Event, Game, Noise, Player, Sight, Source, Tuning, Vigilance, heading,
    yard::{Post, Yard, size::BODY},
};

/// He shows that he has seen the player for this long before he runs.
const STARTLE_SECONDS: f32 = 0.4;
/// How far he looks to each side at the end of a search, in radians.
const LOOK_ASIDE: f32 = 1.0;
/// Having found nothing he walks this many metres back, rather than turn about on one spot.
const STEP_BACK: f32 = 1.5;
const LONGEST_SEARCH_SECONDS: f32 = 20.0;
/// How fast he answers a call, as a share of his speed in a chase.
const HURRY: f32 = 0.8;

/// What a guard has to go on in one tick.
pub(crate) struct Scene<'a> {
    pub game: Game,
    pub yard: &'a Yard,
    pub player: &'a Player,
    pub vigilance: Vigilance,
}

/// What a guard is doing, as reports name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Opening,
    Patrol,
    Suspicious,
    Search,
    Chase,
    Catch,
}

#[derive(Clone, Debug, Serialize)]
enum Duty {
    Round,
    /// He stands and stares at what he has glimpsed.
    Staring(Vec2),
    Searching(Box<Search>),
    Chasing(Box<Chase>),
    Catching,
}

#[derive(Clone, Debug, Serialize)]
struct Search {
    goal: Vec2,
    routine: Routine,
    speed: f32,
    left: Timer,
}

#[derive(Clone, Debug, Serialize)]
struct Chase {
    /// Where he last saw the player, and which way the player was going.
    goal: Vec2,
    onward: f32,
    startle: Timer,
    patience: Timer,
}

#[derive(Clone, Debug, Serialize)]
pub struct Guard {
    pub body: Body,
    pub round: Round,
    /// From 0 to 1, at which he gives chase.
    pub suspicion: f32,
    pub sees_player: bool,
    /// Shaken off, and not yet back on his round. Until he is, he is worth no further point.
    pub spent: bool,
    duty: Duty,
}

impl Guard {
    pub(crate) fn new(post: &Post) -> Self {
        let at = Round::approach(post);
        let body = Body::new(at, heading::of(post.corners[0] - at));
        Self {
            body,
            round: Round::opening(at, post),
            suspicion: 0.0,
            sees_player: false,
            spent: false,
            duty: Duty::Round,
        }
    }

    pub fn state(&self) -> State {
        match self.duty {
            Duty::Round if self.round.is_opening() => State::Opening,
            Duty::Round => State::Patrol,
            Duty::Staring(_) => State::Suspicious,
            Duty::Searching(_) => State::Search,
            Duty::Chasing(_) => State::Chase,
            Duty::Catching => State::Catch,
        }
    }

    pub fn is_startled(&self) -> bool {
        matches!(&self.duty, Duty::Chasing(chase) if chase.startle.is_running())
    }

    /// The seconds that he will go on chasing without seeing the player.
    pub fn patience_left(&self) -> f32 {
        match &self.duty {
            Duty::Chasing(chase) => chase.patience.seconds_left(),
            _ => 0.0,
        }
    }

    /// The place that has taken him off his round.
    pub fn interest(&self) -> Option<Vec2> {
        match &self.duty {
            Duty::Staring(point) => Some(*point),
            Duty::Searching(search) => Some(search.goal),
            Duty::Chasing(chase) => Some(chase.goal),
            Duty::Round | Duty::Catching => None,
        }
    }

    pub fn sight(&self, vigilance: &Vigilance) -> Sight {
        let (range, half_angle) = match self.duty {
            Duty::Chasing(_) => (vigilance.chase_range, vigilance.chase_half_angle),
            _ => (vigilance.range, vigilance.half_angle),
        };
        Sight { eye: self.body.at, heading: self.body.heading, half_angle, range }
    }

    /// One tick: he acts, and then he looks.
    pub(crate) fn step(&mut self, me: usize, post: &Post, scene: &Scene, events: &mut Vec<Event>) {
        self.act(me, post, scene, events);
        self.body.neighbour = None;
        let player = scene.player;
        if self.body.at.distance_squared(player.at) < (2.0 * BODY) * (2.0 * BODY) {
            self.body.heading = heading::of(player.at - self.body.at);
            self.duty = Duty::Catching;
            return events.push(Event::Caught(me));
        }
        self.sees_player = !player.hidden && self.sight(&scene.vigilance).covers(player.at, &scene.yard.walls);
        if self.sees_player { self.see(me, scene, events) } else { self.see_nothing(me, scene, events) }
    }

    fn act(&mut self, me: usize, post: &Post, scene: &Scene, events: &mut Vec<Event>) {
        let (body, vigilance) = (&mut self.body, &scene.vigilance);
        match &mut self.duty {
            Duty::Round => {
                if self.round.walk(body, post, scene) {
                    events.push(Event::Bumped(me));
                }
                self.spent &= self.round.is_opening();
            }
            Duty::Staring(point) => body.face(*point),
            Duty::Searching(search) => {
                search.routine.perform(body, search.speed, vigilance.turn_rate, scene.yard);
                search.left.tick();
                if search.routine.is_finished() || !search.left.is_running() {
                    self.round.anchor_afresh(body.at, post);
                    self.take_up(Duty::Round);
                }
            }
            Duty::Chasing(chase) if chase.startle.is_running() => {
                chase.startle.tick();
                body.face(chase.goal);
            }
            Duty::Chasing(chase) => {
                chase.patience.tick();
                if body.travel_to(chase.goal, vigilance.chase_speed, scene.yard) == Progress::Done {
                    body.face(body.at + heading::direction(chase.onward));
                }
            }
            Duty::Catching => {}
        }
    }

    fn see(&mut self, me: usize, scene: &Scene, events: &mut Vec<Event>) {
        let (player, vigilance) = (scene.player, &scene.vigilance);
        let patience = Timer::seconds(vigilance.patience_seconds);
        let distance = self.body.at.distance(player.at);
        if let Duty::Chasing(chase) = &mut self.duty {
            let ahead = player.at + (player.velocity * vigilance.lead_seconds).clamp_length_max(distance / 2.0);
            chase.goal = if scene.yard.walls.is_clear(player.at, ahead, BODY) { ahead } else { player.at };
            (chase.onward, chase.patience) = (player.heading, patience);
            return;
        }
        if scene.game == Game::Heist {
            let stealth = &Tuning::stock().stealth;
            let [near, far] = stealth.alarm_seconds;
            self.suspicion += TICK_SECONDS / (near + (far - near) * distance / vigilance.range);
            if !matches!(self.duty, Duty::Staring(_)) {
                events.push(Event::Glimpsed(me));
            }
            if self.suspicion < 1.0 {
                return self.take_up(Duty::Staring(player.at));
            }
            let source = Source::Call { to: player.at };
            events.push(Event::Noise(Noise { source, at: self.body.at, radius: stealth.call_metres }));
        }
        self.suspicion = 1.0;
        let startle = Timer::seconds(STARTLE_SECONDS);
        self.take_up(Duty::Chasing(Box::new(Chase { goal: player.at, onward: player.heading, startle, patience })));
        events.push(Event::Spotted(me));
    }

    fn see_nothing(&mut self, me: usize, scene: &Scene, events: &mut Vec<Event>) {
        let vigilance = &scene.vigilance;
        match &self.duty {
            Duty::Chasing(chase) if !chase.patience.is_running() => {
                let goal = if scene.game == Game::Heist { chase.goal } else { self.body.at };
                events.push(if self.spent { Event::GaveUp(me) } else { Event::Escaped(me) });
                self.spent = true;
                self.search(goal, vigilance.search_speed, scene);
            }
            &Duty::Staring(point) => self.search(point, vigilance.search_speed, scene),
            Duty::Round | Duty::Searching(_) if self.suspicion > 0.0 => {
                self.suspicion = (self.suspicion - TICK_SECONDS / Tuning::stock().stealth.calming_seconds).max(0.0);
            }
            _ => {}
        }
    }

    pub(crate) fn hear(&mut self, me: usize, noise: Noise, scene: &Scene, events: &mut Vec<Event>) {
        let vigilance = &scene.vigilance;
        if self.body.at.distance(noise.at) > noise.radius || self.sees_player {
            return;
        }
        let (goal, speed) = match noise.source {
            Source::Call { to } => (to, vigilance.chase_speed * HURRY),
            Source::Footstep | Source::Pebble => (noise.at, vigilance.search_speed),
        };
        match &mut self.duty {
            Duty::Chasing(chase) => chase.goal = goal,
            Duty::Round => {
                events.push(Event::Heard(me));
                self.search(goal, speed, scene);
            }
            Duty::Searching(_) | Duty::Staring(_) => self.search(goal, speed, scene),
            Duty::Catching => {}
        }
    }

    fn search(&mut self, goal: Vec2, speed: f32, scene: &Scene) {
        let (look, walls) = (Action::wait(scene.vigilance.look_seconds), &scene.yard.walls);
        // Only one who was minding his round, and has some way to go, stops to wonder first.
        let was_settled = matches!(self.duty, Duty::Round) && self.round.is_settled();
        let wonder = (was_settled && goal.distance(self.body.at) > STEP_BACK)
            .then(|| [TurnTo(heading::of(goal - self.body.at)), look]);
        let go_and_look = [GoTo(goal), TurnBy(LOOK_ASIDE), look, TurnBy(-2.0 * LOOK_ASIDE), look];
        let back = goal + (self.body.at - goal).normalize_or(-heading::direction(self.body.heading)) * STEP_BACK;
        let give_up = (walls.fits(back) && walls.is_clear(goal, back, BODY / 2.0)).then_some(GoTo(back));
        let routine = Routine::sequence(wonder.into_iter().flatten().chain(go_and_look).chain(give_up));
        let left = Timer::seconds(LONGEST_SEARCH_SECONDS);
        self.take_up(Duty::Searching(Box::new(Search { goal, routine, speed, left })));
    }

    fn take_up(&mut self, duty: Duty) {
        self.body.forget_way();
        self.duty = duty;
    }
}
