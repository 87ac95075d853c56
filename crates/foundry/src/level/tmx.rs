//! Reads a Tiled map into a blueprint, as the editor showed it.

use std::{
    cell::RefCell,
    f32::consts::TAU,
    io::{self, BufRead, Cursor, Read},
    path::{Path, PathBuf},
    rc::Rc,
};

use quick_xml::events::Event as Xml;
use tiled::{Layer, LayerType, Loader, ObjectShape, Orientation, Properties, PropertyValue, ResourceReader};

use super::{Blueprint, LevelError, Object, PIXELS_PER_METRE};
use crate::{Pose, Vector};

const MOST_FILES: usize = 256;
const DEEPEST_NESTING: usize = 64;
const ELLIPSE_CORNERS: usize = 24;

/// A level read from Tiled, with a note for each object that was passed over.
pub struct Reading {
    pub blueprint: Blueprint,
    pub notes: Vec<String>,
}

/// Reads the map at `path`. `open` supplies it and the templates and tilesets that it names.
pub fn read_tmx(path: &Path, open: impl Fn(&Path) -> io::Result<Vec<u8>>) -> Result<Reading, LevelError> {
    let place = Rc::new(RefCell::new(None));
    let files = Files { open, opened: 0, place: place.clone() };
    let map = Loader::with_reader(files).load_tmx_map(path).map_err(|error| match (error, place.take()) {
        (tiled::Error::ResourceLoadingError { path: missing, err }, _) if missing == path => err.to_string(),
        (error, Some((file, line))) if file == path => format!("line {line}: {error}"),
        (error, Some((file, line))) => format!("{}, line {line}: {error}", file.display()),
        (error, None) => error.to_string(),
    })?;
    if map.orientation != Orientation::Orthogonal {
        return Err(format!("the map is {}, and a level must be orthogonal", map.orientation).into());
    }
    let mut properties = plain_properties(&map.properties);
    let mut text = |name| properties.remove(name).unwrap_or_default();
    let (par, setting) = (text("par"), text("setting").trim().to_lowercase());
    let par_seconds =
        (!par.trim().is_empty()).then(|| par.trim().parse().ok().filter(|seconds: &f32| seconds.is_finite()));
    let par_seconds = par_seconds
        .map(|seconds| seconds.ok_or(format!("the map's `par` must be seconds, not {par:?}")))
        .transpose()?;
    let blueprint = Blueprint {
        title: text("title"),
        objective: text("objective"),
        hint: text("hint"),
        setting,
        par_seconds,
        ..Blueprint::default()
    };
    let mut reading = Reading { blueprint, notes: Vec::new() };
    for layer in map.layers() {
        reading.take_layer(layer, Vector::ZERO, true);
    }
    Ok(reading)
}

impl Reading {
    fn take_layer(&mut self, layer: Layer<'_>, offset: Vector, shown: bool) {
        let offset = offset + Vector::new(layer.offset_x, layer.offset_y);
        let shown = shown && layer.visible;
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|layer| self.take_layer(layer, offset, shown)),
            LayerType::Objects(objects) => objects.objects().for_each(|object| self.take_object(object, offset, shown)),
            LayerType::Tiles(_) | LayerType::Image(_) => {}
        }
    }

    fn take_object(&mut self, source: tiled::Object<'_>, offset: Vector, shown: bool) {
        let tile_class = source.get_tile().and_then(|tile| Some(tile.get_tile()?.user_type.clone()));
        let class = Some(source.user_type.clone()).filter(|class| !class.is_empty()).or(tile_class);
        let placement = Pose::new(offset + Vector::new(source.x, source.y), source.rotation.to_radians());
        let to_metres = |pixel: Vector| placement.transform_point(pixel) * Vector::new(1.0, -1.0) / PIXELS_PER_METRE;
        let object = Object {
            id: source.id(),
            class: class.unwrap_or_default().trim().to_lowercase(),
            points: outline(&source).into_iter().map(to_metres).collect(),
            properties: plain_properties(&source.properties),
            name: source.name.clone(),
        };
        if !(shown && source.visible) {
            self.notes.push(format!("{object} is hidden, so it is left out"));
        } else if !object.class.is_empty() {
            self.blueprint.objects.push(object);
        } else if !matches!(source.shape, ObjectShape::Text { .. }) {
            self.notes.push(format!("object {} has no class, so it is left out", object.id));
        }
    }
}

