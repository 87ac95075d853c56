//! A player made of code. It has only the commands that a person has, and pays for each.

use std::collections::{BTreeMap, VecDeque};

use sim::{Input, Session};

use crate::{Caves, Cell, Command, Crystal, Robot, Terrain, Thing, Tool, Vector, tuning::TUNING};

/// It looks no further than this many cells for a way, or a place to blink to.
const HORIZON: i32 = 200;
const BLINK_CELLS: i32 = 9;
/// It would rather land on its feet than get this many cells nearer in the air.
const FOOTING_WORTH: u32 = 5;
const MOST_MOVES: u32 = 300;
/// Every wait ends after this many ticks.
const PATIENCE: u32 = 600;

/// How many steps from one cell each place is that the robot fits in.
pub struct Distances(BTreeMap<Cell, u32>);

impl Distances {
    pub fn from(terrain: &Terrain, goal: Cell) -> Self {
        let mut distances = BTreeMap::new();
        let mut queue = VecDeque::from([(goal, 0), (goal.offset(0, -1), 0)]);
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

    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.0.get(&cell).copied()
    }
}

pub struct Bot(pub Session<Caves>);

impl Bot {
    pub fn caves(&self) -> &Caves {
        self.0.state()
    }

    pub fn act(&mut self, commands: &[Command]) {
        self.0.step(&commands.iter().copied().map(Input::Command).collect::<Vec<_>>());
    }

    fn wait_until(&mut self, done: impl Fn(&Caves) -> bool) {
        for _ in 0..PATIENCE {
            if done(self.caves()) {
                return;
            }
            self.act(&[]);
        }
    }

    /// The crystals of the cave, those with the shortest way to them first.
    pub fn crystals_by_distance(&self) -> Vec<Crystal> {
        let here = Cell::of(self.caves().play.robot.feet);
        let distances = Distances::from(self.caves().terrain(), here);
        let mut crystals: Vec<_> = self.caves().crystals_in(here.around(HORIZON)).collect();
        crystals.sort_by_key(|crystal| distances.to(crystal.cell).or(distances.to(crystal.cell.offset(0, -1))));
        crystals
    }

    /// Shoots the nearest crystal in range that `wanted` accepts. False if there is none.
    pub fn shoot(&mut self, wanted: impl Fn(&Crystal) -> bool) -> bool {
        let caves = self.caves();
        let from = caves.play.robot.middle();
        let range = |crystal: &Crystal| crystal.centre().distance(from);
        let target = (caves.crystals_in(Cell::of(from).around(BLINK_CELLS)).filter(wanted))
            .filter(|crystal| range(crystal) < TUNING.helper.laser_range - 1.0)
            .filter(|crystal| {
                [from, caves.play.helper.at].iter().all(|&eye| caves.terrain().has_sight(eye, crystal.centre()))
            })
            .min_by(|a, b| range(a).total_cmp(&range(b)));
        let Some(target) = target else { return false };
        self.act(&[Command::Tool(Tool::Laser), Command::Aim(target.centre()), Command::Press]);
        for _ in 0..PATIENCE {
            self.act(&[]);
            if self.caves().beam.is_none_or(|beam| beam.crystal.is_none()) {
                break;
            }
        }
        self.act(&[Command::Release]);
        self.caves().terrain().thing(target.cell).is_none()
    }

    fn is_in_danger(caves: &Caves) -> bool {
        let robot = &caves.play.robot;
        robot.grace > 0 || caves.crystals_in(Cell::of(robot.feet).around(16)).any(|crystal| crystal.wind_up().is_some())
    }

