use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::{machine::MachineTuning, man::ManTuning, soldiers::SoldierTuning};

/// Every figure that the rules take from `assets/tuning`.
#[derive(Clone, Deserialize, Serialize)]
pub struct Tuning {
    pub machine: MachineTuning,
    pub man: ManTuning,
    pub soldiers: SoldierTuning,
}

impl Tuning {
    pub fn stock() -> Arc<Self> {
        static STOCK: LazyLock<Arc<Tuning>> = LazyLock::new(|| {
            Arc::new(Tuning {
                machine: toml::from_str(include_str!("../../../assets/tuning/machine.toml"))
                    .expect("machine.toml fits MachineTuning"),
                man: toml::from_str(include_str!("../../../assets/tuning/man.toml")).expect("man.toml fits ManTuning"),
                soldiers: toml::from_str(include_str!("../../../assets/tuning/soldiers.toml"))
                    .expect("soldiers.toml fits SoldierTuning"),
            })
        });
        STOCK.clone()
    }
}
