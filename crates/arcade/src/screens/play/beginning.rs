//! The ways into a game: a new one, or one that was saved.

use laberinto_play::Seat;
use laberinto_rules::Timer;

use super::Play;
use super::rewind::Rewind;
use super::saver::Saver;
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::game::{Recording, ViewedSession};
use crate::saved::SavedGame;

impl Play {
    /// Begins a game.
    pub(in crate::screens) fn new(
        mut choice: Choice,
        cabinet: &mut Cabinet,
    ) -> Self {
        if choice.reseeded {
            choice.setup.seed = cabinet.fresh_seed();
        }
        choice.prepare_match();
        let mut game = ViewedSession::start(&choice);
        game.session.start_tape();
        let saver = Saver::new(&choice, cabinet);
        Self::of(choice, game, saver, cabinet)
    }

    /// Continues a `saved` game from the end of its `recording`.
    pub(in crate::screens) fn continuing(
        saved: &SavedGame,
        recording: Recording,
        way_back: Option<&'static str>,
        cabinet: &mut Cabinet,
    ) -> Self {
        let Recording { title, mode, game, .. } = recording;
        let mut session = game.session.continued();
        // Whoever joined just before the game was saved is not in its replay.
        for &seat in &saved.seats.places {
            if seat == session.seats().len() {
                session.add_seat(Seat::Local);
            }
        }
        let setup = session.setup().clone();
        let choice = Choice { way_back, ..saved.choice(title, mode, setup) };
        choice.lineup.free_pads(&mut cabinet.controls);
        let game = ViewedSession::seated(session, &choice.lineup);
        let saver = Saver::continuing(saved, cabinet);
        let mut play = Self::of(choice, game, saver, cabinet);
        play.follow_lineup();
        play
    }

    /// The screen for `game`. It is saved only if it has a tape.
    pub(super) fn of(
        choice: Choice,
        mut game: ViewedSession,
        saver: Saver,
        cabinet: &Cabinet,
    ) -> Self {
        if choice.is_practice {
            game.session.keep_snapshots();
        }
        Self {
            game,
            rewind: choice.is_practice.then(Rewind::default),
            choice,
            taps: Vec::new(),
            swipe: None,
            tap_timeout: Timer::DONE,
            thumb_delay: Timer::DONE,
            is_skipping: false,
            due_hundredths: 0,
            saver,
            is_announced: false,
            own_device: cabinet.controls.last_device(),
            newcomers: Vec::new(),
        }
    }

    /// Skips the introduction, so that the board shows from the first frame.
    pub(in crate::screens) fn without_intro(mut self) -> Self {
        self.game.skip_all_pauses();
        self
    }
}