    /// The aim of the blink that gains most.
    fn best_blink(&self, distances: &Distances) -> Option<Vector> {
        let (caves, here) = (self.caves(), Cell::of(self.caves().play.robot.feet));
        let now = distances.to(here)?;
        let terrain = caves.terrain();
        let cost = |cell: Cell| {
            let ground =
                (0..HORIZON).map(|drop| cell.offset(0, -drop)).find(|cell| terrain.is_solid(cell.offset(0, -1)))?;
            let is_safe = !matches!(terrain.thing(ground), Some(Thing::Thorns | Thing::Lava));
            let distance = distances.to(cell).filter(|&distance| distance < now)?;
            Some(distance + if ground == cell && is_safe { 0 } else { FOOTING_WORTH })
        };
        let mut places: Vec<_> =
            here.around(BLINK_CELLS).cells().filter_map(|cell| Some((cost(cell)?, cell))).collect();
        places.sort();
        let aim = |cell: Cell| cell.foot() + Robot::HALF_UP + Vector::Y * 0.01;
        let lands = |&cell: &Cell| caves.blink_landing(aim(cell)).is_some_and(|feet| Cell::of(feet) == cell);
        places.into_iter().map(|(_, cell)| cell).find(lands).map(aim)
    }

    /// Blinks, walks and rests its way to within `near` steps of a cell, and shoots the sentinels
    /// that it meets. False if it collapses or gives up.
    pub fn go_to(&mut self, goal: Cell, near: u32) -> bool {
        let distances = Distances::from(self.caves().terrain(), goal);
        let trips = self.caves().play.trip.is_some();
        for _ in 0..MOST_MOVES {
            let robot = self.caves().play.robot.clone();
            let here = Cell::of(robot.feet);
            if robot.collapsed.is_some() || self.caves().play.trip.is_some() != trips {
                return false;
            }
            if distances.to(here).is_some_and(|distance| distance <= near) {
                return true;
            }
            let can_blink = robot.energy >= TUNING.helper.blink_energy;
            let stands =
                robot.velocity.y == 0.0 && self.caves().terrain().is_solid(Cell::of(robot.feet - Vector::Y * 0.1));
            if stands || !can_blink {
                self.wait_until(|caves| caves.play.robot.grounded || caves.play.robot.grace > 0);
                self.shoot(|crystal| crystal.is_pink && crystal.is_awake());
                self.wait_until(|caves| {
                    let energy = caves.play.robot.energy;
                    energy >= caves.comforts.full_energy
                        || (energy >= TUNING.helper.blink_energy && Self::is_in_danger(caves))
                });
            }
            match self.best_blink(&distances) {
                Some(aim) => {
                    self.act(&[Command::Tool(Tool::Blink), Command::Aim(aim), Command::Press, Command::Release])
                }
                None => self.walk(&distances),
            }
        }
        false
    }

    /// A short hop, for where no blink gains anything.
    fn walk(&mut self, distances: &Distances) {
        let here = Cell::of(self.caves().play.robot.feet);
        let way = [-1, 1].into_iter().min_by_key(|&way| distances.to(here.offset(way, 0)).unwrap_or(u32::MAX));
        self.act(&[Command::Move(way.unwrap_or(1) as i8), Command::Jump]);
        (0..10).for_each(|_| self.act(&[]));
        self.act(&[Command::Move(0), Command::JumpRelease]);
    }

    /// Goes back to the portal and through it.
    pub fn go_home(&mut self) -> bool {
        let Some(portal) = self.caves().portals().next() else { return false };
        let arrived = self.go_to(Cell::of(portal.doorstep()), 1);
        self.act(&[Command::Use]);
        arrived && self.caves().play.trip.is_none()
    }

    /// Goes to the nearest sentinel, breaks it and its turrets, and picks up what it can.
    pub fn raid_a_nest(&mut self) -> bool {
        let Some(pink) = self.crystals_by_distance().into_iter().find(|crystal| crystal.is_pink) else { return false };
        let arrived = self.go_to(pink.cell, 4);
        for _ in 0..4 {
            self.wait_until(|caves| caves.play.robot.energy >= caves.comforts.full_energy / 2.0);
            _ = self.shoot(|crystal| crystal.is_pink) || self.shoot(|_| true);
        }
        (0..sim::TICKS_PER_SECOND).for_each(|_| self.act(&[]));
        arrived
    }
}
