//! A replay that has been verified, and is ready to be watched or filmed.

use std::io::{self, Write};

use laberinto_media::picture::Canvas;
use laberinto_rules::replay::{Replay, ReplayError};

use crate::cabinet::Cabinet;
use crate::session::Session;
use crate::speaker::Cue;
use crate::{Language, Launch, Title};

/// A replay of any of the games, at one of its ticks.
pub struct Recording {
    /// The game.
    pub(crate) title: &'static Title,
    /// As it was read.
    pub(crate) replay: Replay,
    /// It, with the whole replay on its tape.
    pub(crate) session: Box<dyn Session>,
}

impl Recording {
    /// Reads a replay's file, and plays it through against its checksums.
    ///
    /// # Errors
    /// If it cannot be read, or does not go as it did.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        let replay = Replay::read(bytes)?;
        let title = Title::named(replay.game()).ok_or(ReplayError::Newer)?;
        let mode =
            title.modes().iter().find(|mode| mode.name() == replay.mode());
        Ok(Self {
            title,
            session: (mode.ok_or(ReplayError::Newer)?.load)(&replay)?,
            replay,
        })
    }

    /// How many ticks of play it has.
    pub fn ticks(&self) -> u32 {
        self.session.taped_ticks()
    }

    /// The tick that it is at.
    pub fn tick(&self) -> u32 {
        self.session.status().tick
    }

    /// Goes to `tick`, or to the end if that is sooner.
    pub fn seek(&mut self, tick: u32) {
        self.session.seek(tick);
    }

    /// Writes the present state as one line of JSON, as `laberinto sim` does.
    ///
    /// # Errors
    /// If `output` does.
    pub fn write_json(&self, output: &mut dyn Write) -> io::Result<()> {
        self.session.write_json(output)
    }

    /// Shows `frame` what a player saw, from the present tick up to `last`,
    /// once in every `stride` sixtieths of a second. It is also told the tick.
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
        let cabinet = Cabinet::new(&Launch { language, ..Launch::default() });
        let mut goes_on = true;
        while goes_on {
            goes_on =
                (0..stride.max(1)).all(|_| self.advance(last, &mut Vec::new()));
            frame(&self.session.snapshot(&cabinet, false), self.tick())?;
        }
        Ok(())
    }

    /// Lets a sixtieth of a second pass, of play or of an interlude, and adds
    /// its sounds to `cues`. Says whether there was any left before `last`.
    pub(crate) fn advance(&mut self, last: u32, cues: &mut Vec<Cue>) -> bool {
        if !self.session.is_waiting() {
            if self.tick() >= last || !self.session.play_tape() {
                return false;
            }
            self.session.react();
        }
        self.session.animate(cues);
        true
    }
}
