//! Building, breaking and undoing.

use crate::{
    Age, Caves, Cell, Content, Event, Face, Form, Piece, Refusal, Robot, Thing, Tool, Vector, home::Comforts,
    tuning::TUNING,
};

const MOST_UNDOS: usize = 200;
/// A quick drag is followed in steps of this many metres, up to this many in a tick.
const DRAG_STEP: f32 = 0.25;
const MOST_DRAG_STEPS: f32 = 100.0;

#[derive(Clone, Copy)]
struct Edit {
    cell: Cell,
    before: Content,
    after: Content,
    /// Gears taken from the purse; a refund is negative.
    cost: i64,
}

#[derive(Clone, Default)]
pub(crate) struct Workings {
    /// What the present press of the button has done, and where it last aimed.
    stroke: Vec<Edit>,
    last_aim: Option<Vector>,
    /// The cell being dug, and how far that has got, from 0 to 1.
    digging: Option<(Cell, f32)>,
    done: Vec<Vec<Edit>>,
    undone: Vec<Vec<Edit>>,
}

impl Workings {
    pub fn fingerprint(&self) -> impl serde::Serialize {
        (self.stroke.len(), self.last_aim, self.digging, self.done.len(), self.undone.len())
    }
}

/// What breaking a cell would leave, and the refund. With none, it has to be dug.
fn broken(content: Content) -> Option<(Content, Option<u32>)> {
    let refund = |piece: Piece, age| (age == Age::New).then_some(piece.price);
    let emptied = Content { solid: false, thing: None, ..content };
    match content.thing {
        Some(Thing::Piece(piece, age)) => Some((emptied, refund(piece, age))),
        Some(Thing::Blue(_) | Thing::Pink(_) | Thing::Lava | Thing::Sunbeam | Thing::Cache) => None,
        Some(_) => Some((emptied, None)),
        None if content.solid => Some((emptied, None)),
        None => content.back_wall.map(|age| (Content::default(), refund(Piece::named("wall"), age))),
    }
}

impl Caves {
    pub fn digging(&self) -> Option<(Cell, f32)> {
        self.workings.digging
    }

    fn check_reach(&self, cell: Cell) -> Result<(), Refusal> {
        let is_near = cell.centre().distance(self.play.robot.middle()) <= TUNING.helper.reach;
        if is_near { Ok(()) } else { Err(Refusal::OutOfReach) }
    }

    /// Whether the chosen piece could be built here now.
    pub fn check_build(&self, cell: Cell) -> Result<(), Refusal> {
        self.check_reach(cell)?;
        let (terrain, piece) = (self.terrain(), self.play.helper.piece);
        let (content, is_wall) = (terrain.content(cell), piece.form == Form::BackWall);
        let is_free = match content.thing {
            _ if is_wall => content.back_wall.is_none(),
            None | Some(Thing::Sunbeam) => true,
            Some(Thing::Lava) => piece.form.is_solid(),
            Some(_) => false,
        };
        let supports = |side: Content| {
            side.solid || side.thing.and_then(Thing::piece).is_some() || (is_wall && side.back_wall.is_some())
        };
        let faults = [
            (content.solid || !is_free, Refusal::Occupied),
            (!is_wall && self.portals().any(|portal| portal.room().contains(cell)), Refusal::AtPortal),
            (!cell.sides().into_iter().any(|side| supports(terrain.content(side))), Refusal::Unsupported),
            (!is_wall && Robot::cover(self.play.robot.feet).contains(cell), Refusal::InsideRobot),
            (self.gears < piece.price.into(), Refusal::TooDear),
        ];
        faults.into_iter().find(|&(applies, _)| applies).map_or(Ok(()), |(_, refusal)| Err(refusal))
    }

    pub fn check_break(&self, cell: Cell) -> Result<(), Refusal> {
        self.check_reach(cell)?;
        if self.terrain().is_border(cell) || self.portals().any(|portal| portal.floor().contains(cell)) {
            return Err(Refusal::Unbreakable);
        }
        broken(self.terrain().content(cell)).map(drop).ok_or(Refusal::NothingToBreak)
    }

    pub(crate) fn continue_stroke(&mut self, clicked: bool, events: &mut Vec<Event>) {
        if clicked {
            self.end_stroke();
        }
        let aim = self.controls.aim;
        let from = self.workings.last_aim.replace(aim).unwrap_or(aim);
        let steps = (from.distance(aim) / DRAG_STEP).clamp(1.0, MOST_DRAG_STEPS) as u32;
        let dug = self.workings.digging.take();
        for step in 1..=steps {
            let cell = Cell::of(aim.lerp(from, 1.0 - step as f32 / steps as f32));
            // One press does one thing to a cell, so that it does not take the back wall as well.
            if self.workings.stroke.iter().any(|edit| edit.cell == cell) {
                continue;
            }
            let worked = match self.play.helper.tool {
                Tool::Build => self.build(cell, events),
                _ => self.take_down(cell, (step == steps).then_some(dug), events),
            };
            events.extend(worked.err().filter(|_| clicked).map(Event::Refused));
        }
    }

