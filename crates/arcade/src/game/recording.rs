//! A replay that has been verified, and is ready to be watched or filmed.

use std::io::{self, Write};

use laberinto_media::picture::Canvas;
use laberinto_rules::replay::{Replay, ReplayError};
use laberinto_views::Language;
use laberinto_views::paint::Headless;
use laberinto_views::scene::Cue;

use super::{ReplayLoader, ViewedSession};
use crate::catalogue::{Mode, Title};
use crate::input::Layout;

/// A replay of any of the games, at one of its ticks.
pub struct Recording {
    pub(crate) title: &'static Title,
    pub(crate) mode: &'static Mode,
    /// The file, as it was read.
    pub(crate) replay: Replay,
    /// The game, with the whole replay on its tape.
    pub(crate) game: ViewedSession,
}

impl Recording {
    /// Parses a replay's file, and verifies all of it against its checksums.
    ///
    /// # Errors
    /// If the file is invalid, or the game differs from the recorded one.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        ReplayLoader::read(bytes)?.finish()
    }

    /// How many ticks of play it has.
    pub fn ticks(&self) -> u32 {
        self.game.session.taped_ticks()
    }

    /// The current tick.
    pub fn tick(&self) -> u32 {
        self.game.session.status().tick
    }

    /// Goes to `tick`, or to the end if that is sooner.
    pub fn seek(&mut self, tick: u32) {
        self.game.seek(tick);
    }

    /// Writes the current state as one line of JSON, as `laberinto sim` does.
    ///
    /// # Errors
    /// If writing to `output` fails.
    pub fn write_json(&self, output: &mut dyn Write) -> io::Result<()> {
        self.game.session.write_json(output)
    }

    /// Calls `frame` with the picture that a player saw and its tick, once
    /// every `stride` sixtieths of a second, from the current tick up to
    /// `last`.
    ///
    /// # Errors
    /// As soon as `frame` fails.
    pub fn film<E>(
        &mut self,
        last: u32,
        stride: u32,
        language: Language,
        mut frame: impl FnMut(&Canvas, u32) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut headless = Headless::<Layout>::new(language);
        let mut is_running = true;
        while is_running {
            for _ in 0..stride.max(1) {
                is_running = self.advance(last, &mut Vec::new());
                if !is_running {
                    break;
                }
            }
            let canvas = headless.frame(|painter| {
                painter.spectate(|painter| self.game.draw(painter, 0))
            });
            frame(canvas, self.tick())?;
        }
        Ok(())
    }

    /// Advances play or a pause by a sixtieth of a second, and adds the sounds
    /// to `cues`. Returns `false` if it had already reached `last` or the end.
    pub(crate) fn advance(&mut self, last: u32, cues: &mut Vec<Cue>) -> bool {
        let is_past_last =
            self.tick() >= last && self.game.session.pause().is_none();
        if is_past_last || self.game.is_finished() {
            return false;
        }
        self.game.tick(&[], cues);
        true
    }
}
