//! What the orrery and the lab share: a canvas to draw on, and the instruments of their HUDs.

pub mod buttons;
pub mod canvas;
pub mod coach;
pub mod sliders;

use stage::ui::menu::Menu;

use crate::prelude::*;

/// A frame's drawing: the camera is aimed, the canvas wiped and painted, and the result shown.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Aim,
    Wipe,
    Paint,
    Show,
}

/// A part of the HUD that hides what is behind it.
#[derive(Component)]
pub struct Solid;

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Draw::Aim, Draw::Wipe, Draw::Paint, Draw::Show).chain().in_set(Frame::Picture));
    app.add_systems(Update, canvas::wipe.in_set(Draw::Wipe));
    app.add_systems(Update, (canvas::show, buttons::light, coach::teach, sliders::show).in_set(Draw::Show));
}

/// A run condition. It waits a frame, so that the press that closed a menu does nothing else.
pub fn no_menu(menus: Query<(), With<Menu>>, mut was_open: Local<bool>) -> bool {
    !std::mem::replace(&mut *was_open, !menus.is_empty()) && menus.is_empty()
}

/// A layer of the HUD whose children are stacked in a column.
pub fn layer(across: AlignItems, down: JustifyContent) -> impl Bundle {
    (Hud, ui::layer(Node { align_items: across, justify_content: down, ..ui::column(6.0) }))
}

pub fn panel(node: Node) -> impl Bundle {
    (Solid, ui::padded(node), ui::dark_panel())
}

/// Text that a system keeps up to date, found by its `tag`.
pub fn readout<T: Component>(tag: T, style: ui::Style, paint: Paint) -> impl Bundle + use<T> {
    (tag, ui::text(Phrase::verbatim(""), style, paint))
}

pub fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..ui::row(8.0) }
}

/// Where a node lies, in the HUD's pixels.
pub fn rect_of(node: &ComputedNode, placed: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(placed.translation * node.inverse_scale_factor, node.size * node.inverse_scale_factor)
}

/// A figure to some decimal places, with a real minus sign and none on a zero.
pub fn figure(value: f64, places: usize) -> String {
    let digits = format!("{:.places$}", value.abs());
    if value < 0.0 && digits.contains(|digit| !"0.".contains(digit)) { format!("−{digits}") } else { digits }
}

/// `unit` is a message that puts the figure with its unit.
pub fn measure(unit: &'static str, value: f64, places: usize) -> Phrase {
    Phrase::new(unit).with("n", figure(value, places))
}
