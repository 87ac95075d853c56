//! A player made of code. It tries moves out on copies of the game, most promising first, and then
//! plays the line that worked, with the commands that a person has and at the same cost.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque},
};

use sim::{Input, Mode, Session};

use crate::{Caves, Cell, Command, Crystal, Destination, Robot, Setup, Terrain, Tool, Vector, tuning::TUNING};

/// It looks no further than this many cells for a way.
const HORIZON: i32 = 200;
const BLINK_CELLS: i32 = 9;
/// How many of the best blinks it tries from each place: to solid ground, and to anywhere.
const BLINKS_TRIED: usize = 3;
const MOST_PLACES_TRIED: usize = 20_000;
/// No move lasts more ticks than this.
const LONGEST_MOVE: u32 = 240;
/// What a point of health, a point of energy, a tick and a whole crystal are worth, in steps of the way.
const HEALTH_WORTH: f32 = 0.5;
const ENERGY_WORTH: f32 = 0.12;
const TICK_WORTH: f32 = 0.004;
const CRYSTAL_WORTH: f32 = 30.0;

/// How many steps from one cell each place is that the robot fits in.
struct Distances(BTreeMap<Cell, u32>);

impl Distances {
    fn from(terrain: &Terrain, goal: Cell) -> Self {
        let mut distances = BTreeMap::new();
        let mut queue = VecDeque::from([(goal, 0), (goal.offset(0, -1), 1)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if !distances.contains_key(&cell)
                && goal.around(HORIZON).contains(cell)
                && Robot::fits(terrain, cell.foot())
            {
                distances.insert(cell, distance);
                queue.extend(cell.sides().map(|side| (side, distance + 1)));
            }
        }
        Self(distances)
    }

    /// From a cell that the robot's feet or head could be in.
    fn to(&self, cell: Cell) -> Option<u32> {
        self.0.get(&cell).or(self.0.get(&cell.offset(0, -1))).copied()
    }
}

#[derive(Clone, Copy)]
pub enum Goal {
    /// Come within two steps of this cell.
    Visit(Cell),
    /// Stand within a step of it.
    Stand(Cell),
    Shatter(Cell),
}

impl Goal {
    fn cell(self) -> Cell {
        let (Self::Visit(cell) | Self::Stand(cell) | Self::Shatter(cell)) = self;
        cell
    }

    fn is_met(self, caves: &Caves, steps: u32) -> bool {
        match self {
            Self::Visit(_) => steps <= 2,
            Self::Stand(_) => steps <= 1 && caves.play.robot.grounded,
            Self::Shatter(cell) => caves.terrain().thing(cell).is_none(),
        }
    }
}

/// A line of play: the commands that it has given, by tick, and where they have led.
#[derive(Clone)]
struct Line {
    caves: Caves,
    commands: Vec<(u32, Command)>,
    ticks: u32,
    goals_met: usize,
}

impl Line {
    fn act(mut self, commands: &[Command]) -> Self {
        self.commands.extend(commands.iter().map(|&command| (self.ticks, command)));
        self.caves.step(commands, &mut Vec::new());
        self.ticks += 1;
        self
    }

    /// A hit ends the wait too.
    fn wait_until(mut self, done: impl Fn(&Caves) -> bool) -> Self {
        let (health, end) = (self.caves.play.robot.health, self.ticks + LONGEST_MOVE);
        while !done(&self.caves) && self.caves.play.robot.health >= health && self.ticks < end {
            self = self.act(&[]);
        }
        self
    }

    fn blinks(&self, distances: &Distances) -> Vec<Self> {
        let (caves, here) = (&self.caves, Cell::of(self.caves.play.robot.feet));
        let mut places: Vec<_> =
            here.around(BLINK_CELLS).cells().filter_map(|cell| Some((*distances.0.get(&cell)?, cell))).collect();
        places.sort();
        let aim = |cell: Cell| cell.foot() + Robot::HALF_UP + Vector::Y * 0.005;
        let lands = |cell: &Cell| {
            caves.terrain().has_sight(caves.play.robot.middle(), aim(*cell))
                && caves.blink_landing(aim(*cell)).is_some_and(|feet| Cell::of(feet) == *cell)
        };
        let places = places.iter().map(|&(_, cell)| cell);
        let on_the_ground =
            places.clone().filter(|cell| caves.terrain().is_solid(cell.offset(0, -1))).filter(lands).step_by(2);
        let blink = |cell| {
            self.clone().act(&[Command::Tool(Tool::Blink), Command::Aim(aim(cell)), Command::Press, Command::Release])
        };
        on_the_ground.take(BLINKS_TRIED).chain(places.filter(lands).take(BLINKS_TRIED)).map(blink).collect()
    }

