//! The recent past of a mode, kept as sparse snapshots and the commands between them.

use std::collections::VecDeque;

use crate::Mode;

/// More ticks to a snapshot save memory, but make the first step back into each span dearer.
const TICKS_PER_SPAN: usize = 20;

struct Span<M: Mode> {
    start: M,
    commands: Vec<Vec<M::Command>>,
}

pub(crate) struct History<M: Mode> {
    spans: VecDeque<Span<M>>,
    /// While rewinding: the state before each remaining tick of the newest span.
    unpacked: Vec<M>,
    reach: usize,
}

impl<M: Mode> History<M> {
    pub fn new() -> Self {
        Self { spans: VecDeque::new(), unpacked: Vec::new(), reach: 0 }
    }

    /// How many ticks can be taken back.
    pub fn reach(&self) -> usize {
        self.reach
    }

    /// Notes that `commands` are about to be applied to `state`.
    pub fn push(&mut self, state: &M, commands: &[M::Command]) {
        if M::REWIND_TICKS == 0 {
            return;
        }
        self.unpacked.clear();
        self.reach = M::REWIND_TICKS.min(self.reach + 1);
        match self.spans.back_mut() {
            Some(span) if span.commands.len() < TICKS_PER_SPAN => span.commands.push(commands.to_vec()),
            _ => self.spans.push_back(Span { start: state.clone(), commands: vec![commands.to_vec()] }),
        }
        if self.spans.len() > M::REWIND_TICKS.div_ceil(TICKS_PER_SPAN) + 1 {
            self.spans.pop_front();
        }
    }

    /// The state before the newest tick, which is forgotten.
    pub fn pop(&mut self) -> Option<M> {
        self.reach = self.reach.checked_sub(1)?;
        let span = self.spans.back_mut()?;
        span.commands.pop();
        if self.unpacked.is_empty() {
            let mut state = span.start.clone();
            for commands in &span.commands {
                self.unpacked.push(state.clone());
                state.step(commands, &mut Vec::new());
            }
            self.unpacked.push(state);
        }
        if span.commands.is_empty() {
            self.spans.pop_back();
        }
        self.unpacked.pop()
    }
}
