//! One line of the HUD that teaches the controls a lesson at a time, and carries news.

use crate::prelude::*;

/// A lesson that is not taken up gives way to the next, so that none lingers on a classroom's screen.
const LESSON_SECONDS: f32 = 12.0;
const NEWS_SECONDS: f32 = 6.0;

/// The actions to show, and the message that says what they do.
pub type Lesson = (&'static [Action], &'static str);

#[derive(Component)]
pub struct Coach {
    lessons: &'static [Lesson],
    /// How much longer each is to be shown.
    seconds_left: Vec<f32>,
    news: Option<(Phrase, f32)>,
    /// Holds the lessons back, though not the news.
    pub hushed: bool,
}

/// The line of a lesson, or with none the line for news.
#[derive(Component)]
pub struct Line(Option<usize>);

#[derive(Component)]
pub struct News;

impl Coach {
    pub fn spawn(lessons: &'static [Lesson], parent: &mut ChildSpawnerCommands) {
        let coach = Self { lessons, seconds_left: vec![LESSON_SECONDS; lessons.len()], news: None, hushed: false };
        parent.spawn((coach, Node::default())).with_children(|coach| {
            let line = || super::panel(Node { display: Display::None, max_width: px(620), ..ui::row(10.0) });
            for (index, &(actions, words)) in lessons.iter().enumerate() {
                let words = ui::text(words, ui::BODY, paint::TEXT);
                coach.spawn((Line(Some(index)), line(), children![ui::keycap(actions), words]));
            }
            coach.spawn((Line(None), line(), children![super::readout(News, ui::STRONG, paint::USABLE)]));
        });
    }

    /// The player has done what this action does, and needs no lesson in it.
    pub fn learnt(&mut self, action: Action) {
        if let Some(index) = self.lessons.iter().position(|(actions, _)| actions.contains(&action)) {
            self.seconds_left[index] = 0.0;
        }
    }

    pub fn drop_news(&mut self) {
        self.news = None;
    }

    pub fn announce(&mut self, news: Phrase) {
        self.news = Some((news, NEWS_SECONDS));
    }
}

pub fn teach(
    mut coach: Single<&mut Coach>,
    mut lines: Query<(&Line, &mut Node)>,
    mut news: Single<&mut Phrase, With<News>>,
    time: Res<Time>,
) {
    let Coach { seconds_left, news: latest, hushed, .. } = &mut **coach;
    let shown = match (latest, seconds_left.iter_mut().enumerate().find(|(_, left)| **left > 0.0)) {
        (Some((phrase, left)), _) if *left > 0.0 => {
            news.set_if_neq(phrase.clone());
            *left -= time.delta_secs();
            Some(None)
        }
        (_, Some((lesson, left))) if !*hushed => {
            *left -= time.delta_secs();
            Some(Some(lesson))
        }
        _ => None,
    };
    for (Line(line), mut node) in &mut lines {
        ui::show(&mut node, shown == Some(*line));
    }
}
