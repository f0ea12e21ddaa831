//! What an idle start page shows: the game, played by its bot.

use laberinto_rules::Timer;
use laberinto_views::keys::Prompt;
use laberinto_views::paint::{Hint, Painter};
use laberinto_views::scene::Loops;

use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::game::ViewedSession;
use crate::input::Press;

/// How long a demo lasts, unless its game ends sooner.
const LENGTH: Timer = Timer::seconds(45);

/// A game that plays itself, and is neither ranked nor saved.
pub(super) struct Demo {
    choice: Choice,
    game: ViewedSession,
    /// The time left until the start page returns.
    time: Timer,
}

impl Demo {
    /// Begins a game of `choice`, with a seed of its own.
    pub(super) fn new(mut choice: Choice, cabinet: &mut Cabinet) -> Self {
        choice.setup.seed = cabinet.fresh_seed();
        choice.lineup.people.clear();
        Self { game: ViewedSession::start(&choice), choice, time: LENGTH }
    }
}

impl Screen for Demo {
    fn press(&mut self, _press: Press, _cabinet: &mut Cabinet) -> Flow {
        Flow::Close
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        if self.time.count_down() || self.game.is_finished() {
            return Flow::Close;
        }
        let mut cues = Vec::new();
        self.game.tick(&[], &mut cues);
        for cue in cues {
            cabinet.speaker.play(self.choice.title.sounds, cue);
        }
        Flow::Stay
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        cabinet.speaker.stop_effects();
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let best_score = cabinet.scores().best(&self.choice.table_name());
        painter.spectate(|painter| self.game.draw(painter, best_score));
        painter.hint_bar(&[
            Hint(Prompt::Nothing, "demo.text"),
            Hint(Prompt::CONFIRM, "hint-back"),
        ]);
    }

    fn loops(&self) -> Loops {
        self.game.loops()
    }

    fn caption(&self) -> Option<&'static str> {
        Some("demo")
    }
}
