//! All words on screen go through Fluent. The messages are in `assets/text`.

use std::{borrow::Cow, sync::LazyLock};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/text/en");

static MESSAGES: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // The marks that isolate arguments have no glyphs, and nothing here is written right to left.
    bundle.set_use_isolating(false);
    for file in ENGLISH.files() {
        let source = file.contents_utf8().expect("messages are UTF-8");
        let resource = FluentResource::try_new(source.into()).expect("messages are valid Fluent");
        bundle.add_resource(resource).expect("no message is defined twice");
    }
    bundle
});

#[derive(Clone, PartialEq)]
enum Argument {
    Text(String),
    Count(usize),
}

/// What a text entity says: a message, with its arguments.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Text)]
pub struct Phrase {
    message: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

impl Phrase {
    pub fn new(message: impl Into<Cow<'static, str>>) -> Self {
        Self { message: message.into(), arguments: Vec::new() }
    }

    /// Words that are not the game's own, or a bare figure, shown as they are.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::new("verbatim").with("text", text)
    }

    /// The message of this name, if there is one.
    pub fn known(message: &str) -> Option<Self> {
        MESSAGES.has_message(message).then(|| Self::new(message.to_owned()))
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.arguments.push((name, Argument::Text(value.to_string())));
        self
    }

    /// An argument that chooses between singular and plural.
    pub fn count(mut self, name: &'static str, count: usize) -> Self {
        self.arguments.push((name, Argument::Count(count)));
        self
    }

    /// A message that does not exist shows its name.
    pub fn words(&self) -> String {
        let Some(pattern) = MESSAGES.get_message(&self.message).and_then(|message| message.value()) else {
            return self.message.to_string();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Count(count) => arguments.set(*name, *count),
            }
        }
        MESSAGES.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

impl From<&'static str> for Phrase {
    fn from(message: &'static str) -> Self {
        Self::new(message)
    }
}

/// Sets a phrase in capitals.
#[derive(Component)]
pub struct Capitals;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, write_out.before(bevy::ui::UiSystems::Prepare));
}

pub(crate) fn write_out(mut texts: Query<(&Phrase, &mut Text, Has<Capitals>), Changed<Phrase>>) {
    for (phrase, mut text, capitals) in &mut texts {
        let words = phrase.words();
        text.set_if_neq(Text(if capitals { words.to_uppercase() } else { words }));
    }
}
