//! Where everything is, in metres. The river runs along z, its surface is at y = 0, and the
//! start bank is toward +x. A heading is an angle about y, with 0 toward +x.

use std::f32::consts::{PI, TAU};

use serde::Serialize;

use crate::{Bank, Kind, Place, Puzzle, Stage, walk::Figure};

pub type Point = [f32; 3];

/// From the middle of the river to the middle of a moored boat.
const MOORING: f32 = 1.6;
const BOW_LENGTH: f32 = 1.15;
const FIRST_COLUMN: f32 = 0.8;
const COLUMN_PITCH: f32 = 1.42;
const ROW_PITCH: f32 = 2.2;
const ZIGZAG: f32 = 0.3;
const LONGEST_ROW: u8 = 4;
const HOP_HEIGHT: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stance {
    pub at: Point,
    pub heading: f32,
    /// None while it stands or rides.
    pub stage: Option<Stage>,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout(pub Puzzle);

fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

fn heading(from: Point, to: Point) -> f32 {
    libm::atan2f(from[2] - to[2], to[0] - from[0])
}

/// Part of the way from one heading to another, the short way round.
pub fn turned(from: f32, to: f32, share: f32) -> f32 {
    from + ((to - from + PI).rem_euclid(TAU) - PI) * share
}

fn facing_away_from(bank: Bank) -> f32 {
    if bank == Bank::Start { PI } else { 0.0 }
}

impl Layout {
    /// The height of the banks and the jetties.
    pub const GROUND: f32 = 0.8;
    pub const DECK: f32 = 0.14;
    pub const JETTY_LENGTH: f32 = 1.05;

    fn seat_pitch(self) -> f32 {
        if self.0.seats() > 2 { 0.95 } else { 1.3 }
    }

    pub fn boat_half_length(self) -> f32 {
        f32::from(self.0.seats() - 1) * self.seat_pitch() / 2.0 + BOW_LENGTH
    }

    pub fn river_half_width(self) -> f32 {
        MOORING + self.boat_half_length() + Self::JETTY_LENGTH
    }

    /// The boat's x, when it has come this share of the way toward a bank.
    pub(crate) fn boat_x(toward: Bank, share: f32) -> f32 {
        -toward.sign() * MOORING * libm::cosf(share * PI)
    }

    /// From the middle of the boat. Seat 0 is nearest to the goal.
    pub fn seat(self, seat: u8) -> Point {
        let along = f32::from(seat) - f32::from(self.0.seats() - 1) / 2.0;
        let aside = if self.0.seats() > 2 { 0.22 - 0.44 * f32::from(seat % 2) } else { 0.0 };
        [along * self.seat_pitch(), Self::DECK, aside]
    }

    /// A figure's own spot on a bank: priests to one side of the jetty's path and devils to the
    /// other, in zigzag rows. Seen from either side, each row shows through the gaps of the next.
    pub fn spot(self, figure: usize, bank: Bank) -> Point {
        let (kind, everyone) = (self.0.kind(figure), self.0.everyone());
        let rows = everyone.priests.max(everyone.devils).div_ceil(LONGEST_ROW);
        let (side, rank) =
            if kind == Kind::Priest { (1.0, figure as u8) } else { (-1.0, figure as u8 - everyone.priests) };
        let (row, column) = (rank % rows, rank / rows);
        let inland = FIRST_COLUMN + COLUMN_PITCH * f32::from(column);
        let depth = ROW_PITCH * (f32::from(row) + 0.5) + ZIGZAG * (0.5 - f32::from(column % 2));
        [bank.sign() * (self.river_half_width() + inland), Self::GROUND, side * depth]
    }

    /// How far the furthest spot is from the middle of the river, along x and along z.
    pub fn extent(self) -> [f32; 2] {
        let spots = (0..self.0.figures()).map(|figure| self.spot(figure, Bank::Start));
        spots.fold([0.0; 2], |[x, z], spot| [spot[0].max(x), spot[2].abs().max(z)])
    }

    /// `boat` is the bank that the boat is at, or has just left.
    pub(crate) fn stance(self, index: usize, figure: Figure, boat: Bank, boat_x: f32) -> Stance {
        let standing = |place| match place {
            Place::Bank(bank) => (self.spot(index, bank), facing_away_from(bank)),
            Place::Seat(seat) => {
                let [x, y, z] = self.seat(seat);
                ([x + boat_x, y, z], facing_away_from(boat))
            }
        };
        let (from, first) = standing(figure.at);
        let Some((to, (stage, share))) = figure.walk.and_then(|walk| Some((walk.to, walk.stage()?))) else {
            return Stance { at: from, heading: first, stage: None };
        };
        let (to, last) = standing(to);
        // Each kind keeps to its own side of the jetty.
        let lane = if self.0.kind(index) == Kind::Priest { 0.25 } else { -0.25 };
        let midpoint = [boat.sign() * self.river_half_width(), Self::GROUND, lane];
        let (out, on) = (heading(from, midpoint), heading(midpoint, to));
        let (at, heading) = match stage {
            Stage::TurnToMidpoint => (from, turned(first, out, share)),
            Stage::WalkToMidpoint => (self.along(from, midpoint, share), out),
            Stage::TurnToSpot => (midpoint, turned(out, on, share)),
            Stage::WalkToSpot => (self.along(midpoint, to, share), on),
            Stage::TurnToFace => (to, turned(on, last, share)),
        };
        Stance { at, heading, stage: Some(stage) }
    }

    /// Level on land and on the jetty, and a hop between the jetty's tip and a seat.
    fn along(self, from: Point, to: Point, share: f32) -> Point {
        let [x, _, z] = between(from, to, share);
        let take_off = self.river_half_width() - Self::JETTY_LENGTH + 0.2;
        let side = (from[0] + to[0]).signum();
        let seat = (from[0] * side).min(to[0] * side);
        let flown = if seat < take_off { ((take_off - x * side) / (take_off - seat)).max(0.0) } else { 0.0 };
        [x, Self::GROUND + (Self::DECK - Self::GROUND) * flown + 4.0 * HOP_HEIGHT * flown * (1.0 - flown), z]
    }
}
