//! The state of the whole place, and the order of a tick.

use serde::{Deserialize, Serialize};
use sim::{Mode, Outcome, StateHash, ticks};

use crate::{
    Beam, Biome, Cell, Comforts, Command, Event, Helper, Kept, LooseGear, Plan, Refusal, Robot, Size, Spike, Terrain,
    Tool, Vector, buildable,
    building::Workings,
    crystals::Stir,
    home,
    tuning::{self, TUNING},
};

/// Raise it with any change to the code that could make the same commands play differently.
const REVISION: u32 = 1;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Setup {
    /// Of the next cave.
    pub seed: Option<u64>,
    /// With either of these, the game starts in such a cave, whether or not it is unlocked.
    pub depth: Option<u8>,
    pub size: Option<Size>,
    /// None until a profile has been looked in.
    pub kept: Option<Kept>,
}

/// What the player is holding.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Controls {
    pub way: i8,
    pub climb: i8,
    pub jump_held: bool,
    pub pressed: bool,
    pub aim: Vector,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Trip {
    pub plan: Plan,
    pub portal: Cell,
    /// How many sentinels must be broken to open the next depth.
    pub quota: u32,
    pub sentinels_broken: u32,
    /// The gears found so far.
    pub haul: u64,
    pub(crate) stirs: Vec<(Cell, Stir)>,
}

impl Trip {
    pub fn is_quota_met(&self) -> bool {
        self.sentinels_broken >= self.quota
    }
}

/// All that is saved besides the cells and the purse.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Play {
    pub robot: Robot,
    pub helper: Helper,
    /// None at home.
    pub trip: Option<Trip>,
    pub spikes: Vec<Spike>,
    pub loose_gears: Vec<LooseGear>,
    /// The cave that the portal leads to.
    pub next: Plan,
    /// The deepest depth that is open.
    pub deepest: u8,
    pub trips: u32,
}

#[derive(Clone)]
pub struct Caves {
    /// The purse.
    pub gears: u64,
    pub play: Play,
    pub controls: Controls,
    pub comforts: Comforts,
    /// The laser in the last tick.
    pub beam: Option<Beam>,
    pub(crate) home: Terrain,
    pub(crate) cave: Option<Terrain>,
    pub(crate) workings: Workings,
}

impl Caves {
    fn in_the_ruin(gears: u64) -> Self {
        let play = Play {
            robot: Robot::default(),
            helper: Helper::default(),
            trip: None,
            spikes: Vec::new(),
            loose_gears: Vec::new(),
            next: Plan { seed: 0, depth: 1, free_size: None },
            deepest: 1,
            trips: 0,
        };
        let home = home::ruin();
        let (controls, comforts, workings) = (Controls::default(), Comforts::of(&home), Workings::default());
        let mut caves = Self { gears, play, controls, comforts, beam: None, home, cave: None, workings };
        caves.arrive();
        caves
    }

    /// The cells of the place that the robot is in.
    pub fn terrain(&self) -> &Terrain {
        self.cave.as_ref().unwrap_or(&self.home)
    }

    pub fn terrain_mut(&mut self) -> &mut Terrain {
        self.cave.as_mut().unwrap_or(&mut self.home)
    }

    /// None at home.
    pub fn biome(&self) -> Option<Biome> {
        self.play.trip.as_ref().map(|trip| trip.plan.biome())
    }

    fn obey(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match command {
            Command::Move(way) => self.controls.way = way,
            Command::Climb(way) => self.controls.climb = way,
            Command::JumpRelease => self.controls.jump_held = false,
            Command::Aim(aim) => self.controls.aim = aim,
            Command::Release => self.controls.pressed = false,
            Command::Save => events.push(Event::SaveAsked),
            _ if self.play.robot.collapsed.is_some() => {}
            Command::Jump => {
                self.controls.jump_held = true;
                self.play.robot.press_jump();
            }
            Command::Press => {
                self.controls.pressed = true;
                self.work_helper(true, events);
            }
            Command::Use => self.use_portal(events)?,
            Command::Helper => self.retool(!self.play.helper.is_out, self.play.helper.tool, events),
            Command::Tool(tool) => self.retool(true, tool, events),
            Command::Pick(piece) => {
                self.play.helper.piece = piece;
                self.retool(true, Tool::Build, events);
            }
            Command::Undo => self.undo(events)?,
            Command::Redo => self.redo(events)?,
            Command::Depth(depth) if depth > self.play.deepest => return Err(Refusal::Locked),
            Command::Depth(depth) => self.replan(Plan { depth: depth.max(1), ..self.play.next }, events),
            Command::Seed(seed) => self.replan(Plan { seed, ..self.play.next }, events),
            Command::Size(free_size) => self.replan(Plan { free_size, ..self.play.next }, events),
            Command::Recall if self.cave.is_some() => self.play.robot.collapse(events),
            Command::Recall => {
                self.earn(self.play.loose_gears.len() as u64);
                self.come_home();
                events.push(Event::Travelled { haul: 0 });
            }
        }
        Ok(())
    }

