//! The corner of the HUD that shows the stun weapon's charge and what he carries.

use foundry::{Foundry, man::Item};

use crate::foundry::{Draw, controls};
use crate::prelude::*;

/// Covers the stun panel from the top, for the share of the recharge that is left.
#[derive(Component)]
struct Drain;

#[derive(Component)]
struct Pocket(Item);

#[derive(Component)]
struct Count(Item);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (drain, count).in_set(Draw));
}

pub fn stun_panel() -> impl Bundle {
    let panel = Node {
        flex_grow: 1.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..ui::column(5.0)
    };
    let overlay = Node { position_type: PositionType::Absolute, left: px(6), right: px(6), bottom: px(5), ..default() };
    (
        panel,
        ui::dark_panel(),
        children![
            ui::icon("stun", 28.0, paint::FRIEND),
            (ui::row(6.0), children![ui::keycap(&[controls::STUN]), ui::text("hud-stun", ui::SMALL, paint::LABEL)]),
            (Drain, overlay, BackgroundColor(paint::PANEL.faded(0.93).into())),
        ],
    )
}

pub fn pockets() -> impl Bundle {
    let pocket = |&item: &Item| {
        let contents = children![
            ui::icon(item.into(), 24.0, paint::USABLE),
            (Count(item), ui::text(Phrase::default(), ui::STRONG, paint::TEXT))
        ];
        (
            Pocket(item),
            Node { display: Display::None, padding: UiRect::axes(px(10), px(7)), ..ui::row(6.0) },
            ui::dark_panel(),
            contents,
        )
    };
    (ui::row(6.0), Children::spawn(SpawnIter(Item::ALL.iter().map(pocket))))
}

fn drain(live: Single<&Live<Foundry>>, overlay: Single<&mut Node, With<Drain>>) {
    let world = &live.state().world;
    let left = world.man.stun_recharge.seconds_left() / world.tuning().man.stun_recharge_seconds;
    overlay.into_inner().map_unchanged(|node| &mut node.height).set_if_neq(percent(87.0 * left));
}

fn count(
    live: Single<&Live<Foundry>>,
    mut pockets: Query<(&Pocket, &mut Node)>,
    mut counts: Query<(&Count, &mut Phrase)>,
) {
    let carried = live.state().world.man.pockets;
    for (Pocket(item), mut node) in &mut pockets {
        ui::show(&mut node, carried.count(*item) > 0);
    }
    for (Count(item), mut phrase) in &mut counts {
        phrase.set_if_neq(Phrase::verbatim(carried.count(*item)));
    }
}
