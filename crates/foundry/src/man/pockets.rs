use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Each is also a level class.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Item {
    Kit,
    Leg,
    Medicine,
    Key,
}

impl Item {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
}

/// How many of each item he carries.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Pockets([u32; 4]);

impl Pockets {
    pub fn count(&self, item: Item) -> u32 {
        self.0[item as usize]
    }

    pub(crate) fn add(&mut self, item: Item) {
        self.0[item as usize] += 1;
    }

    /// Returns whether he had one.
    pub(crate) fn take(&mut self, item: Item) -> bool {
        let count = &mut self.0[item as usize];
        count.checked_sub(1).map(|left| *count = left).is_some()
    }
}
