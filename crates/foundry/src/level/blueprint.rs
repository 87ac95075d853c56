//! A level as plain objects in metres: what is left of a Tiled file, and what a replay carries.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive, str::FromStr};

use rapier2d::prelude::Aabb;
use serde::{Deserialize, Serialize};

use crate::{Upgrades, Vector};

pub type ObjectId = u32;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Blueprint {
    /// A campaign level's name; other levels have none.
    pub name: Option<String>,
    pub title: String,
    pub objective: String,
    pub hint: String,
    /// The name of its scenery and light.
    pub setting: String,
    /// The time to beat for a medal, if there is one.
    pub par_seconds: Option<f32>,
    /// Of the machine that plays it.
    pub upgrades: Upgrades,
    pub objects: Vec<Object>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Object {
    pub id: ObjectId,
    /// In lower case, like the names of properties.
    pub class: String,
    /// One point, or the corners of an outline.
    pub points: Vec<Vector>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub properties: BTreeMap<String, String>,
    /// The level maker's own name for it, for messages.
    #[serde(skip)]
    pub name: String,
}

impl Object {
    pub fn new(class: &str, points: impl Into<Vec<Vector>>) -> Self {
        Self { id: 0, class: class.into(), points: points.into(), properties: BTreeMap::new(), name: String::new() }
    }

    pub fn with(mut self, property: &str, value: impl ToString) -> Self {
        self.properties.insert(property.into(), value.to_string());
        self
    }

    fn bounds(&self) -> Aabb {
        Aabb::from_points(self.points.iter().copied())
    }

    /// Where it stands: the point itself, or the middle of a shape's lower edge.
    pub(crate) fn foot(&self) -> Vector {
        let bounds = self.bounds();
        Vector::new(bounds.center().x, bounds.mins.y)
    }

    pub(crate) fn area(&self) -> Result<Aabb, String> {
        let bounds = self.bounds();
        let has_area = bounds.extents().min_element() > 0.01;
        has_area.then_some(bounds).ok_or_else(|| "it must be a rectangle with some width and height".into())
    }

    pub(crate) fn text(&self, property: &str) -> Option<&str> {
        self.properties.get(property).map(|text| text.trim()).filter(|text| !text.is_empty())
    }

    pub(crate) fn number(&self, property: &str, default: f32, range: RangeInclusive<f32>) -> Result<f32, String> {
        let Some(text) = self.text(property) else {
            return Ok(default);
        };
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            format!("`{property}` must be a number from {} to {}, not {text:?}", range.start(), range.end())
        })
    }

    /// A flag, or one of a few words.
    pub(crate) fn choice<T: FromStr>(&self, property: &str, default: T) -> Result<T, String> {
        self.text(property).map_or(Ok(default), |text| {
            text.to_lowercase().parse().map_err(|_| format!("`{property}` cannot be {text:?}"))
        })
    }

    /// The object that a property points to. Tiled writes 0 for none.
    pub(crate) fn link(&self, property: &str) -> Result<Option<ObjectId>, String> {
        match self.text(property).map(str::parse) {
            None | Some(Ok(0)) => Ok(None),
            Some(Ok(id)) => Ok(Some(id)),
            Some(Err(_)) => Err(format!("`{property}` must be a property of type Object")),
        }
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "object {}", self.id)?;
        if !self.name.is_empty() {
            write!(f, " {:?}", self.name)?;
        }
        write!(f, " ({})", self.class.escape_debug())
    }
}

/// Why something is not a level: a line for each mistake, naming its place.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct LevelError(pub Vec<String>);

impl From<String> for LevelError {
    fn from(problem: String) -> Self {
        Self(vec![problem])
    }
}
