//! How a menu looks: white on a great black gear, which rolls in from the left and turns with the focus.

use std::f32::consts::TAU;

use bevy::{diagnostic::FrameCount, prelude::*};

use super::{Item, Line, Menu, OpenedIn};
use crate::{
    Frame,
    input::Action,
    paint::{Paint, WHITE},
    sound::Speaker,
    text::Phrase,
    ui::{self, Icon, Panel},
};

const BLACK: Paint = Paint::hex(0x0B0B0D);
const GREY: Paint = Paint::hex(0xB4B4B8);
const DARK_GREY: Paint = Paint::hex(0x55555A);

/// The gear's centre from the middle of the screen's left edge, and its radius to the roots.
const HUB_X: f32 = -330.0;
const RADIUS: f32 = 892.0;
const TEETH: usize = 56;
const TEETH_IN_VIEW: i32 = 13;
const TOOTH_SIZE: Vec2 = vec2(48.0, 76.0);
const SLIDE: f32 = 620.0;
const EASE_PER_SECOND: f32 = 13.0;
const ITEM_WIDTH: f32 = 396.0;
/// A longer list scrolls. Each line above it takes the room of about half an item.
const ITEMS_IN_VIEW: usize = 10;

/// The gear outlives each menu, so that it can roll out again after the last one.
#[derive(Component, Default)]
struct Wheel {
    /// From 0, out of sight, to 1.
    shown: f32,
    /// In teeth.
    turn: f32,
}

#[derive(Component)]
struct Tooth(i32);

/// A part of the item with this index, with its colour when idle and when in focus.
#[derive(Component)]
struct Lit(usize, [Paint; 2]);

#[derive(Component)]
struct Row(usize);

/// The first item in view.
#[derive(Component, Default)]
struct Scroll(usize);

#[derive(Component)]
struct Bullet(usize);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_wheel).add_systems(Update, (roll, light_focus, scroll).in_set(Frame::Finish));
}

fn spawn_wheel(mut commands: Commands) {
    let absolute = |left: f32, top: f32, node: Node| Node {
        position_type: PositionType::Absolute,
        left: px(left),
        top: px(top),
        ..node
    };
    let black = ImageNode { color: BLACK.into(), ..default() };
    let anchor = Node { position_type: PositionType::Absolute, top: percent(50), ..default() };
    commands.spawn((Wheel::default(), anchor, GlobalZIndex(4), Visibility::Hidden)).with_children(|wheel| {
        // Plain colour is far cheaper to draw than a picture, so only the curved rim is one.
        wheel.spawn((absolute(0.0, -600.0, ui::sized(331.0, 1200.0)), BackgroundColor(BLACK.into())));
        wheel.spawn((absolute(330.0, -600.0, ui::sized(240.0, 1200.0)), Icon("menu-rim")));
        for index in -TEETH_IN_VIEW / 2..=TEETH_IN_VIEW / 2 {
            let node = absolute(-TOOTH_SIZE.x / 2.0, -TOOTH_SIZE.y / 2.0, ui::sized(TOOTH_SIZE.x, TOOTH_SIZE.y));
            wheel.spawn((Tooth(index), node, Icon("menu-tooth"), black.clone()));
        }
    });
}

pub(super) fn spawn(menu: Menu, world: &mut World) {
    let page = Node {
        position_type: PositionType::Absolute,
        height: percent(100),
        padding: UiRect { left: px(60), bottom: px(64), ..default() },
        justify_content: JustifyContent::Center,
        ..ui::column(0.0)
    };
    let mut root = world.spawn((page, GlobalZIndex(5), UiTransform::from_translation(Val2::px(-SLIDE, 0.0))));
    root.with_children(|page| {
        let spaced =
            |below: f32, node: Node| Node { margin: UiRect { left: px(4), bottom: px(below), ..default() }, ..node };
        match &menu.heading {
            Some(heading) => page.spawn((
                spaced(16.0, Node { max_width: px(440), ..default() }),
                ui::text(heading.clone(), ui::HEADING, WHITE),
            )),
            None => page.spawn((spaced(56.0, ui::sized(420.0, 64.0)), Icon("logo"))),
        };
        if !menu.lines.is_empty() {
            page.spawn(spaced(22.0, Node { width: px(ITEM_WIDTH - 30.0), ..ui::column(7.0) }))
                .with_children(|lines| menu.lines.iter().for_each(|line| spawn_line(line, lines)));
        }
        menu.items.iter().enumerate().for_each(|(index, item)| spawn_item(index, item, page));
        let footer = Node { position_type: PositionType::Absolute, left: px(64), bottom: px(34), ..ui::row(22.0) };
        page.spawn(footer).with_children(|footer| {
            footer.spawn(ui::hint(&[Action::MENU_UP, Action::MENU_DOWN], "menu-choose"));
            footer.spawn(ui::hint(&[Action::CONFIRM], "menu-select"));
            if menu.back.is_some() {
                footer.spawn(ui::hint(&[Action::BACK], "menu-back"));
            }
        });
    });
    let opened = OpenedIn(root.resource::<FrameCount>().0);
    root.insert((menu, opened, Scroll::default()));
}

fn spawn_line(line: &Line, lines: &mut ChildSpawner) {
    let growing = Node { flex_grow: 1.0, ..default() };
    match line {
        Line::Words(words) => lines.spawn(ui::text(words.clone(), ui::LARGE, GREY)),
        Line::Field => lines.spawn((
            ui::padded(ui::row(0.0)),
            ui::panel(DARK_GREY),
            children![(ui::entry::Field, ui::text(Phrase::verbatim("|"), ui::MENU, WHITE))],
        )),
        Line::Figure(icon, name, figure) => lines.spawn((
            ui::row(12.0),
            children![
                ui::icon(icon, 24.0, WHITE),
                (growing, ui::text(name.clone(), ui::LARGE, GREY)),
                ui::text(figure.clone(), ui::Style { bold: true, ..ui::MENU }, WHITE),
            ],
        )),
        Line::Control(actions, name) => lines
            .spawn((ui::row(12.0), children![(growing, ui::text(name.clone(), ui::BODY, GREY)), ui::keycap(actions)])),
    };
}

