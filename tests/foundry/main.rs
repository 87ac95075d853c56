//! The Foundry through the real binary.

#[path = "../common/mod.rs"]
mod common;
mod levels;
#[cfg(feature = "window")]
mod pictures;
mod scripts;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

/// A Tiled map of these objects, with a man, a machine and a goal on a floor at y = 320 pixels.
fn map(objects: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="100" height="20" tilewidth="32" tileheight="32" infinite="0">
 <objectgroup id="1" name="basics">
  <object id="1" type="ground" x="0" y="320" width="3200" height="128"/>
  <object id="2" type="man" x="320" y="320"><point/></object>
  <object id="3" type="machine" x="640" y="320"><point/></object>
  <object id="4" type="goal" x="2560" y="128" width="320" height="192"/>
 </objectgroup>
{objects}
</map>
"#
    )
}
