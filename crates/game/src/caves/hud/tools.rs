//! The helper's four buttons, and the row of buildables that slides up beside them.

use caves::{Caves, Command, Piece, Tool};
use stage::ui::Icon;

use crate::{
    caves::{Draw, controls, look::BLUE, menus},
    prelude::*,
};

const BUTTON: Paint = Paint::hex(0x1C2038);
const COG: Paint = Paint::hex(0x454C70);
const COG_SIZE: f32 = 70.0;
const SHOWN: usize = 7;
/// How far below its place the row waits, in pixels.
const STOWED: f32 = 150.0;
const SLIDE_PER_SECOND: f32 = 14.0;
const MOST_COUNTED: u64 = 999;

const TOOL_ICONS: [&str; 4] = ["caves-laser", "caves-blink", "caves-build", "caves-break"];
const PIECE_ICONS: [&str; 16] = [
    "caves-stone",
    "caves-brick",
    "caves-platform",
    "caves-ladder",
    "caves-lamp",
    "caves-stairs",
    "caves-wall",
    "caves-timber",
    "caves-glass",
    "caves-door",
    "caves-spring",
    "caves-charger",
    "caves-mender",
    "caves-planter",
    "caves-lens",
    "caves-banner",
];

/// A part of a button, with its colour when idle and when that tool is in hand.
#[derive(Component)]
struct Lit(Tool, [Paint; 2]);

#[derive(Component)]
struct Row {
    drop: f32,
    /// The piece and the purse that it shows.
    shown: Option<(Piece, u64)>,
}

#[derive(Component)]
struct Cogs;

#[derive(Component)]
struct Title;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (light_buttons, slide_row).in_set(Draw));
}

fn on_click(command: Command) -> impl Fn(On<Pointer<Press>>, Commands) {
    move |_, mut commands| commands.queue(move |world: &mut World| menus::send(world, command))
}

pub fn spawn(commands: &mut Commands) {
    let bottom = Node { justify_content: JustifyContent::SpaceBetween, align_items: AlignItems::End, ..default() };
    commands.spawn((Hud, ui::layer(bottom))).with_children(|layer| {
        layer.spawn((ui::column(6.0), Pickable::IGNORE)).with_children(|left| {
            left.spawn((
                ui::row(8.0),
                Pickable::IGNORE,
                children![ui::keycap(&[controls::HELPER]), ui::label("caves-helper")],
            ));
            left.spawn((controls::Buttons, ui::row(6.0)))
                .with_children(|row| (0..Tool::ALL.len()).for_each(|index| spawn_button(index, row)));
        });
        let title = children![
            ui::keycap(&[controls::EARLIER, controls::LATER]),
            (Title, ui::text(Phrase::default(), ui::STRONG, paint::TEXT))
        ];
        let heading = Node { align_self: AlignSelf::End, padding: UiRect::axes(px(10), px(5)), ..ui::row(8.0) };
        let row = Node { display: Display::None, ..ui::column(4.0) };
        layer.spawn((
            Row { drop: STOWED, shown: None },
            row,
            Pickable::IGNORE,
            children![(heading, ui::dark_panel(), title), (Cogs, controls::Buttons, ui::row(5.0))],
        ));
    });
}

fn spawn_button(index: usize, row: &mut ChildSpawnerCommands) {
    let tool = Tool::ALL[index];
    let ink = || Lit(tool, [paint::TEXT, paint::PANEL]);
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        width: px(78),
        height: px(58),
        ..ui::column(4.0)
    };
    let top = children![ui::keycap(&[controls::TOOLS[index]]), (ui::icon(TOOL_ICONS[index], 22.0, paint::TEXT), ink())];
    let word =
        (ui::text(Phrase::new(format!("caves-tool-{tool}")), ui::Style { size: 14.0, bold: true }, paint::TEXT), ink());
    row.spawn((node, ui::panel(BUTTON), Lit(tool, [BUTTON, paint::FRIEND]), children![(ui::row(8.0), top), word]))
        .observe(on_click(Command::Tool(tool)));
}

fn light_buttons(live: Single<&Live<Caves>>, mut parts: Query<(&Lit, Option<&mut ImageNode>, Option<&mut TextColor>)>) {
    let helper = &live.state().play.helper;
    for (Lit(tool, paints), image, text) in &mut parts {
        let colour = paints[usize::from(helper.is_out && helper.tool == *tool)].into();
        image.into_iter().for_each(|image| _ = image.map_unchanged(|image| &mut image.color).set_if_neq(colour));
        text.into_iter().for_each(|mut text| _ = text.set_if_neq(TextColor(colour)));
    }
}

fn cog(piece: Piece, is_chosen: bool, gears: u64) -> impl Bundle {
    let affordable = (gears / u64::from(piece.price.max(1))).min(MOST_COUNTED);
    let (rim, hub, ink) = match (is_chosen, affordable) {
        (true, _) => (paint::TEXT, paint::TEXT, paint::PANEL),
        (false, 0) => (COG.shaded(0.6), Paint::hex(0x141729), Paint::hex(0x767C98)),
        (false, _) => (COG, Paint::hex(0x141729), paint::TEXT),
    };
    let (badge, figure) = if affordable > 0 { (BLUE, paint::PANEL) } else { (COG, paint::TEXT) };
    let centred = |node: Node| Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        border_radius: BorderRadius::MAX,
        ..node
    };
    let icon =
        PIECE_ICONS.into_iter().find(|icon| icon.strip_prefix("caves-") == Some(&piece.name)).unwrap_or("caves-build");
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(-2),
        bottom: px(-2),
        min_width: px(30),
        height: px(21),
        padding: UiRect::horizontal(px(5)),
        ..default()
    };
    (
        centred(ui::sized(COG_SIZE, COG_SIZE)),
        Icon("caves-cog"),
        ImageNode { color: rim.into(), ..default() },
        children![
            (centred(ui::sized(46.0, 46.0)), BackgroundColor(hub.into()), children![ui::icon(icon, 28.0, ink)]),
            (
                centred(corner),
                BackgroundColor(badge.into()),
                children![ui::text(Phrase::verbatim(affordable), ui::SMALL, figure)]
            ),
        ],
    )
}

fn slide_row(
    live: Single<&Live<Caves>>,
    row: Single<(&mut Row, &mut Node, &mut UiTransform)>,
    cogs: Single<Entity, With<Cogs>>,
    mut title: Single<&mut Phrase, With<Title>>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let ((mut row, mut node, mut transform), caves) = (row.into_inner(), live.state());
    let (helper, gears) = (&caves.play.helper, caves.gears);
    let is_up = helper.is_out && helper.tool == Tool::Build;
    row.drop.smooth_nudge(&if is_up { 0.0 } else { STOWED }, SLIDE_PER_SECOND, time.delta_secs());
    ui::show(&mut node, row.drop < STOWED - 10.0);
    transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, row.drop.round())));
    if !is_up || row.shown.replace((helper.piece, gears)) == Some((helper.piece, gears)) {
        return;
    }
    let name =
        Phrase::known(&format!("caves-piece-{}", helper.piece)).map_or(helper.piece.to_string(), |name| name.words());
    **title = Phrase::new("caves-priced").with("piece", name).count("price", helper.piece.price as usize);
    let first = helper.piece.index().saturating_sub(SHOWN / 2).min(Piece::all().len().saturating_sub(SHOWN));
    commands.entity(*cogs).despawn_children().with_children(|cogs| {
        for piece in Piece::all().skip(first).take(SHOWN) {
            cogs.spawn(cog(piece, piece == helper.piece, gears)).observe(on_click(Command::Pick(piece)));
        }
    });
}
