use profile::Progress;
use stage::ui::menu::Item;

use crate::prelude::*;

pub fn plugin(_app: &mut App) {}

pub fn title_items(_progress: &Progress) -> Vec<Item> {
    Vec::new()
}