    pub(crate) fn end_stroke(&mut self) {
        let (is_home, workings) = (self.cave.is_none(), &mut self.workings);
        let stroke = std::mem::take(&mut workings.stroke);
        (workings.last_aim, workings.digging) = (None, None);
        if is_home && !stroke.is_empty() {
            workings.undone.clear();
            workings.done.push(stroke);
            workings.done.drain(..workings.done.len().saturating_sub(MOST_UNDOS));
        }
    }

    fn build(&mut self, cell: Cell, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check_build(cell)?;
        let piece = self.play.helper.piece;
        self.edit(cell, self.terrain().content(cell).with(piece, Age::New), piece.price.into(), events);
        Ok(())
    }

    /// `dwelling` is Some, with last tick's digging, if the aim rests here and is not just passing.
    fn take_down(
        &mut self,
        cell: Cell,
        dwelling: Option<Option<(Cell, f32)>>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check_break(cell)?;
        let before = self.terrain().content(cell);
        let (after, refund) = broken(before).ok_or(Refusal::NothingToBreak)?;
        if refund.is_none() {
            let Some(dug) = dwelling else { return Ok(()) };
            let mut progress = dug.filter(|&(dug, _)| dug == cell).map_or(0.0, |(_, progress)| progress);
            if self.draw_power(TUNING.helper.dig_energy_per_second, events) {
                progress += sim::TICK_SECONDS / TUNING.helper.dig_time;
            }
            if progress < 1.0 {
                self.workings.digging = Some((cell, progress));
                return Ok(());
            }
        }
        self.edit(cell, after, -i64::from(refund.unwrap_or(0)), events);
        if before.thing == Some(Thing::Ore) {
            self.scatter_gears(cell.centre(), self.biome().map_or(0, |biome| TUNING.biome(biome).ore_gears));
        }
        for face in Face::ALL.into_iter().filter(|_| before.solid) {
            let held = face.outward(cell, 1);
            match self.terrain().thing(held).filter(|thing| thing.face() == Some(face)) {
                Some(thing) if thing.is_crystal() => self.shatter(held, TUNING.crystals.undermined_gears, events),
                Some(_) => self.edit(held, Content { thing: None, ..self.terrain().content(held) }, 0, events),
                None => {}
            }
        }
        Ok(())
    }

    fn edit(&mut self, cell: Cell, after: Content, cost: i64, events: &mut Vec<Event>) {
        self.workings.stroke.push(Edit { cell, before: self.terrain().content(cell), after, cost });
        self.gears = self.gears.saturating_add_signed(-cost);
        self.change(cell, after, events);
    }

    /// Every change to the terrain goes through here.
    pub(crate) fn change(&mut self, cell: Cell, after: Content, events: &mut Vec<Event>) {
        events.push(Event::Changed { cell, before: self.terrain().content(cell), after });
        self.terrain_mut().put(cell, after);
        self.comforts = Comforts::of(&self.home);
    }

    pub(crate) fn take_away(&mut self, cell: Cell, events: &mut Vec<Event>) {
        self.change(cell, Content { thing: None, ..self.terrain().content(cell) }, events);
    }

    pub(crate) fn undo(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.end_stroke();
        let reversed = self.reverse(self.workings.done.last().cloned(), Refusal::NothingToUndo, events)?;
        self.workings.done.pop();
        self.workings.undone.push(reversed);
        Ok(())
    }

    pub(crate) fn redo(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.end_stroke();
        let reversed = self.reverse(self.workings.undone.last().cloned(), Refusal::NothingToRedo, events)?;
        self.workings.undone.pop();
        self.workings.done.push(reversed);
        Ok(())
    }

    /// Takes a stroke back, wholly or not at all, and gives the stroke that did so.
    fn reverse(
        &mut self,
        stroke: Option<Vec<Edit>>,
        if_none: Refusal,
        events: &mut Vec<Event>,
    ) -> Result<Vec<Edit>, Refusal> {
        if self.cave.is_some() {
            return Err(Refusal::OnlyAtHome);
        }
        let (stroke, body) = (stroke.ok_or(if_none)?, Robot::cover(self.play.robot.feet));
        if stroke.iter().any(|edit| edit.before.solid && body.contains(edit.cell)) {
            return Err(Refusal::InsideRobot);
        }
        let refund: i64 = stroke.iter().map(|edit| edit.cost).sum();
        let gears = self.gears.checked_add_signed(refund).ok_or(Refusal::TooDear)?;
        stroke.iter().rev().for_each(|edit| self.change(edit.cell, edit.before, events));
        self.gears = gears;
        Ok(stroke
            .iter()
            .rev()
            .map(|edit| Edit { before: edit.after, after: edit.before, cost: -edit.cost, ..*edit })
            .collect())
    }
}
