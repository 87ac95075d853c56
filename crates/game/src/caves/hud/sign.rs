//! The sign over the nearest portal, which says where it leads and how to take it.

use caves::{Caves, Destination};

use crate::{
    caves::{Draw, scene::lifted},
    prelude::*,
};

/// It shows within this many metres.
const READ_FROM: f32 = 6.0;
const WIDTH: f32 = 600.0;

#[derive(Component)]
struct Sign;

#[derive(Component)]
struct Name;

#[derive(Component)]
enum Key {
    Use,
    Depth,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, hang.in_set(Draw));
}

pub fn spawn(commands: &mut Commands) {
    let contents = children![
        (Key::Use, ui::keycap(&[Action::USE])),
        (Name, ui::text(Phrase::default(), ui::STRONG, paint::TEXT)),
        (Key::Depth, ui::hint(&[Action::UP, Action::DOWN], "caves-other-depth")),
    ];
    let node = Node {
        position_type: PositionType::Absolute,
        width: px(WIDTH),
        justify_content: JustifyContent::Center,
        ..default()
    };
    let panel = Node { padding: UiRect::axes(px(12), px(7)), ..ui::row(10.0) };
    commands.spawn((
        OnStage,
        Hud,
        Sign,
        node,
        Pickable::IGNORE,
        children![(panel, ui::dark_panel(), Pickable::IGNORE, contents)],
    ));
}

fn hang(
    live: Single<&Live<Caves>>,
    sign: Single<(&mut Node, &mut UiTransform), With<Sign>>,
    mut name: Single<&mut Phrase, With<Name>>,
    mut keys: Query<(&Key, &mut Node), Without<Sign>>,
    camera: Single<&Camera>,
    lens: Res<Lens>,
    scale: Res<UiScale>,
) {
    let ((mut node, mut transform), caves) = (sign.into_inner(), live.state());
    let (middle, next) = (caves.play.robot.middle(), caves.play.next);
    let at_home = caves.play.trip.is_none();
    let near = caves
        .portals()
        .find(|portal| portal.is_in_reach(middle) || (at_home && portal.centre.centre().distance(middle) < READ_FROM));
    let shown = near.and_then(|portal| {
        Some((portal, lens.project(lifted(portal.centre.centre(), 0.0) + Vec3::Y * 1.5, &camera, &scale)?))
    });
    ui::show(&mut node, shown.is_some());
    let Some((portal, at)) = shown else { return };
    transform.set_if_neq(UiTransform::from_translation(Val2::px((at.x - WIDTH / 2.0).round(), (at.y - 40.0).round())));
    name.set_if_neq(match portal.to {
        Destination::Cave if next.free_size.is_some() => {
            Phrase::new("caves-cave-free").with("depth", next.depth).with("size", next.size())
        }
        Destination::Cave => Phrase::new(format!("caves-cave-{}", next.biome())).with("depth", next.depth),
        to => Phrase::new(format!("caves-to-{to}")),
    });
    for (key, mut node) in &mut keys {
        let applies = matches!(key, Key::Use) || (portal.to == Destination::Cave && caves.play.deepest > 1);
        ui::show(&mut node, applies && portal.is_in_reach(middle));
    }
}
