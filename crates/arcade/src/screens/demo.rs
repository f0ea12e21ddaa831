//! What an idle start page shows: the game, played by its bot.

use laberinto_rules::{Outcome, Timer};

use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::controls::{Press, Prompt};
use crate::paint::{Hint, Painter};
use crate::session::Session;
use crate::speaker::Loops;
use crate::{Choice, Title};

/// How long a demo lasts, unless its game ends sooner.
const LENGTH: Timer = Timer::seconds(45);

/// A game that plays itself, earns nothing and is not kept.
pub(super) struct Demo {
    /// Which.
    title: &'static Title,
    /// It, with its bot.
    session: Box<dyn Session>,
    /// Until the start page comes back.
    time: Timer,
}

impl Demo {
    /// Begins a game of `choice`, with a seed of its own.
    pub(super) fn new(mut choice: Choice, cabinet: &mut Cabinet) -> Self {
        choice.setup.seed = cabinet.fresh_seed();
        choice.lineup.people.clear();
        Self { title: choice.title, session: choice.start(), time: LENGTH }
    }
}

impl Screen for Demo {
    fn press(&mut self, _press: Press, _cabinet: &mut Cabinet) -> Flow {
        Flow::Close
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        let is_over = self.session.status().outcome != Outcome::Playing;
        if self.time.count_down() || is_over && !self.session.is_waiting() {
            return Flow::Close;
        }
        if !self.session.is_waiting() {
            self.session.step(&[]);
            self.session.react();
        }
        let mut cues = Vec::new();
        self.session.animate(&mut cues);
        cues.into_iter()
            .for_each(|cue| cabinet.speaker.play(self.title.sounds, cue));
        Flow::Stay
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        cabinet.speaker.mixer().stop_effects();
    }

    fn moves(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter) {
        painter.spectate(|painter| self.session.draw(painter));
        painter.hint_bar(&[&[
            Hint(Prompt::Nothing, "demo.text"),
            Hint(Prompt::CONFIRM, "hint-back"),
        ]]);
    }

    fn loops(&self) -> Loops {
        self.session.loops()
    }

    fn caption(&self) -> Option<&'static str> {
        Some("demo")
    }
}
