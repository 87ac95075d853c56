//! Where everything is in this frame, and the camera that looks at it.

use river::{Event, Place, River, Stage, View, turned};
use sim::{Mode, Outcome};

use crate::{prelude::*, saves::Saves};

/// How long everyone takes to fly to their places after an undo, a redo or a restart.
const GLIDE_SECONDS: f32 = 0.45;
const GLIDE_ARC: f32 = 0.18;

#[derive(Clone, Copy)]
pub struct Footing {
    pub feet: Vec3,
    pub heading: f32,
    pub stage: Option<Stage>,
    /// Whether it stands in the boat.
    pub riding: bool,
}

#[derive(Clone)]
pub struct Pose {
    pub figures: Vec<Footing>,
    pub boat_x: f32,
    /// The share of a crossing that is done, or 0.
    pub voyage: f32,
    /// How far round the camera is, in radians.
    pub swing: f32,
}

impl Staged for River {
    type Pose = Pose;

    fn pose(&self) -> Pose {
        let footing = |stance: river::Stance| Footing {
            feet: stance.at.into(),
            heading: stance.heading,
            stage: stance.stage,
            riding: stance.at[1] == river::Layout::DECK,
        };
        Pose {
            figures: self.stances().map(footing).collect(),
            boat_x: self.boat_x(),
            voyage: self.voyage().unwrap_or(0.0),
            swing: self.swing(),
        }
    }
}

impl Pose {
    /// Figures rise by `arc` for each metre that they have to go.
    fn toward(&self, next: &Self, share: f32, arc: f32) -> Self {
        let between = |(from, to): (&Footing, &Footing)| Footing {
            feet: from.feet.lerp(to.feet, share)
                + Vec3::Y * arc * from.feet.distance(to.feet) * 4.0 * share * (1.0 - share),
            heading: turned(from.heading, to.heading, share),
            ..*to
        };
        Self {
            figures: self.figures.iter().zip(&next.figures).map(between).collect(),
            boat_x: self.boat_x.lerp(next.boat_x, share),
            voyage: self.voyage.lerp(next.voyage, share).min(next.voyage),
            swing: turned(self.swing, next.swing, share),
        }
    }
}

#[derive(Component, Deref)]
pub struct Snapshot {
    #[deref]
    pose: Pose,
    /// What was on screen at the last jump, and the seconds since.
    glide: Option<(Pose, f32)>,
    /// Seconds since the game was won or lost, or 0.
    pub aftermath: f32,
    /// From 0 to 1: how far the camera has tilted up, to bring the figures out from under the graph.
    tilt: f32,
}

impl Snapshot {
    pub fn of(river: &River) -> Self {
        Self { pose: river.pose(), glide: None, aftermath: 0.0, tilt: 0.0 }
    }
}

/// Whether a figure's place is with the boat, or on the bank where the boat is.
pub fn is_within_reach(river: &River, figure: usize) -> bool {
    river.board().places()[figure] != Place::Bank(river.mooring().opposite())
}

pub fn blend(
    live: Single<&Live<River>>,
    mut snapshot: Single<&mut Snapshot>,
    mut happened: MessageReader<Happened<River>>,
    saves: Res<Saves>,
    time: Res<Time>,
) {
    let Snapshot { pose, glide, aftermath, tilt } = &mut **snapshot;
    tilt.smooth_nudge(&f32::from(live.state().is_graph_shown()), 9.0, time.delta_secs());
    if happened.read().filter(|Happened(event)| *event == Event::Jumped).count() > 0 {
        (*glide, *aftermath) = (Some((pose.clone(), 0.0)), 0.0);
    }
    let (earlier, later, share) = live.poses();
    *pose = earlier.toward(later, share, 0.0);
    if saves.progress().river.reduced_motion {
        pose.swing = 0.0;
    }
    if let Some((from, seconds)) = glide {
        *seconds += time.delta_secs();
        *pose = from.toward(pose, EaseFunction::SmoothStep.sample_clamped(*seconds / GLIDE_SECONDS), GLIDE_ARC);
    }
    glide.take_if(|(_, seconds)| *seconds >= GLIDE_SECONDS);
    *aftermath = if live.state().outcome() == Outcome::Playing { 0.0 } else { *aftermath + time.delta_secs() };
}

pub fn aim(live: Single<&Live<River>>, snapshot: Single<&Snapshot>, mut lens: ResMut<Lens>) {
    let layout = live.state().layout();
    let View { eye, mut target } = View::of(layout, snapshot.swing);
    target[1] += snapshot.tilt * View::distance(layout) * (0.03 + 0.008 * layout.extent()[1]);
    (lens.eye, lens.target, lens.degrees) = (eye.into(), target.into(), View::DEGREES);
}
