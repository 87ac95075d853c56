use strum::{Display, EnumString, VariantNames};

/// How scripts spell a yes or no.
#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    On,
    Off,
}

impl Switch {
    pub fn of(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }

    pub fn read(arguments: &mut sim::Words<'_>) -> Result<bool, String> {
        Ok(arguments.choice::<Self>()? == Self::On)
    }
}
