//! The line that teaches, hints and says why a move was refused, and the marks that go with it.

use river::{Command, Event, Refusal, River, Who};
use sim::{Mode, Outcome};
use stage::{input::Legends, ui::menu::Menu};

use super::{Draw, controls, hud, snapshot::Snapshot};
use crate::{prelude::*, saves::Saves};

const REFUSAL_SECONDS: f32 = 3.0;

#[derive(Component, Default)]
struct Banner {
    /// With the seconds for which it is still shown.
    refusal: Option<(Refusal, f32)>,
}

#[derive(Component)]
struct BannerText;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (speak, point).in_set(Draw));
}

pub fn spawn(commands: &mut Commands) {
    let above_buttons = Node {
        margin: UiRect::bottom(px(hud::BUTTON_HEIGHT + 8.0)),
        display: Display::None,
        ..ui::padded(ui::row(0.0))
    };
    let words = (BannerText, ui::text(Phrase::default(), ui::BODY, paint::TEXT));
    let banner = (Banner::default(), above_buttons, ui::panel(hud::PANEL), Pickable::IGNORE, children![words]);
    let bottom = Node { justify_content: JustifyContent::Center, align_items: AlignItems::End, ..default() };
    commands.spawn((ui::layer(bottom), children![banner]));
}

/// What a first game is told, by how far it has got.
fn lesson(river: &River, legends: &Legends) -> Option<Phrase> {
    let (aboard, crossings) = (river.board().aboard().size(), river.crossings());
    let lesson = match crossings {
        _ if river.voyage().is_some() => return (crossings < 2).then(|| "river-lesson-danger".into()),
        0 if aboard == 0 => "board",
        0 => "go",
        1 => "land",
        2 => "help",
        _ => return None,
    };
    let device = if legends.on_pad { "pad" } else { "mouse" };
    let keys = [
        ("priest-on", controls::PRIEST_ON),
        ("priest-off", controls::PRIEST_OFF),
        ("devil-on", controls::DEVIL_ON),
        ("devil-off", controls::DEVIL_OFF),
        ("go", controls::GO),
        ("undo", Action::UNDO),
        ("hint", Action::HINT),
    ];
    let phrase = Phrase::new(format!("river-lesson-{lesson}")).with("device", device);
    Some(keys.into_iter().fold(phrase, |phrase, (name, action)| phrase.with(name, legends.of(action))))
}

fn hint(river: &River) -> Option<Phrase> {
    let load = river.hint()?;
    let left = river.chart().crossings_left(river.board().position())?;
    let company = match (load.priests, load.devils) {
        (_, 0) => "priests",
        (0, _) => "devils",
        _ => "both",
    };
    let phrase = Phrase::new("river-hint-load").with("company", company).count("left", left as usize);
    Some(phrase.count("priests", load.priests.into()).count("devils", load.devils.into()))
}

fn speak(
    live: Single<&Live<River>>,
    banner: Single<(&mut Banner, &mut Node)>,
    text: Single<(&mut Phrase, &mut TextColor), With<BannerText>>,
    mut happened: MessageReader<Happened<River>>,
    menus: Query<&Menu>,
    legends: Res<Legends>,
    saves: Res<Saves>,
    time: Res<Time>,
) {
    let (river, (mut banner, mut node), (mut phrase, mut colour)) =
        (live.state(), banner.into_inner(), text.into_inner());
    for &Happened(event) in happened.read() {
        match event {
            Event::Refused(refusal, _) => banner.refusal = Some((refusal, REFUSAL_SECONDS)),
            Event::Reached(..) => {}
            _ => banner.refusal = None,
        }
    }
    banner.refusal =
        banner.refusal.map(|(refusal, left)| (refusal, left - time.delta_secs())).filter(|&(_, left)| left > 0.0);

    let learning = live.is_played() && saves.progress().river.solved.is_empty() && river.outcome() == Outcome::Playing;
    let refusal = banner.refusal.map(|(refusal, _)| Phrase::new(format!("river-refused-{}", <&str>::from(refusal))));
    let solving = || Phrase::new("river-solving").with("key", legends.of(controls::SOLVE));
    let saying = (refusal.map(|words| (words, paint::SUSPICION)))
        .or_else(|| hint(river).map(|words| (words, paint::USABLE)))
        .or_else(|| river.is_auto_solving().then(|| (solving(), paint::TEXT)))
        .or_else(|| lesson(river, &legends).filter(|_| learning).map(|words| (words, paint::TEXT)))
        .filter(|_| menus.iter().all(|menu| !menu.pauses));
    ui::show(&mut node, saying.is_some());
    // A menu covers the left of the screen.
    node.map_unchanged(|node| &mut node.margin.left).set_if_neq(if menus.is_empty() { px(0) } else { Val::Auto });
    if let Some((words, paint)) = saying {
        phrase.set_if_neq(words);
        colour.set_if_neq(TextColor(paint.into()));
    }
}

/// Pointing toward +x.
fn chevron(opacity: f32) -> Model {
    Model::stroke([(-0.11, 0.16), (0.09, 0.0), (-0.11, -0.16)], 0.08, paint::USABLE.unlit().faded(opacity))
}

/// An arrow over whatever the hint wants next, and chevrons ahead of a boat that can go.
fn point(live: Single<&Live<River>>, snapshot: Single<&Snapshot>, mut sketch: ResMut<Sketch>, time: Res<Time>) {
    let (river, now, facing) = (live.state(), time.elapsed_secs_wrapped(), sketch.facing);
    let over = river.hint().map(|load| match river.step_toward(load) {
        Command::Board(Who::Figure(figure)) | Command::Land(Who::Figure(figure)) => {
            snapshot.figures[figure].feet + Vec3::Y * 2.55
        }
        _ => vec3(snapshot.boat_x, 2.7, 0.0),
    });
    if let Some(over) = over {
        let arrow = [(0.0, 0.0), (0.32, 0.36), (0.13, 0.36), (0.13, 0.66), (-0.13, 0.66), (-0.13, 0.36), (-0.32, 0.36)];
        let edge = Model::sheet(arrow, hud::PANEL.unlit()).scaled(Vec3::splat(1.3)).at(0.0, -0.11, 0.0);
        let arrow = edge + Model::sheet(arrow, paint::USABLE.unlit());
        sketch.veil += arrow.turned(facing).moved(over + Vec3::Y * 0.18 * (now * 5.0).sin().abs());
    }
    if river.outcome() == Outcome::Playing && river.board().aboard().size() > 0 && snapshot.voyage < 0.6 {
        let ahead = -river.mooring().sign();
        for step in 0..2 {
            let x = snapshot.boat_x + ahead * (river.layout().boat_half_length() + 0.55 + 0.38 * step as f32);
            let mark = chevron(0.7 + 0.3 * (now * 5.0 - step as f32 * 1.2).sin());
            let mark = (mark.clone() + mark.scaled(vec3(1.0, 1.0, -1.0))).scaled(vec3(ahead, 1.0, 1.0));
            sketch.veil += mark.at(x, 0.3, 0.0);
        }
    }
}