    /// Whatever the helper was doing stops, and needs a new press to start again.
    fn retool(&mut self, is_out: bool, tool: Tool, events: &mut Vec<Event>) {
        self.end_stroke();
        (self.play.helper.is_out, self.play.helper.tool) = (is_out, tool);
        (self.beam, self.controls.pressed) = (None, false);
        events.push(Event::HelperChanged);
    }

    fn replan(&mut self, next: Plan, events: &mut Vec<Event>) {
        self.play.next = next;
        events.push(Event::Replanned);
    }
}

impl Mode for Caves {
    const NAME: &'static str = "caves";

    type Setup = Setup;
    type Command = Command;
    type Event = Event;

    fn rules_version() -> String {
        format!("{REVISION}-{}", StateHash::of(&[tuning::SOURCE, buildable::SOURCE, home::MAP]))
    }

    fn start(setup: &Setup) -> Self {
        let kept = setup.kept.clone().unwrap_or_default();
        let mut caves = Self::resumed(&kept).unwrap_or_else(|| Self::in_the_ruin(kept.gears));
        let usual = caves.play.next;
        caves.play.next.seed = setup.seed.unwrap_or(usual.seed);
        if setup.depth.is_some() || setup.size.is_some() {
            caves.play.next.depth = setup.depth.unwrap_or(1).clamp(1, TUNING.deepest());
            caves.play.next.free_size = setup.size;
            caves.set_out();
            caves.play.next = Plan { seed: caves.play.next.seed, ..usual };
        }
        caves
    }

    fn step(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        let was_in = Cell::of(self.play.robot.middle());
        for &command in commands {
            if let Err(refusal) = self.obey(command, events) {
                events.push(Event::Refused(refusal));
            }
        }
        if let Some(since) = &mut self.play.robot.collapsed {
            *since += 1;
            self.controls.pressed = false;
            if *since >= ticks(TUNING.robot.collapse_time) {
                self.revive(events);
            }
        }
        let grip = self.biome().map_or(1.0, |biome| TUNING.biome(biome).grip);
        let controls = if self.play.robot.collapsed.is_some() { &Controls::default() } else { &self.controls };
        self.play.robot.step(self.cave.as_ref().unwrap_or(&self.home), controls, grip, events);
        self.fly_helper();
        // A press has had its tick of work already.
        if !commands.contains(&Command::Press) {
            self.work_helper(false, events);
        }
        self.step_crystals(events);
        self.step_spikes(events);
        self.step_loose_gears(events);
        self.meet_surroundings(events);
        if Cell::of(self.play.robot.middle()) != was_in {
            self.look_around();
        }
    }

    /// There is no winning and no game over.
    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn fingerprint(&self) -> impl Serialize {
        let digests = (self.home.digest(), self.cave.as_ref().map(Terrain::digest));
        (self.gears, &self.play, &self.controls, digests, self.workings.fingerprint())
    }

    fn report(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Player {
            x: f32,
            y: f32,
            health: f32,
            energy: f32,
        }
        #[derive(Serialize)]
        struct Visit {
            seed: u64,
            depth: u8,
            size: Size,
            haul: u64,
            sentinels_broken: u32,
            quota: u32,
        }
        #[derive(Serialize)]
        struct Report {
            place: &'static str,
            gears: u64,
            player: Player,
            tool: Option<Tool>,
            aim: Vector,
            deepest: u8,
            built: usize,
            cave: Option<Visit>,
        }
        let Play { robot, helper, trip, deepest, .. } = &self.play;
        let is_built = |(_, thing): &(Cell, crate::Thing)| matches!(thing, crate::Thing::Piece(_, crate::Age::New));
        Report {
            place: if trip.is_some() { "cave" } else { "home" },
            gears: self.gears,
            player: Player { x: robot.feet.x, y: robot.feet.y, health: robot.health, energy: robot.energy },
            tool: helper.is_out.then_some(helper.tool),
            aim: self.controls.aim,
            deepest: *deepest,
            built: self.home.things_in(self.home.size().area()).filter(is_built).count(),
            cave: trip.as_ref().map(|&Trip { plan, haul, sentinels_broken, quota, .. }| Visit {
                seed: plan.seed,
                depth: plan.depth,
                size: plan.size(),
                haul,
                sentinels_broken,
                quota,
            }),
        }
    }
}