/// In pixels from the object's origin, y down.
fn outline(object: &tiled::Object<'_>) -> Vec<Vector> {
    let rounded = |size: Vector, radius: Vector| {
        let corner = |step| {
            let out = Vector::from_angle(TAU * step as f32 / ELLIPSE_CORNERS as f32);
            size / 2.0 + (size / 2.0 - radius) * out.signum() + radius * out
        };
        (0..ELLIPSE_CORNERS).map(corner).collect()
    };
    match object.shape {
        ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => {
            // A tile object hangs from its lower left corner, every other from its upper left.
            let height = if object.tile_data().is_some() { -height } else { height };
            vec![Vector::ZERO, Vector::X * width, Vector::new(width, height), Vector::Y * height]
        }
        ObjectShape::Ellipse { width, height } => rounded(Vector::new(width, height), Vector::new(width, height) / 2.0),
        ObjectShape::Capsule { width, height } => {
            rounded(Vector::new(width, height), Vector::splat(width.min(height) / 2.0))
        }
        ObjectShape::Polygon { ref points } | ObjectShape::Polyline { ref points } => {
            points.iter().copied().map(Vector::from).collect()
        }
        ObjectShape::Point(..) => vec![Vector::ZERO],
    }
}

/// Values as text, so that a number typed into a string property means the same.
fn plain_properties(properties: &Properties) -> std::collections::BTreeMap<String, String> {
    let mut named: Vec<_> = properties.iter().collect();
    named.sort_by_key(|&(name, _)| name);
    let plain = named.into_iter().filter_map(|(name, value)| {
        let text = match value {
            PropertyValue::StringValue(text) => text.clone(),
            PropertyValue::FloatValue(number) => number.to_string(),
            PropertyValue::IntValue(number) => number.to_string(),
            PropertyValue::BoolValue(flag) => flag.to_string(),
            PropertyValue::ObjectValue(id) => id.to_string(),
            _ => return None,
        };
        Some((name.trim().to_lowercase(), text))
    });
    plain.collect()
}

/// The file and line last handed to the parser, whose own errors do not say where they are.
type Place = Rc<RefCell<Option<(PathBuf, usize)>>>;

struct Files<F> {
    open: F,
    opened: usize,
    place: Place,
}

impl<F: Fn(&Path) -> io::Result<Vec<u8>>> ResourceReader for Files<F> {
    type Resource = LineByLine;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<LineByLine> {
        self.opened += 1;
        if self.opened > MOST_FILES {
            return Err(io::Error::other(format!("a level may use {MOST_FILES} files; does a template name itself?")));
        }
        let bytes = (self.open)(path)?;
        refuse_deep_nesting(&bytes)?;
        Ok(LineByLine { path: path.into(), text: Cursor::new(bytes), line: 1, place: self.place.clone() })
    }
}

/// The parser recurses, so nesting without bound would overflow its stack.
fn refuse_deep_nesting(bytes: &[u8]) -> io::Result<()> {
    let mut reader = quick_xml::Reader::from_reader(bytes);
    let mut depth = 0usize;
    while depth <= DEEPEST_NESTING {
        match reader.read_event() {
            Ok(Xml::Start(_)) => depth += 1,
            Ok(Xml::End(_)) => depth = depth.saturating_sub(1),
            Ok(Xml::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
    Err(io::Error::other(format!("its elements are nested more than {DEEPEST_NESTING} deep")))
}

struct LineByLine {
    path: PathBuf,
    text: Cursor<Vec<u8>>,
    line: usize,
    place: Place,
}

impl Read for LineByLine {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut line = Vec::new();
        let length = (&mut self.text).take(buffer.len() as u64).read_until(b'\n', &mut line)?;
        buffer[..length].copy_from_slice(&line);
        self.place.replace(Some((self.path.clone(), self.line)));
        self.line += usize::from(line.ends_with(b"\n"));
        Ok(length)
    }
}
