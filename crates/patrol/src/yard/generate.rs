//! Yards from a seed: rows of courts, parted by walls and hedges with gateways in them, each
//! furnished symmetrically and then given its guards.

use std::ops::Range;

use glamx::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rapier2d::parry::query::Ray;
use sim::Rng;

use super::{
    Layout, Plot, Post, Shape, Walls,
    motif::{self, Motif},
    polygon::{self, sides},
    size,
};

const CLASSIC_SIZE: f32 = 100.0;
/// Half the width of the unguarded forecourt. With a zone's margin, it is more than any guard's range.
const FORECOURT: f32 = 9.0;
/// Between a court's edge and its guards' zone.
const ZONE_MARGIN: f32 = 1.5;
/// A court this wide has room for a motif in each quarter.
const GRAND: f32 = 26.0;
/// In each court that comes this near the start, one guard walks where he can be seen from it.
const IN_VIEW: f32 = 24.0;
const GATEWAY: f32 = 5.0;
const GEAR_TRIES: u32 = 120;

struct Designer {
    layout: Layout,
    rng: Rng,
}

/// How the guards of a game walk.
struct Gait {
    pace: Range<f32>,
    linger: Range<f32>,
}

const BRISK: Gait = Gait { pace: 2.4..4.0, linger: 0.1..0.7 };
const MEASURED: Gait = Gait { pace: 1.5..2.3, linger: 0.6..1.4 };

pub fn classic(seed: u64) -> Layout {
    let mut designer = Designer::new(Vec2::splat(CLASSIC_SIZE), seed);
    let mut cut = |near: f32| near + designer.rng.random_range(-3..=3) as f32;
    let middle = cut(50.0);
    let rows = [0.0, cut(36.0), cut(70.0), CLASSIC_SIZE];
    let columns = [[cut(33.0), cut(67.0)], [cut(33.0), cut(67.0)], [middle - FORECOURT, middle + FORECOURT]];
    let mut courts: Vec<Plot> = (rows.windows(2).zip(columns))
        .flat_map(|(row, [west, east])| row_of_courts(&[0.0, west, east, CLASSIC_SIZE], row[0], row[1]))
        .collect();
    courts.iter().for_each(|&court| designer.fence(court));
    designer.forecourt(courts.remove(7));
    designer.guard_classic(&courts, 2 * courts.len())
}

/// As [`classic`], with as many courts as it takes.
pub fn crowd(guards: usize) -> Layout {
    const COURT: f32 = 33.0;
    let across = (guards.div_ceil(2) + 1).isqrt() + 1;
    let edges: Vec<f32> = (0..=across).map(|index| index as f32 * COURT).collect();
    let mut designer = Designer::new(Vec2::splat(across as f32 * COURT), 0);
    let mut courts: Vec<Plot> = edges.windows(2).rev().flat_map(|row| row_of_courts(&edges, row[0], row[1])).collect();
    courts.iter().for_each(|&court| designer.fence(court));
    designer.forecourt(courts.remove(across / 2));
    designer.guard_classic(&courts, guards)
}

pub fn heist(seed: u64) -> Layout {
    let mut designer = Designer::new(Vec2::ZERO, seed);
    let mut edges = |courts: Range<usize>| -> Vec<f32> {
        let courts = designer.rng.random_range(courts.start as u32..courts.end as u32);
        let mut edges = vec![0.0];
        (0..courts).for_each(|_| edges.push(edges[edges.len() - 1] + designer.rng.random_range(14..=17) as f32));
        edges
    };
    let (columns, rows) = (edges(3..5), edges(2..4));
    let courts: Vec<Plot> = rows.windows(2).flat_map(|row| row_of_courts(&columns, row[0], row[1])).collect();
    let last = courts[courts.len() - 1];
    designer.layout = Layout { size: last.1, start: vec2(2.5, 2.5), gate: last.centre().x, ..designer.layout };
    for &court in &courts {
        designer.fence(court);
        designer.furnish(court);
    }
    let walls = Walls::new(&designer.layout);
    for (index, &court) in courts.iter().enumerate().skip(1) {
        // Two guards can leave no moment at which to take a gear, so pairs watch the courts between.
        let has_gear = index % 2 == 1;
        let guards = 1 + usize::from(!has_gear && designer.rng.random_ratio(index as u32, courts.len() as u32));
        (0..guards).for_each(|_| designer.post_guard(court, court, &MEASURED, &walls));
        designer.plant_bushes(court, guards);
        if has_gear {
            designer.leave_gear(court, &walls);
        }
    }
    designer.layout
}

fn row_of_courts(edges: &[f32], south: f32, north: f32) -> Vec<Plot> {
    edges.windows(2).map(|pair| Plot(vec2(pair[0], south), vec2(pair[1], north))).collect()
}

impl Designer {
    fn new(size: Vec2, seed: u64) -> Self {
        Self { layout: Layout { size, ..Layout::default() }, rng: Rng::seed_from_u64(seed) }
    }

    /// Parts a court from those to its south and west.
    fn fence(&mut self, court: Plot) {
        let [south_west, south_east, _, north_west] = court.corners();
        let hedged = self.rng.random_ratio(2, 5);
        for (end, inner) in [(south_east, south_west.y > 0.0), (north_west, south_west.x > 0.0)] {
            if inner {
                self.partition(south_west, end, hedged && end == south_east);
            }
        }
    }

