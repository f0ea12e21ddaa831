//! A game played with no screens round it, as `laberinto sim` does.

use std::io::{self, Write};

use laberinto_media::picture::Canvas;
use laberinto_rules::replay::Replay;
use laberinto_rules::{Input, Status};

use crate::cabinet::Cabinet;
use crate::session::Session;
use crate::{Choice, Language, Launch};

/// Any game, in which cards, pauses and death animations take no time.
pub struct Simulation {
    /// The game.
    session: Box<dyn Session>,
    /// Whether the view follows every tick.
    watched: bool,
}

impl Simulation {
    /// Begins the game. Only the rules run, which is fastest.
    pub fn new(choice: &Choice) -> Self {
        Self { session: choice.start(), watched: false }
    }

    /// The same, but the view follows along, so that a [`Self::screenshot`]
    /// also has the sparks and the score popups.
    #[must_use]
    pub fn watched(self) -> Self {
        Self { watched: true, ..self }
    }

    /// The same, but it keeps what a [`Self::replay`] needs.
    #[must_use]
    pub fn recorded(mut self) -> Self {
        if self.status().tick == 0 {
            self.session.start_tape();
        }
        self
    }

    /// The game so far, if it has been [`Self::recorded`] from its start.
    pub fn replay(&mut self) -> Option<Replay> {
        self.session.replay()
    }

    /// Plays one tick, with `inputs` for the first players. The game's own bots
    /// steer those that have none.
    pub fn step(&mut self, inputs: &[Input]) {
        self.session.step(inputs);
        if self.watched {
            self.session.react();
            self.session.skip_all();
            self.session.animate(&mut Vec::new());
        }
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.session.status()
    }

    /// Writes the state as one line of JSON.
    ///
    /// # Errors
    /// If `output` does.
    pub fn write_json(&self, output: &mut dyn Write) -> io::Result<()> {
        self.session.write_json(output)
    }

    /// The frame that a player would see now.
    pub fn screenshot(&mut self, language: Language) -> Canvas {
        let cabinet = Cabinet::new(&Launch { language, ..Launch::default() });
        self.session.skip_all();
        self.session.snapshot(&cabinet, true)
    }
}