fn spawn_item(index: usize, item: &Item, page: &mut ChildSpawner) {
    let row = Node {
        width: px(ITEM_WIDTH),
        height: px(48),
        padding: UiRect { left: px(10), right: px(30), ..default() },
        ..ui::row(6.0)
    };
    let ink = || Lit(index, [WHITE, BLACK]);
    let pencil = || Lit(index, [GREY, DARK_GREY]);
    let mut row = page.spawn((Row(index), row, Panel("menu-focus"), Lit(index, [WHITE.faded(0.0), WHITE])));
    row.with_children(|row| {
        row.spawn((Bullet(index), ui::icon("gear", 30.0, WHITE), ink()));
        let label = Node { flex_grow: 1.0, margin: UiRect::left(px(10)), ..default() };
        row.spawn((label, ui::text(item.label.clone(), ui::MENU, WHITE), TextLayout::no_wrap(), ink()));
        if item.adjustable {
            row.spawn((ui::icon("less", 24.0, GREY), pencil())).insert(Pickable::default()).observe(clicked(index, -1));
        }
        row.spawn((ui::text(item.note.clone(), ui::BODY, GREY), TextLayout::no_wrap(), pencil()));
        if item.adjustable {
            row.spawn((ui::icon("more", 24.0, GREY), pencil()));
        }
    });
    // Only a moving pointer takes the focus, so one left lying there does not fight the keys.
    row.observe(move |_: On<Pointer<Move>>, mut menu: Single<&mut Menu>, mut speaker: ResMut<Speaker>| {
        menu.move_focus(index, &mut speaker)
    });
    row.observe(clicked(index, 1));
}

fn clicked(index: usize, step: i32) -> impl FnMut(On<Pointer<Press>>, Single<&mut Menu>, ResMut<Speaker>, Commands) {
    move |mut press, mut menu, mut speaker, mut commands| {
        press.propagate(false);
        if press.button == PointerButton::Primary {
            menu.focus = index;
            menu.choose(step, &mut speaker, &mut commands);
        }
    }
}

fn light_focus(
    menu: Single<&Menu, Changed<Menu>>,
    mut parts: Query<(&Lit, Option<&mut ImageNode>, Option<&mut TextColor>)>,
) {
    for (Lit(index, paints), image, text) in &mut parts {
        let colour = paints[usize::from(*index == menu.focus)].into();
        image.into_iter().for_each(|mut image| image.color = colour);
        text.into_iter().for_each(|mut text| text.0 = colour);
    }
}

/// Keeps the focus in view, with its neighbours, so that it is plain that there is more.
fn scroll(menu: Single<(&Menu, &mut Scroll), Changed<Menu>>, mut rows: Query<(&Row, &mut Node)>) {
    let (menu, mut first) = menu.into_inner();
    let in_view = ITEMS_IN_VIEW.saturating_sub(menu.lines.len().div_ceil(2)).max(3);
    let last_first = menu.items.len().saturating_sub(in_view);
    first.0 = first.0.max((menu.focus + 2).saturating_sub(in_view)).min(menu.focus.saturating_sub(1)).min(last_first);
    for (Row(index), mut node) in &mut rows {
        ui::show(&mut node, (first.0..first.0 + in_view).contains(index));
    }
}

fn roll(
    wheel: Single<(Entity, &mut Wheel, &mut Visibility)>,
    menu: Option<Single<(Entity, &Menu)>>,
    teeth: Query<(Entity, &Tooth)>,
    bullets: Query<(Entity, &Bullet)>,
    mut transforms: Query<&mut UiTransform>,
    time: Res<Time<Real>>,
) {
    let (wheel_entity, mut wheel, mut visibility) = wheel.into_inner();
    let focus = menu.as_ref().map_or(0, |menu| menu.1.focus);
    wheel.shown.smooth_nudge(&f32::from(menu.is_some()), EASE_PER_SECOND, time.delta_secs());
    wheel.turn.smooth_nudge(&(focus as f32), EASE_PER_SECOND, time.delta_secs());
    let slide = (SLIDE * (wheel.shown - 1.0)).round();
    visibility.set_if_neq(if slide > -SLIDE { Visibility::Inherited } else { Visibility::Hidden });
    let mut place = |entity, transform| transforms.get_mut(entity).map(|mut old| old.set_if_neq(transform)).ok();

    for entity in menu.iter().map(|menu| menu.0).chain([wheel_entity]) {
        place(entity, UiTransform::from_translation(Val2::px(slide, 0.0)));
    }
    let turn = (wheel.turn + 3.0 * wheel.shown + 0.5).fract() - 0.5;
    for (entity, Tooth(index)) in &teeth {
        let rotation = Rot2::radians(TAU * (*index as f32 + turn) / TEETH as f32);
        let at = rotation * Vec2::X * (RADIUS + 12.0);
        place(entity, UiTransform { translation: Val2::px(HUB_X + at.x, at.y), rotation, ..default() });
    }
    for (entity, Bullet(index)) in &bullets {
        let near = (1.0 - (wheel.turn - *index as f32).abs()).max(0.0);
        let spin = if *index == focus { time.elapsed_secs_wrapped() } else { 0.0 };
        place(
            entity,
            UiTransform { scale: Vec2::splat(0.72 + 0.33 * near), rotation: Rot2::radians(spin), ..default() },
        );
    }
}
