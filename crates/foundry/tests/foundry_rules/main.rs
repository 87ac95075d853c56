//! The Foundry's rules, played through a session by script words.

mod campaign;
mod devices;
mod fighting;
mod machine;
mod man;
mod orders;
mod ropes;
mod soldiers;
mod switches;
mod time;

use foundry::{
    Event, Foundry, Level, Vector, World,
    level::{Blueprint, Object},
    machine::Hull,
};
use sim::{Script, Session};

fn point(class: &str, x: f32, y: f32) -> Object {
    Object::new(class, [Vector::new(x, y)])
}

fn area(class: &str, [left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> Object {
    Object::new(class, [(left, bottom), (right, bottom), (right, top), (left, top)].map(Vector::from))
}

/// Ground whose top is y = 0.
fn floor(left: f32, right: f32) -> Object {
    area("ground", [left, right], [-4.0, 0.0])
}

/// Where a man starts who is to drop onto the deck of a machine that stands on (x, y).
fn rider(x: f32, y: f32) -> Object {
    point("man", x, y + 2.45)
}

struct Play {
    session: Session<Foundry>,
    /// Everything that has happened so far.
    events: Vec<Event>,
}

impl Play {
    /// Objects get ids from 1 in order. A goal far out of reach is added if there is none.
    fn new(objects: impl IntoIterator<Item = Object>) -> Self {
        let mut objects: Vec<Object> = objects.into_iter().collect();
        if objects.iter().all(|object| object.class != "goal") {
            objects.push(area("goal", [900.0, 901.0], [0.0, 1.0]));
        }
        objects.iter_mut().zip(1..).for_each(|(object, id)| object.id = id);
        Self::of(Level::new(Blueprint { objects, ..Blueprint::default() }).unwrap())
    }

    fn of(level: Level) -> Self {
        Self { session: Session::new(level), events: Vec::new() }
    }

    /// A long floor with the machine at x = 0, half a second in.
    fn yard(man: Object, more: impl IntoIterator<Item = Object>) -> Self {
        let mut play = Self::new([floor(-80.0, 80.0), point("machine", 0.0, 0.0), man].into_iter().chain(more));
        play.wait(0.5);
        play
    }

    /// Plays one tick with these script words, parted by commas.
    fn say(&mut self, words: &str) -> &mut Self {
        let lines: String = words.split_terminator(',').map(|word| format!("0 {word}\n")).collect();
        self.session.step(lines.parse::<Script<_>>().unwrap().at(0));
        self.events.extend(self.session.events());
        self
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        self.most(seconds, |_| 0.0);
        self
    }

    /// Plays on, and returns the most that a figure reached meanwhile.
    fn most(&mut self, seconds: f32, figure: impl Fn(&World) -> f32) -> f32 {
        (0..sim::ticks(seconds)).map(|_| figure(self.say("").world())).fold(f32::MIN, f32::max)
    }

    #[track_caller]
    fn until(&mut self, reached: impl Fn(&World) -> bool) -> &mut Self {
        assert!((0..sim::ticks(30.0)).any(|_| reached(self.say("").world())), "{}", self.session.report());
        self
    }

    fn world(&self) -> &World {
        &self.session.state().world
    }

    fn hull(&self) -> &Hull {
        self.world().machine.hull()
    }

    fn feet(&self) -> Vector {
        self.world().man.feet
    }
}

#[track_caller]
fn assert_near(got: f32, wanted: f32, within: f32) {
    assert!((got - wanted).abs() <= within, "{got} is not within {within} of {wanted}");
}
