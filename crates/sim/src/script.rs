//! Scripts: one input change a line, as `TICK WORD [ARGUMENTS]`.

use std::{fmt, str::FromStr};

use strum::VariantNames;

use crate::MAX_TICKS;

/// How long a run goes on after a script's last line, unless told otherwise.
const RUN_OUT_TICKS: u64 = 120;

/// A mistake on one line of a script or replay.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct LineError {
    pub line: usize,
    pub problem: String,
}

/// A command as scripts spell it. Reading what `Display` wrote gives the same command.
pub trait Word: Sized + fmt::Display {
    /// The words, to list when a script uses another.
    const VOCABULARY: &'static [&'static str];

    /// `word` is in lower case. `Ok(None)` means that it is not in the vocabulary.
    fn read(word: &str, arguments: &mut Words<'_>) -> Result<Option<Self>, String>;
}

/// The arguments after a word.
pub struct Words<'a> {
    word: &'a str,
    rest: std::str::SplitWhitespace<'a>,
}

impl Words<'_> {
    /// The next argument; `expected` describes it for the message if it is missing or wrong.
    pub fn next<T: FromStr>(&mut self, expected: &str) -> Result<T, String> {
        let word = self.word;
        let text = self.rest.next().ok_or_else(|| format!("`{word}` needs {expected}"))?;
        text.parse().map_err(|_| format!("`{word}` takes {expected}, not `{}`", excerpt(text)))
    }

    /// The next argument, which is one of an enum's names.
    pub fn choice<T: FromStr + VariantNames>(&mut self) -> Result<T, String> {
        self.next(&format!("one of {}", T::VARIANTS.join(", ")))
    }
}

/// Enough of a stranger's text to recognise it, with control characters made harmless.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(32).flat_map(char::escape_debug).collect()
}

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Held {
    #[strum(serialize = "on", serialize = "1")]
    On,
    #[strum(serialize = "off", serialize = "0")]
    Off,
}

/// Anything that a player can do: a mode's command, or pressing or releasing rewind.
#[derive(Clone, Debug, PartialEq)]
pub enum Input<C> {
    Command(C),
    Rewind(bool),
}

impl<C: Word> Input<C> {
    fn read(mut rest: std::str::SplitWhitespace<'_>) -> Result<Self, String> {
        let word = rest.next().ok_or("a word must follow the tick")?;
        let mut arguments = Words { word, rest };
        let input = match word {
            "rewind" => Self::Rewind(arguments.choice::<Held>()? == Held::On),
            _ => Self::Command(C::read(word, &mut arguments)?.ok_or_else(|| {
                let known = C::VOCABULARY.join(", ");
                format!("unknown word `{}`; the words are {known}, rewind", excerpt(word))
            })?),
        };
        match arguments.rest.next() {
            Some(extra) => Err(format!("unexpected `{}` after `{input}`", excerpt(extra))),
            None => Ok(input),
        }
    }
}

impl<C: fmt::Display> fmt::Display for Input<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Command(command) => command.fmt(f),
            Self::Rewind(true) => f.write_str("rewind on"),
            Self::Rewind(false) => f.write_str("rewind off"),
        }
    }
}

/// Inputs in the order of their ticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Script<C> {
    ticks: Vec<u64>,
    inputs: Vec<Input<C>>,
}

impl<C> Default for Script<C> {
    fn default() -> Self {
        Self { ticks: Vec::new(), inputs: Vec::new() }
    }
}

impl<C> Script<C> {
    pub fn at(&self, tick: u64) -> &[Input<C>] {
        let first = self.ticks.partition_point(|&at| at < tick);
        let end = self.ticks.partition_point(|&at| at <= tick);
        &self.inputs[first..end]
    }

    pub fn last_tick(&self) -> Option<u64> {
        self.ticks.last().copied()
    }

    /// How many ticks to run when nobody says.
    pub fn natural_length(&self) -> u64 {
        MAX_TICKS.min(self.last_tick().unwrap_or(0) + RUN_OUT_TICKS)
    }

    pub(crate) fn push(&mut self, tick: u64, input: Input<C>) {
        self.ticks.push(tick);
        self.inputs.push(input);
    }
}

impl<C: Word> Script<C> {
    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let code = line.split_once('#').map_or(line, |(code, _)| code).to_lowercase();
        let mut words = code.split_whitespace();
        let Some(first) = words.next() else {
            return Ok(());
        };
        let tick = read_tick(first)?;
        if let Some(last) = self.last_tick().filter(|&last| tick < last) {
            return Err(format!("tick {tick} comes after tick {last}; time only goes forward"));
        }
        self.push(tick, Input::read(words)?);
        Ok(())
    }
}

pub(crate) fn read_tick(text: &str) -> Result<u64, String> {
    text.parse()
        .ok()
        .filter(|&tick| tick <= MAX_TICKS)
        .ok_or_else(|| format!("expected a tick from 0 to {MAX_TICKS}, found `{}`", excerpt(text)))
}

/// Lines with their numbers, whichever system's line ends the text has.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let text = text.trim_start_matches('\u{feff}');
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

impl<C: Word> FromStr for Script<C> {
    type Err = LineError;

    fn from_str(text: &str) -> Result<Self, LineError> {
        let mut script = Self::default();
        for (line, content) in numbered_lines(text) {
            script.read_line(content).map_err(|problem| LineError { line, problem })?;
        }
        Ok(script)
    }
}

impl<C: fmt::Display> fmt::Display for Script<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ticks.iter().zip(&self.inputs).try_for_each(|(tick, input)| writeln!(f, "{tick} {input}"))
    }
}
