//! A mode being played on stage: frames go in, and whole ticks of its [`Session`] come out.

use std::time::Duration;

use bevy::prelude::*;
use sim::{Input, Mode, Pacer, Script, Session};
use stage::{DevOverlay, Frame, OnStage};

/// A mode that can be shown.
pub trait Staged: Mode {
    /// Where things are in one tick: just what the picture needs to blend between two.
    type Pose: Send + Sync;

    fn pose(&self) -> Self::Pose;
}

#[derive(Message)]
pub struct Happened<M: Mode>(pub M::Event);

/// Sent for each tick with the state's JSON, while the [`Tracing`] resource exists.
#[derive(Message)]
pub struct Traced(pub String);

#[derive(Resource)]
pub struct Tracing;

enum Source<M: Mode> {
    /// What the player has done since the last tick.
    Player(Vec<Input<M::Command>>),
    Script {
        script: Script<M::Command>,
        end: u64,
    },
}

#[derive(Component)]
#[require(OnStage)]
pub struct Live<M: Staged> {
    session: Session<M>,
    source: Source<M>,
    pacer: Pacer,
    poses: [M::Pose; 2],
    finished: bool,
}

impl<M: Staged> Live<M> {
    pub fn played(setup: M::Setup) -> Self {
        Self::new(Session::new(setup), Source::Player(Vec::new()))
    }

    /// Follows a script from wherever the session has got to, until tick `end`.
    pub fn scripted(session: Session<M>, script: Script<M::Command>, end: u64) -> Self {
        Self::new(session, Source::Script { script, end })
    }

    fn new(session: Session<M>, source: Source<M>) -> Self {
        let poses = [session.state().pose(), session.state().pose()];
        Self { session, source, pacer: Pacer::default(), poses, finished: false }
    }

    pub fn session(&self) -> &Session<M> {
        &self.session
    }

    pub fn state(&self) -> &M {
        self.session.state()
    }

    /// The poses of the last two ticks, and how far the present is from the first to the second.
    pub fn poses(&self) -> (&M::Pose, &M::Pose, f32) {
        (&self.poses[0], &self.poses[1], if self.finished { 1.0 } else { self.pacer.blend() })
    }

    pub fn is_played(&self) -> bool {
        matches!(self.source, Source::Player(_))
    }

    /// What waits for the next tick.
    pub fn pending(&self) -> &[Input<M::Command>] {
        match &self.source {
            Source::Player(pending) => pending,
            Source::Script { .. } => &[],
        }
    }

    /// Queues an input for the next tick, however many frames away that is. A script ignores it.
    pub fn send(&mut self, input: Input<M::Command>) {
        if let Source::Player(pending) = &mut self.source {
            pending.push(input);
        }
    }

    fn tick(&mut self) -> bool {
        match &mut self.source {
            Source::Player(pending) => self.session.step(&std::mem::take(pending)),
            Source::Script { script, end } => self.finished = !self.session.follow(script, *end),
        }
        self.poses.swap(0, 1);
        self.poses[1] = self.session.state().pose();
        !self.finished
    }
}

/// Add once for each mode.
pub fn plugin<M: Staged>(app: &mut App) {
    app.add_message::<Happened<M>>().add_message::<Traced>().add_systems(Update, advance::<M>.in_set(Frame::Rules));
}

fn advance<M: Staged>(
    mut live: Single<&mut Live<M>>,
    time: Res<Time>,
    dev: Res<DevOverlay>,
    tracing: Option<Res<Tracing>>,
    mut happened: MessageWriter<Happened<M>>,
    mut traced: MessageWriter<Traced>,
) {
    // A scene's first frame is as long as it took to build, and none of that was play.
    let frame = if live.is_added() { Duration::ZERO } else { time.delta() };
    let due = live.pacer.advance(frame) + u64::from(dev.steps_now);
    for _ in 0..due {
        if !live.tick() {
            break;
        }
        happened.write_batch(live.session.events().iter().cloned().map(Happened));
        if tracing.is_some() {
            traced.write(Traced(live.session.report()));
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::time::{TimePlugin, TimeUpdateStrategy};
    use foundry::{Command, Foundry, campaign};

    use super::*;

    fn stage_with(live: Live<Foundry>, frames_per_second: u32) -> (App, Entity) {
        let mut app = App::new();
        app.add_plugins((TimePlugin, plugin::<Foundry>)).init_resource::<DevOverlay>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / frames_per_second));
        let live = app.world_mut().spawn(live).id();
        (app, live)
    }

    #[test]
    fn the_frame_rate_changes_nothing() {
        let script: Script<_> =
            "5 order walk\n20 move 1\n41 jump\n93 order jump\n150 rewind on\n171 rewind off".parse().unwrap();
        let mut headless = Session::<Foundry>::new(campaign::first());
        while headless.follow(&script, 300) {}
        for rate in [10, 30, 60, 240] {
            let (mut app, live) =
                stage_with(Live::scripted(Session::new(campaign::first()), script.clone(), 300), rate);
            let played = |app: &App| app.world().get::<Live<Foundry>>(live).unwrap().session().report();
            (0..5 * rate).for_each(|_| app.update());
            assert_ne!(played(&app), headless.report(), "five seconds are not quite up at {rate} frames a second");
            (0..2).for_each(|_| app.update());
            assert_eq!(played(&app), headless.report(), "at {rate} frames a second");
        }
    }

    #[test]
    fn a_tap_between_two_ticks_is_not_lost() {
        let (mut app, live) = stage_with(Live::played(campaign::first()), 240);
        (0..62).for_each(|_| app.update());
        for command in [Command::Jump, Command::JumpRelease] {
            app.world_mut().get_mut::<Live<Foundry>>(live).unwrap().send(Input::Command(command));
            app.update();
        }
        (0..20).for_each(|_| app.update());
        assert!(app.world().get::<Live<Foundry>>(live).unwrap().state().world.man.velocity.y > 1.0);
    }
}
