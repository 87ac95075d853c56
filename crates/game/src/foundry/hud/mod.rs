//! Health, the objective, the row of orders and the speech bubble.

mod kit;

use foundry::{Foundry, Health, Level, Order, campaign, machine::Activity};
use stage::ui::{Fill, Icon};

use super::{Draw, aiming::Aim, controls, snapshot::Snapshot};
use crate::prelude::*;

const BUTTON: Paint = Paint::hex(0x221D33).faded(0.97);
const LOW_HEALTH: f32 = 0.4;
const BUBBLE_SIZE: f32 = 56.0;

#[derive(Component, Clone, Copy)]
enum Gauge {
    Man,
    Hull,
    Leg(usize),
    Rewind,
}

#[derive(Component)]
enum Figure {
    Health,
    Gears,
}

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Order(Order),
    Attack,
    Ropes,
    GetUp,
    Rewind,
}

const SLOTS: [(Slot, &[Action], &str, &str); 8] = [
    (Slot::Order(Order::Stay), &[controls::STAY], "stay", "order-stay"),
    (Slot::Order(Order::Follow), &[controls::FOLLOW], "follow", "order-follow"),
    (Slot::Order(Order::Walk), &[controls::WALK], "walk", "order-walk"),
    (Slot::Order(Order::Jump), &[controls::LEAP], "jump", "order-jump"),
    (Slot::Attack, &[controls::ATTACK], "attack", "order-attack"),
    (Slot::Ropes, &[Action::PRIMARY, Action::SECONDARY], "rope", "order-ropes"),
    (Slot::GetUp, &[controls::UP_LEFT, controls::UP_RIGHT], "up-right", "order-get-up"),
    (Slot::Rewind, &[Action::REWIND], "rewind", "order-rewind"),
];

/// A part of a slot, with its colour when idle and when that slot is in force.
#[derive(Component)]
struct Lit(Slot, [Paint; 2]);

#[derive(Component)]
struct Bubble;

#[derive(Component)]
struct BubbleIcon;

pub fn plugin(app: &mut App) {
    app.add_plugins(kit::plugin).add_systems(Update, (read_gauges, light_slots, float_bubble).in_set(Draw));
}

/// A campaign level's words are messages; any other level's are its maker's own.
fn heading(level: &Level) -> (Phrase, Phrase) {
    let blueprint = level.blueprint();
    match campaign::NAMES.iter().position(|&name| Some(name) == blueprint.name.as_deref()) {
        Some(index) => (
            Phrase::new("foundry-number").count("number", index + 1),
            Phrase::new(format!("level-{}-objective", campaign::NAMES[index])),
        ),
        None if blueprint.objective.is_empty() => (Phrase::verbatim(&blueprint.title), "foundry-objective".into()),
        None => (Phrase::verbatim(&blueprint.title), Phrase::verbatim(&blueprint.objective)),
    }
}

pub fn spawn(level: &Level, commands: &mut Commands) {
    let spread = Node { justify_content: JustifyContent::SpaceBetween, ..ui::row(0.0) };
    let leg_bars = |legs: [usize; 2]| {
        (
            ui::column(12.0),
            Children::spawn(SpawnIter(legs.map(|leg| ui::bar(40.0, 8.0, paint::FRIEND, Gauge::Leg(leg))).into_iter())),
        )
    };
    let man = children![
        ui::icon("old-man", 44.0, paint::WHITE),
        (
            ui::column(6.0),
            children![
                (
                    spread.clone(),
                    children![
                        ui::label("hud-old-man"),
                        (Figure::Health, ui::text(Phrase::default(), ui::STRONG, paint::TEXT))
                    ]
                ),
                ui::bar(186.0, 13.0, paint::FRIEND, Gauge::Man),
            ],
        ),
    ];
    let machine = children![
        (ui::row(6.0), children![leg_bars([0, 2]), (Icon("machine"), ui::sized(54.0, 44.0)), leg_bars([1, 3])]),
        ui::bar(146.0, 7.0, paint::FRIEND, Gauge::Hull),
    ];
    let gears = children![
        ui::icon("gear", 18.0, paint::USABLE),
        (Figure::Gears, ui::text(Phrase::default(), ui::STRONG, paint::TEXT))
    ];
    let display = if level.start().gears().count() > 0 { Display::Flex } else { Display::None };
    let status = children![
        (ui::padded(ui::row(12.0)), ui::dark_panel(), man),
        (
            Node { column_gap: px(6), ..default() },
            children![(ui::padded(ui::column(5.0)), ui::dark_panel(), machine), kit::stun_panel()],
        ),
        kit::pockets(),
    ];
    let (place, objective) = heading(level);
    let goal = children![
        ui::label(place),
        ui::text(objective, ui::STRONG, paint::TEXT),
        (
            Node { margin: UiRect::top(px(4)), ..ui::row(18.0) },
            children![(Node { display, ..ui::row(6.0) }, gears), ui::hint(&[Action::HINT], "hud-hint")]
        )
    ];
    let goal_panel =
        Node { max_width: px(420), max_height: px(160), overflow: Overflow::clip(), ..ui::padded(ui::column(3.0)) };
    let top = Node { align_items: AlignItems::Start, ..spread };
    commands.spawn((Hud, ui::layer(top), children![(ui::column(6.0), status), (goal_panel, ui::dark_panel(), goal)]));

    let bottom = Node { justify_content: JustifyContent::Center, align_items: AlignItems::End, ..ui::row(6.0) };
    commands
        .spawn((Hud, ui::layer(bottom)))
        .with_children(|row| SLOTS.into_iter().for_each(|slot| spawn_slot(slot, row)));

    let bubble = Node {
        position_type: PositionType::Absolute,
        justify_content: JustifyContent::Center,
        padding: UiRect::top(px(6)),
        ..ui::sized(BUBBLE_SIZE, BUBBLE_SIZE)
    };
    let icon = (BubbleIcon, ui::icon("stay", 30.0, Paint::hex(0x14706C)));
    commands.spawn((
        OnStage,
        Bubble,
        bubble,
        Icon("bubble"),
        ImageNode { color: paint::TEXT.into(), visual_box: bevy::ui::VisualBox::BorderBox, ..default() },
        Visibility::Hidden,
        children![icon],
    ));
}

