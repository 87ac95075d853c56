//! The printed state.

use serde::Serialize;

use crate::{Bank, Kind, Loss, Party, Place, Puzzle, Refusal, River, Stance};

#[derive(Serialize)]
pub(crate) struct Report {
    puzzle: Puzzle,
    crossings: u32,
    par: u32,
    stars: u8,
    seconds_left: Option<f32>,
    boat: BoatReport,
    figures: Vec<FigureReport>,
    hint: Option<Party>,
    graph: bool,
    refused: Option<Refusal>,
    loss: Option<Loss>,
}

#[derive(Serialize)]
struct BoatReport {
    x: f32,
    /// None in midstream.
    bank: Option<Bank>,
}

#[derive(Serialize)]
struct FigureReport {
    kind: Kind,
    place: Place,
    #[serde(flatten)]
    stance: Stance,
}

impl Report {
    pub fn of(river: &River) -> Self {
        let figure = |(index, stance)| FigureReport {
            kind: river.puzzle().kind(index),
            place: river.board().places()[index],
            stance,
        };
        Self {
            puzzle: river.puzzle(),
            crossings: river.crossings(),
            par: river.chart().par(),
            stars: river.stars(),
            seconds_left: river.seconds_left(),
            boat: BoatReport { x: river.boat_x(), bank: river.voyage().is_none().then(|| river.mooring()) },
            figures: river.stances().enumerate().map(figure).collect(),
            hint: river.hint(),
            graph: river.is_graph_shown(),
            refused: river.refusal(),
            loss: river.loss(),
        }
    }
}
