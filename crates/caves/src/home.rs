//! The home: its map, its portals, and what the things built there do for a trip.

use std::sync::LazyLock;

use crate::{Age, Area, Cell, Content, Size, Terrain, Thing, Use, Vector, tuning::TUNING};

/// Top row first: `#` rock, `.` air, `:` a back wall, and things by their letters, which have a
/// back wall if two of their neighbours do, or for a ladder one.
/// `@` and the digits are the centres of portals.
pub(crate) const MAP: &str = include_str!("../../../assets/caves/home.txt");
const PORTAL_LETTERS: [(char, Destination); 5] = [
    ('@', Destination::Cave),
    ('1', Destination::Foundry),
    ('2', Destination::Patrol),
    ('3', Destination::River),
    ('4', Destination::Observatory),
];
/// How near the robot's middle must be to a portal's centre to use it, in metres.
const PORTAL_REACH: f32 = 2.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Destination {
    Home,
    Cave,
    Foundry,
    Patrol,
    River,
    Observatory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portal {
    pub centre: Cell,
    pub to: Destination,
}

impl Portal {
    /// Where the feet of whoever arrives are put.
    pub fn doorstep(self) -> Vector {
        self.centre.offset(0, -2).foot()
    }

    /// Nothing can be built here, so that whoever arrives is free.
    pub fn room(self) -> Area {
        self.centre.around(2)
    }

    pub fn floor(self) -> Area {
        Area::sized(self.centre.offset(-2, -3), 5, 1)
    }

    pub fn is_in_reach(self, middle: Vector) -> bool {
        self.centre.centre().distance(middle) < PORTAL_REACH
    }
}

fn letters() -> impl Iterator<Item = (Cell, char)> {
    (0..)
        .zip(MAP.lines().rev())
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (Cell::new(x, y), letter)))
}

/// The cave portal is the first.
pub(crate) static PORTALS: LazyLock<[Portal; 5]> = LazyLock::new(|| {
    PORTAL_LETTERS.map(|(wanted, to)| Portal {
        centre: letters().find(|&(_, letter)| letter == wanted).expect("the map has every portal").0,
        to,
    })
});

pub(crate) fn ruin() -> Terrain {
    let (last, _) = letters().last().expect("the map has cells");
    let mut terrain = Terrain::all_rock(Size::new(last.x + 1, last.y + 1).expect("the map is of a usable size"));
    let walls: Vec<Cell> = letters().filter(|&(_, letter)| letter == ':').map(|(cell, _)| cell).collect();
    for (cell, letter) in letters().filter(|&(_, letter)| letter != '#') {
        let thing = Thing::of_letter(letter).filter(|_| !letter.is_ascii_digit());
        let among_walls =
            cell.sides().iter().filter(|side| walls.contains(side)).count() >= if letter == 'L' { 1 } else { 2 };
        let back_wall = (letter == ':' || (thing.is_some() && among_walls)).then_some(Age::Ruined);
        let solid = thing.and_then(Thing::piece).is_some_and(|piece| piece.form.is_solid());
        terrain.put(cell, Content { solid, thing, back_wall });
    }
    terrain
}

/// What the home gives the robot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comforts {
    pub full_health: f32,
    pub full_energy: f32,
    /// Multiplies the laser's damage.
    pub laser_power: f32,
}

/// The cells of the pieces with this use that count.
pub(crate) fn counted(home: &Terrain, used_as: Use) -> impl Iterator<Item = Cell> {
    (home.things_in(home.size().area()))
        .filter(move |(_, thing)| thing.piece().is_some_and(|piece| piece.used_as == Some(used_as)))
        .map(|(cell, _)| cell)
        .take(TUNING.comforts.most_counted)
}

impl Comforts {
    pub(crate) fn of(home: &Terrain) -> Self {
        let (count, tuning) = (|used_as| counted(home, used_as).count() as f32, &TUNING.comforts);
        Self {
            full_health: TUNING.robot.health + count(Use::Mender) * tuning.health_per_mender,
            full_energy: TUNING.robot.energy + count(Use::Charger) * tuning.energy_per_charger,
            laser_power: 1.0 + count(Use::Lens) * tuning.laser_share_per_lens,
        }
    }
}