fn spawn_slot(
    (slot, actions, icon, word): (Slot, &[Action], &'static str, &'static str),
    row: &mut ChildSpawnerCommands,
) {
    let ink = || Lit(slot, [paint::TEXT, paint::PANEL]);
    let button = Node {
        min_width: px(92),
        height: px(60),
        padding: UiRect::horizontal(px(12)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..ui::column(4.0)
    };
    row.spawn((button, ui::panel(BUTTON), Lit(slot, [BUTTON, paint::FRIEND]))).with_children(|button| {
        button.spawn((ui::row(8.0), children![ui::keycap(actions), (ui::icon(icon, 22.0, paint::TEXT), ink())]));
        button.spawn((ui::text(word, ui::Style { size: 14.0, bold: true }, paint::TEXT), ink()));
        if slot == Slot::Rewind {
            let under = Node { position_type: PositionType::Absolute, bottom: px(1), ..default() };
            button.spawn((under, children![ui::bar(70.0, 3.0, paint::FRIEND, Gauge::Rewind)]));
        }
    });
}

fn read_gauges(
    live: Single<&Live<Foundry>>,
    mut gauges: Query<(&Gauge, &mut Fill, &mut BackgroundColor)>,
    mut figures: Query<(&Figure, &mut Phrase)>,
) {
    let world = &live.state().world;
    let health =
        |health: Health| (health.share(), if health.share() < LOW_HEALTH { paint::DANGER } else { paint::FRIEND });
    for (gauge, mut fill, mut colour) in &mut gauges {
        let (share, paint) = match *gauge {
            Gauge::Man => health(world.man.health),
            Gauge::Hull => health(world.machine.health),
            Gauge::Leg(leg) => health(world.machine.legs()[leg].health),
            Gauge::Rewind => (live.session().rewind_left(), paint::LABEL),
        };
        fill.0 = share;
        colour.set_if_neq(BackgroundColor(paint.into()));
    }
    for (figure, mut phrase) in &mut figures {
        phrase.set_if_neq(match figure {
            Figure::Health => Phrase::verbatim(world.man.health.points().ceil()),
            Figure::Gears => Phrase::new("out-of")
                .count("some", world.gears().filter(|&found| found).count())
                .count("all", world.gears().count()),
        });
    }
}

fn light_slots(
    live: Single<&Live<Foundry>>,
    aim: Single<&Aim>,
    mut parts: Query<(&Lit, Option<&mut ImageNode>, Option<&mut TextColor>)>,
) {
    let machine = &live.state().world.machine;
    let in_force = match machine.activity {
        _ if live.session().is_rewinding() => Slot::Rewind,
        _ if aim.marking => Slot::Attack,
        Activity::Jumping(_) => Slot::Order(Order::Jump),
        Activity::GettingUp(_) => Slot::GetUp,
        Activity::OnDuty | Activity::Overturned { .. } => Slot::Order(machine.duty.order()),
    };
    for (Lit(slot, paints), image, text) in &mut parts {
        let colour = paints[usize::from(*slot == in_force || (*slot == Slot::Ropes && machine.winch.is_fast()))].into();
        image.into_iter().for_each(|image| _ = image.map_unchanged(|image| &mut image.color).set_if_neq(colour));
        text.into_iter().for_each(|mut text| _ = text.set_if_neq(TextColor(colour)));
    }
}

fn float_bubble(
    snapshot: Single<&Snapshot>,
    bubble: Single<(&mut UiTransform, &mut Visibility), With<Bubble>>,
    icon: Single<(&mut Icon, &mut ImageNode), With<BubbleIcon>>,
    live: Single<&Live<Foundry>>,
    camera: Single<&Camera>,
    lens: Res<Lens>,
    scale: Res<UiScale>,
) {
    let ((mut transform, mut visibility), (mut icon, mut image)) = (bubble.into_inner(), icon.into_inner());
    let man = &snapshot.man;
    let shown = man.gesture.zip(lens.project(man.feet + vec3(0.25, 2.0, 0.7), &camera, &scale));
    visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some(((order, seconds_left), at)) = shown else { return };
    let world = &live.state().world;
    let age = world.tuning().man.gesture_seconds - seconds_left;
    let size = EaseFunction::BackOut.sample_clamped(0.3 + age / 0.2).min(seconds_left / 0.08);
    *transform = UiTransform {
        translation: Val2::px(at.x - BUBBLE_SIZE / 2.0, at.y - BUBBLE_SIZE),
        scale: Vec2::splat(size),
        ..default()
    };
    icon.set_if_neq(Icon(order.into()));
    image.flip_x = order == Order::Walk && world.machine.duty == foundry::machine::Duty::Walk(foundry::Side::Left);
}