    /// A line with a gateway in each stretch of it.
    fn partition(&mut self, from: Vec2, to: Vec2, hedged: bool) {
        let (length, along) = (from.distance(to), (to - from).normalize());
        let gateways = if length < GRAND { 1 } else { 2 };
        let mut stops = vec![0.0];
        for index in 0..gateways {
            let middle = (length * (index as f32 + 0.5) / gateways as f32).round();
            stops.extend([middle - GATEWAY / 2.0, middle + GATEWAY / 2.0]);
        }
        stops.push(length);
        let pieces = stops.chunks(2).map(|pair| Plot(from + along * pair[0], from + along * pair[1]));
        if hedged { &mut self.layout.hedges } else { &mut self.layout.walls }.extend(pieces);
    }

    /// The start: inside the gate, by the fountain.
    fn forecourt(&mut self, court: Plot) {
        let gate = vec2(court.centre().x, court.1.y);
        (self.layout.gate, self.layout.start) = (gate.x, gate - vec2(0.0, 11.0));
        Motif::Fountain.furnish(gate - vec2(0.0, 6.5), Vec2::ONE, &mut self.layout);
        for side in [-1.0, 1.0] {
            let at = |x: f32, y: f32| gate + vec2(x * side, -y);
            self.layout.lawns.push(Plot::between(at(4.0, 0.0), at(FORECOURT, 4.0)));
            self.layout.topiaries.push(at(7.9, 1.1));
            self.layout.lawns.push(Plot::between(at(3.0, 14.5), at(FORECOURT, 20.0)));
            self.layout.hedges.push(Plot::between(at(3.0, 14.5), at(FORECOURT - 0.8, 14.5)));
        }
    }

    fn furnish(&mut self, court: Plot) {
        let motif = Motif::BORDERS[self.rng.random_range(0..Motif::BORDERS.len() as u32) as usize];
        let centre = court.centre().round();
        if court.size().min_element() < GRAND {
            let mirror = vec2(self.sign(), self.sign());
            let motif = if self.rng.random_ratio(1, 5) { Motif::Fountain } else { motif };
            return motif.furnish(centre, mirror, &mut self.layout);
        }
        let other = if motif == Motif::Bed { Motif::Nook } else { Motif::Bed };
        for (index, mirror) in Plot::around(Vec2::ZERO, 1.0).corners().into_iter().enumerate() {
            let quarter = centre + (court.size() / 4.0).floor() * mirror;
            [motif, other][index % 2].furnish(quarter, mirror, &mut self.layout);
        }
        if self.rng.random_ratio(2, 3) {
            Motif::Fountain.furnish(centre, Vec2::ONE, &mut self.layout);
        }
    }

    fn sign(&mut self) -> f32 {
        if self.rng.random() { 1.0 } else { -1.0 }
    }

    fn guard_classic(mut self, courts: &[Plot], guards: usize) -> Layout {
        courts.iter().for_each(|&court| self.furnish(court));
        let walls = Walls::new(&self.layout);
        let view = Plot::around(self.layout.start, IN_VIEW);
        for guard in 0..guards {
            let court = courts[guard / 2];
            let in_view = Plot(court.nearest(view.0), court.nearest(view.1));
            let on_show = guard % 2 == 0 && in_view.size().min_element() > IN_VIEW / 2.0;
            self.post_guard(court, if on_show { in_view } else { court }, &BRISK, &walls);
        }
        self.layout
    }

    /// His zone is the whole court, and his round begins in `beat`, a part of it.
    fn post_guard(&mut self, court: Plot, beat: Plot, gait: &Gait, walls: &Walls) {
        let zone = court.grown(-ZONE_MARGIN);
        let mut corners = polygon::fitting(beat.grown(-ZONE_MARGIN), zone, walls, &mut self.rng);
        if self.rng.random() {
            corners.reverse();
        }
        // His first side brings him toward the player.
        let distance = |corner: usize| corners[(corner + 1) % corners.len()].distance(self.layout.start);
        let first = (0..corners.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        corners.rotate_left(first.unwrap_or(0));
        let (pace, linger) = (self.rng.random_range(gait.pace.clone()), self.rng.random_range(gait.linger.clone()));
        self.layout.guards.push(Post { zone, corners, pace, linger });
    }

    /// In up to two of the court's corners, where its latest `guards` do not tread.
    fn plant_bushes(&mut self, court: Plot, guards: usize) {
        let posts = &self.layout.guards[self.layout.guards.len() - guards..];
        let trodden = |spot: Vec2| {
            let bush = Shape::Round { centre: spot, radius: size::BUSH };
            let mut legs = posts.iter().flat_map(|post| sides(&post.corners));
            legs.any(|(a, b)| bush.cast(&Ray::new(a, b - a), 1.0, size::BODY).is_some())
        };
        let mut spots = court.grown(-1.5).corners();
        spots.rotate_left(self.rng.random_range(0..4u32) as usize);
        spots.swap(1, 2);
        self.layout.bushes.extend(spots.into_iter().filter(|&spot| !trodden(spot)).take(2));
    }

    /// As near the middle of the court as there is room.
    fn leave_gear(&mut self, court: Plot, walls: &Walls) {
        let roomy = |&spot: &Vec2| walls.clearance(spot, size::GEAR) >= size::GEAR;
        let spot = (0..GEAR_TRIES)
            .map(|_| Plot::around(court.centre(), 2.5).random_point(&mut self.rng).floor() + 0.5)
            .find(roomy);
        self.layout.gears.push(spot.unwrap_or(court.centre().round() + vec2(motif::REACH + size::GEAR, 0.5)));
    }
}
