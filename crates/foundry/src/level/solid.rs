//! Ground: any simple outline, cut into upright convex slabs.
//!
//! Slabs run the whole depth of the ground. Thin pieces along the surface, as ear clipping gives,
//! let a hard-landing foot slip through.

use crate::Vector;

/// Corners nearer than this, in metres, were meant to be the same one.
const SAME_POINT: f32 = 1e-3;

#[derive(Clone, Debug)]
pub struct Solid {
    /// Anticlockwise, each corner once.
    pub outline: Vec<Vector>,
    /// Each is lower left, lower right, upper right, upper left. One upright side may have no length.
    pub slabs: Vec<[Vector; 4]>,
    pub friction: f32,
    /// It refuses hooks.
    pub polished: bool,
}

/// An edge of the outline, from left to right.
#[derive(Clone, Copy, PartialEq)]
struct Edge(Vector, Vector);

impl Edge {
    fn at(self, x: f32) -> Vector {
        let share = (x - self.0.x) / (self.1.x - self.0.x);
        Vector::new(x, self.0.y * (1.0 - share) + self.1.y * share)
    }
}

impl Solid {
    pub(super) fn new(points: &[Vector], friction: f32, polished: bool) -> Result<Self, String> {
        let mut outline = corners(points);
        if outline.len() < 3 {
            return Err("it has no area; draw it as a rectangle or a polygon".into());
        }
        if let Some(near) = crossing(&outline) {
            let (x, y) = (near.x * super::PIXELS_PER_METRE, -near.y * super::PIXELS_PER_METRE);
            return Err(format!("its outline crosses itself, on an edge that ends at x {x:.0}, y {:.0}", y + 0.0));
        }
        if sides(&outline).map(|(a, b)| (a - outline[0]).perp_dot(b - outline[0])).sum::<f32>() < 0.0 {
            outline.reverse();
        }
        Ok(Self { slabs: slabs(&outline), outline, friction, polished })
    }
}

fn sides(outline: &[Vector]) -> impl Iterator<Item = (Vector, Vector)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

fn edge((a, b): (Vector, Vector)) -> Edge {
    if a.x <= b.x { Edge(a, b) } else { Edge(b, a) }
}

/// The outline without double clicks, points along a straight edge, or strokes drawn back on themselves.
fn corners(points: &[Vector]) -> Vec<Vector> {
    let is_needless = |a: Vector, b: Vector, c: Vector| {
        (b - a).perp_dot(c - b).abs() <= SAME_POINT * 0.1 * a.distance(b).max(b.distance(c))
            || a.distance(b) < SAME_POINT
    };
    let mut kept: Vec<Vector> = Vec::new();
    for &point in points {
        while matches!(kept[..], [.., a, b] if is_needless(a, b, point)) {
            kept.pop();
        }
        kept.push(point);
    }
    let mut first = 0;
    loop {
        match kept[first..] {
            [start, .., a, b] if is_needless(a, b, start) => drop(kept.pop()),
            [a, b, .., end] if is_needless(end, a, b) => first += 1,
            _ => return kept.split_off(first),
        }
    }
}

/// An end of an edge that passes through another. Merely touching is allowed.
fn crossing(outline: &[Vector]) -> Option<Vector> {
    let mut edges: Vec<Edge> = sides(outline).map(edge).collect();
    edges.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
    let straddles = |Edge(a, b): Edge, Edge(c, d): Edge| {
        let across = (b - a).normalize().perp();
        let (from_c, from_d) = (across.dot(c - a), across.dot(d - a));
        from_c.min(from_d) < -SAME_POINT && from_c.max(from_d) > SAME_POINT
    };
    edges.iter().enumerate().find_map(|(index, &one)| {
        let mut overlapping = edges[index + 1..].iter().take_while(|other| other.0.x <= one.1.x);
        overlapping.any(|&other| straddles(one, other) && straddles(other, one)).then_some(one.1)
    })
}

/// Sweeps left to right. A slab lasts as long as the same two edges are its floor and its roof.
fn slabs(outline: &[Vector]) -> Vec<[Vector; 4]> {
    let mut waiting: Vec<Edge> = sides(outline).map(edge).filter(|edge| edge.0.x < edge.1.x).collect();
    waiting.sort_by(|a, b| b.0.x.total_cmp(&a.0.x));
    let mut stops: Vec<f32> = outline.iter().map(|corner| corner.x).collect();
    stops.sort_by(f32::total_cmp);
    stops.dedup();

    let (mut active, mut open, mut slabs) = (Vec::<Edge>::new(), Vec::<([Edge; 2], f32)>::new(), Vec::new());
    for (index, &x) in stops.iter().enumerate() {
        active.retain(|edge| edge.1.x > x);
        while let Some(edge) = waiting.pop_if(|edge| edge.0.x <= x) {
            active.push(edge);
        }
        let middle = (x + stops.get(index + 1).unwrap_or(&x)) / 2.0;
        active.sort_by(|a, b| a.at(middle).y.total_cmp(&b.at(middle).y));
        let pairs = active.as_chunks::<2>().0;
        for ([floor, roof], from) in open.extract_if(.., |(pair, _)| !pairs.contains(pair)) {
            if x - from > SAME_POINT {
                slabs.push([floor.at(from), floor.at(x), roof.at(x), roof.at(from)]);
            }
        }
        let begun: Vec<_> = pairs.iter().filter(|pair| open.iter().all(|(other, _)| other != *pair)).collect();
        open.extend(begun.into_iter().map(|&pair| (pair, x)));
    }
    slabs
}
