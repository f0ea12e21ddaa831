//! A game played with no screens around it, as `laberinto sim` does.

use std::io::{self, Write};

use laberinto_bots::Strength;
use laberinto_media::picture::Canvas;
use laberinto_play::{Seat, Session};
use laberinto_rules::replay::Replay;
use laberinto_rules::{Input, Status};
use laberinto_views::Language;
use laberinto_views::paint::Headless;

use super::ViewedSession;
use crate::catalogue::Choice;
use crate::input::Layout;

/// Any game, in which cards, pauses and death animations take no time.
pub struct Simulation {
    game: ViewedSession,
    /// Whether the view follows every tick.
    watched: bool,
    /// The drawing resources, cached between frames.
    headless: Option<Headless<Layout>>,
}

impl Simulation {
    /// Begins the game. Only the rules run, which is fastest.
    pub fn new(choice: &Choice) -> Self {
        Self {
            game: ViewedSession::start(choice),
            watched: false,
            headless: None,
        }
    }

    /// Makes the view follow every tick, so that a [`Self::screenshot`] also
    /// has the sparks and the score popups.
    #[must_use]
    pub fn watched(self) -> Self {
        Self { watched: true, ..self }
    }

    /// Records what a [`Self::replay`] needs.
    #[must_use]
    pub fn recorded(mut self) -> Self {
        self.game.session.start_tape();
        self
    }

    /// The game so far, if it has been [`Self::recorded`] from its start.
    pub fn replay(&mut self) -> Option<Replay> {
        self.game.session.replay()
    }

    /// Plays one tick, with `inputs` for the first players. The game's own bots
    /// control the other players.
    pub fn step(&mut self, inputs: &[Input]) {
        for player in 0..self.game.session.seats().len() {
            let seat = if player < inputs.len() {
                Seat::Local
            } else {
                Seat::Bot(Strength::Strong)
            };
            self.game.session.set_seat(player, seat);
        }
        self.step_seated(inputs);
    }

    /// Gives `player` to somebody else, for [`Self::step_seated`].
    #[doc(hidden)]
    pub fn set_seat(&mut self, player: usize, seat: Seat) {
        self.game.session.set_seat(player, seat);
    }

    /// Plays one tick with the seats as they are. `inputs` are in their order.
    #[doc(hidden)]
    pub fn step_seated(&mut self, inputs: &[Input]) {
        if self.watched {
            self.game.step_without_pauses(inputs);
        } else {
            self.game.session.step(inputs);
        }
    }

    /// The game in progress.
    #[doc(hidden)]
    pub fn session(&self) -> &Session {
        &self.game.session
    }

    /// The current status of the game.
    pub fn status(&self) -> Status {
        self.game.session.status()
    }

    /// Writes the state as one line of JSON.
    ///
    /// # Errors
    /// If writing to `output` fails.
    pub fn write_json(&self, output: &mut dyn Write) -> io::Result<()> {
        self.game.session.write_json(output)
    }

    /// Draws the frame that a player would see now. The canvas and the texts
    /// are cached, so use this to draw many frames.
    #[doc(hidden)]
    pub fn draw(&mut self, language: Language) -> &Canvas {
        if self.headless.as_ref().map(Headless::language) != Some(language) {
            self.headless = None;
        }
        let headless =
            self.headless.get_or_insert_with(|| Headless::new(language));
        self.game.skip_all_pauses();
        headless.frame(|painter| self.game.draw(painter, 0))
    }

    /// A copy of the frame that a player would see now.
    pub fn screenshot(&mut self, language: Language) -> Canvas {
        self.draw(language).clone()
    }
}
