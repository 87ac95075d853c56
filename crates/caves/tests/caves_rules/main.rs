//! The rules of Home and the Caves, through script words. Each test is named for its rule.

mod building;
mod crystals;
mod generation;
mod helper;
mod robot;
mod trips;

use caves::{Age, Area, Caves, Cell, Command, Content, Event, Piece, Refusal, Setup, Size, Thing, Vector};
use sim::{Input, Mode, Script};

/// The arena's floor is at this height, and the robot starts at this x.
const FLOOR: i32 = 10;
const START: f32 = 30.5;

struct Game {
    caves: Caves,
    /// Since they were last taken.
    events: Vec<Event>,
}

impl Game {
    fn new(setup: &Setup) -> Self {
        Self { caves: Caves::start(setup), events: Vec::new() }
    }

    fn at_home(gears: u64) -> Self {
        Self::new(&Setup { kept: Some(caves::Kept { gears, ..Default::default() }), ..Setup::default() })
    }

    /// In a first cave whose left half is a bare hall, with 100 gears.
    fn arena() -> Self {
        let mut game = Self::new(&Setup { size: Size::new(160, 60), ..Setup::default() });
        game.fill((0, 0), (72, 59), Content::ROCK);
        game.fill((1, FLOOR), (60, 50), Content::default());
        game.caves.gears = 100;
        game.stand(START, FLOOR as f32);
        game
    }

    fn fill(&mut self, min: (i32, i32), max: (i32, i32), content: Content) {
        let area = Area { min: Cell::new(min.0, min.1), max: Cell::new(max.0, max.1) };
        area.cells().for_each(|cell| self.caves.terrain_mut().put(cell, content));
    }

    fn set(&mut self, x: i32, y: i32, thing: Thing) {
        let solid = thing == Thing::Ore || thing.piece().is_some_and(|piece| piece.form.is_solid());
        self.fill((x, y), (x, y), Content { solid, thing: Some(thing), back_wall: None });
    }

    fn stand(&mut self, x: f32, y: f32) {
        self.caves.play.robot.place(Vector::new(x, y));
        self.caves.play.helper.at = self.caves.play.robot.middle();
        self.wait(1);
    }

    /// One tick, with these script words, which are separated by commas.
    fn say(&mut self, words: &str) -> &mut Self {
        let script: Script<Command> = format!("0 {}", words.replace(',', "\n0 ")).parse().unwrap();
        let command =
            |input: &Input<Command>| if let Input::Command(command) = input { *command } else { unreachable!() };
        self.caves.step(&script.at(0).iter().map(command).collect::<Vec<_>>(), &mut self.events);
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.caves.step(&[], &mut self.events));
        self
    }

    /// Clicks on a cell, and gives the refusal if there was one.
    fn click(&mut self, x: i32, y: i32) -> Option<Refusal> {
        self.refusal(&format!("aim {x}.5 {y}.5, press, release"))
    }

    fn refusal(&mut self, words: &str) -> Option<Refusal> {
        self.events.clear();
        self.say(words).events.iter().find_map(|event| if let Event::Refused(why) = event { Some(*why) } else { None })
    }

    fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    fn robot(&self) -> &caves::Robot {
        &self.caves.play.robot
    }

    fn feet(&self) -> Vector {
        self.robot().feet
    }

    fn content(&self, x: i32, y: i32) -> Content {
        self.caves.terrain().content(Cell::new(x, y))
    }

    /// The highest that the feet get in this many ticks.
    fn peak(&mut self, ticks: u32) -> f32 {
        (0..ticks).map(|_| self.wait(1).feet().y).fold(0.0, f32::max)
    }
}

fn piece(name: &str) -> Thing {
    Thing::Piece(Piece::named(name), Age::New)
}