    fn moves(&self, goal: Goal, distances: &Distances) -> Vec<Self> {
        let (caves, robot) = (&self.caves, &self.caves.play.robot);
        let mut moves = if robot.energy >= TUNING.helper.blink_energy { self.blinks(distances) } else { Vec::new() };
        let rested = (robot.energy + TUNING.helper.blink_energy).min(caves.comforts.full_energy);
        moves.push(self.clone().wait_until(|caves| caves.play.robot.grounded && caves.play.robot.energy >= rested));
        for way in [-1, 1].into_iter().filter(|_| robot.grounded) {
            let leap =
                self.clone().act(&[Command::Move(way), Command::Jump]).wait_until(|caves| caves.play.robot.grounded);
            moves.push(leap.act(&[Command::Move(0), Command::JumpRelease]));
        }
        let is_target = |crystal: &Crystal| {
            (crystal.is_pink || matches!(goal, Goal::Shatter(cell) if cell == crystal.cell))
                && crystal.centre().distance(robot.middle()) < TUNING.helper.laser_range
                && caves.terrain().has_sight(robot.middle(), crystal.centre())
        };
        for target in caves.crystals_in(Cell::of(robot.feet).around(BLINK_CELLS)).filter(is_target) {
            let firing = self.clone().act(&[Command::Tool(Tool::Laser), Command::Aim(target.centre()), Command::Press]);
            moves.push(
                firing
                    .wait_until(|caves| caves.beam.is_none_or(|beam| beam.crystal.is_none()))
                    .act(&[Command::Release]),
            );
        }
        moves
    }
}

fn search(caves: &Caves, goals: &[Goal]) -> Option<Line> {
    let maps: Vec<Distances> = goals.iter().map(|goal| Distances::from(caves.terrain(), goal.cell())).collect();
    let legs: Vec<u32> = goals.iter().zip(&maps[1..]).map(|(from, map)| map.to(from.cell()).unwrap_or(0)).collect();
    let mut lines = vec![Line { caves: caves.clone(), commands: Vec::new(), ticks: 0, goals_met: 0 }];
    let (mut queue, mut tried) = (BinaryHeap::from([Reverse((0, 0))]), BTreeSet::new());
    while let Some(Reverse((_, index))) = queue.pop().filter(|_| tried.len() < MOST_PLACES_TRIED) {
        let met = lines[index].goals_met;
        for mut line in lines[index].moves(goals[met], &maps[met]) {
            let (robot, here) = (&line.caves.play.robot, Cell::of(line.caves.play.robot.feet));
            let steps = |goal: usize| maps[goal].to(here).unwrap_or(u32::MAX);
            if robot.collapsed.is_some() {
                continue;
            }
            let Some(next) = (met..goals.len()).find(|&goal| !goals[goal].is_met(&line.caves, steps(goal))) else {
                return Some(line);
            };
            let unbroken = |goal: &Goal| {
                let crystal =
                    line.caves.crystals_in(goal.cell().around(0)).next().filter(|_| matches!(goal, Goal::Shatter(_)));
                crystal.map_or(0.0, |crystal| 1.0 - crystal.stir.wear)
            };
            let to_break: f32 = goals[next..].iter().map(unbroken).sum();
            let to_go = steps(next) as f32 + legs[next..].iter().sum::<u32>() as f32 + CRYSTAL_WORTH * to_break;
            let score =
                to_go - HEALTH_WORTH * robot.health - ENERGY_WORTH * robot.energy + TICK_WORTH * line.ticks as f32;
            let roughly = [robot.energy / TUNING.helper.blink_energy, robot.health / 20.0, to_break * 5.0]
                .map(|amount| amount as u32);
            if tried.insert((next, here, robot.grounded, roughly, line.caves.terrain().digest())) {
                queue.push(Reverse(((score * 10.0) as i64, lines.len())));
                line.goals_met = next;
                lines.push(line);
            }
        }
    }
    None
}

pub struct Bot {
    pub session: Session<Caves>,
}

impl Bot {
    pub fn new(setup: Setup) -> Self {
        Self { session: Session::new(setup) }
    }

    pub fn caves(&self) -> &Caves {
        self.session.state()
    }

    pub fn act(&mut self, commands: &[Command]) {
        self.session.step(&commands.iter().copied().map(Input::Command).collect::<Vec<_>>());
    }

    /// The crystals of the cave, those with the shortest way to them first.
    pub fn crystals_by_distance(&self) -> Vec<Crystal> {
        let here = Cell::of(self.caves().play.robot.feet);
        let distances = Distances::from(self.caves().terrain(), here);
        let mut crystals: Vec<_> = self.caves().crystals_in(here.around(HORIZON)).collect();
        crystals.sort_by_key(|crystal| distances.to(crystal.cell).unwrap_or(u32::MAX));
        crystals
    }

    /// The goals that break the nearest nest, sentinel first, and go to where its gears fall.
    fn nearest_nest(&self) -> Vec<Goal> {
        let Some(pink) = self.crystals_by_distance().into_iter().find(|crystal| crystal.is_pink) else {
            return Vec::new();
        };
        let blues = self.caves().crystals_in(pink.cell.around(2)).filter(|crystal| !crystal.is_pink);
        let below = (0..)
            .map(|drop| pink.cell.offset(0, -drop))
            .find(|cell| self.caves().terrain().is_solid(cell.offset(0, -1)));
        [pink]
            .into_iter()
            .chain(blues)
            .map(|crystal| Goal::Shatter(crystal.cell))
            .chain(below.map(Goal::Stand))
            .collect()
    }

    /// Meets the goals in turn. False, with nothing played, if it finds no way to.
    pub fn pursue(&mut self, goals: &[Goal]) -> bool {
        let Some(line) = goals.first().and_then(|_| search(self.caves(), goals)) else { return false };
        for tick in 0..line.ticks {
            self.act(
                &line.commands.iter().filter(|&&(at, _)| at == tick).map(|&(_, command)| command).collect::<Vec<_>>(),
            );
        }
        true
    }

    pub fn raid_a_nest(&mut self) -> bool {
        let raided = self.pursue(&self.nearest_nest());
        (0..sim::TICKS_PER_SECOND).for_each(|_| self.act(&[]));
        raided
    }

    /// Meets these goals, and then goes back through the portal.
    pub fn go_home_by(&mut self, goals: &[Goal]) -> bool {
        let Some(portal) = self.caves().portals().find(|portal| portal.to == Destination::Home) else { return false };
        if self.pursue(&[goals, &[Goal::Stand(Cell::of(portal.doorstep()))]].concat()) {
            self.act(&[Command::Use]);
        }
        self.caves().play.trip.is_none()
    }
}
