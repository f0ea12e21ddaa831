//! Joins a session to the renderer that watches it.

use laberinto_play::{Seat, Session};
use laberinto_rules::Input;
use laberinto_views::paint::Painter;
use laberinto_views::renderer::{Moment, Renderer};
use laberinto_views::scene::{Cue, Loops, Player, Progress};

use crate::catalogue::{Choice, Lineup};

/// A game in progress, and its picture and sound.
pub(crate) struct ViewedSession {
    /// The game. Advance it through the methods here, or the renderer will miss
    /// the events of that step.
    pub(crate) session: Session,
    renderer: Renderer,
    /// Who controls each player. It is empty in a replay.
    players: Vec<Player>,
}

impl ViewedSession {
    /// Begins a game of `choice`, with its lineup in the seats.
    pub(crate) fn start(choice: &Choice) -> Self {
        Self::seated(choice.start(), &choice.lineup)
    }

    /// Shows `session`, and puts `lineup` in its seats.
    pub(crate) fn seated(session: Session, lineup: &Lineup) -> Self {
        let mut game = Self::watch(session);
        game.seat(lineup);
        game
    }

    /// Puts `lineup` in the seats, as when somebody has joined or has changed
    /// to another pad.
    pub(crate) fn seat(&mut self, lineup: &Lineup) {
        self.players = lineup.players(self.session.seats().len());
        for (number, player) in self.players.iter().enumerate() {
            let seat = match player {
                Player::Local(_) => Seat::Local,
                Player::Remote => Seat::Remote,
                Player::Bot(_) => Seat::Bot(lineup.strength_of(number)),
            };
            self.session.set_seat(number, seat);
        }
    }

    /// Gives to an agent each seat that has a name among `names`. An agent is
    /// shown as a person at another screen is.
    pub(crate) fn seat_agents(&mut self, names: Vec<String>) {
        let seats = self.players.iter_mut().zip(&names).enumerate();
        for (number, (player, name)) in seats {
            if !name.is_empty() {
                *player = Player::Remote;
                self.session.set_seat(number, Seat::Remote);
            }
        }
        self.renderer.set_names(names);
    }

    /// Shows `session`, with no information about its players.
    pub(super) fn watch(session: Session) -> Self {
        let renderer =
            Renderer::new(session.game()).expect("every mode has a view");
        Self { session, renderer, players: Vec::new() }
    }

    /// Advances play or a pause by a sixtieth of a second, and adds the sounds
    /// to `cues`. Returns whether the game was stepped.
    pub(crate) fn tick(
        &mut self,
        inputs: &[Input],
        cues: &mut Vec<Cue>,
    ) -> bool {
        let tick = self.session.tick(inputs);
        self.renderer.follow(self.session.game());
        self.renderer.animate(self.session.game(), tick.pause_began, cues);
        tick.stepped
    }

    /// Steps the game with no pause before or after, and with no sound.
    pub(super) fn step_without_pauses(&mut self, inputs: &[Input]) {
        self.session.step(inputs);
        self.renderer.follow(self.session.game());
        self.skip_all_pauses();
        self.renderer.animate(self.session.game(), None, &mut Vec::new());
    }

    /// Ends every pause, and clears the effects that would have faded during
    /// it.
    pub(crate) fn skip_all_pauses(&mut self) {
        if self.session.skip_all_pauses() {
            self.renderer.clear_effects();
        }
    }

    /// Goes to `tick` of the tape.
    pub(crate) fn seek(&mut self, tick: u32) {
        self.session.seek(tick);
        self.renderer.jump(self.session.game());
    }

    /// Goes back by `ticks`, as one frame of a rewind.
    pub(crate) fn rewind(&mut self, ticks: u32) {
        debug_assert!(
            self.session.replayed_ticks().is_some(),
            "a rewind needs snapshots to be fast on a large board"
        );
        self.session.rewind(ticks);
        self.renderer.jump(self.session.game());
    }

    /// Whether the game has ended, and so have the pauses after its end.
    pub(crate) fn is_finished(&self) -> bool {
        self.session.has_ended() && self.session.pause().is_none()
    }

    /// Who controls each player, by seat.
    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    /// The music that should be playing.
    pub(crate) fn loops(&self) -> Loops {
        self.renderer.loops(self.session.game(), self.session.pause())
    }

    /// Sets the `progress` that a map shows.
    pub(crate) fn set_progress(&mut self, progress: Progress) {
        self.renderer.set_progress(progress);
    }

    /// Sets the speed at which the game is being played, in `percent`.
    pub(crate) fn set_speed(&mut self, percent: u32) {
        self.renderer.set_speed(percent);
    }

    /// Fills the whole canvas. A mode may show the `best_score` of its Top 10.
    pub(crate) fn draw(&mut self, painter: &mut Painter, best_score: u32) {
        let moment = Moment {
            game: self.session.game(),
            pause: self.session.pause(),
            players: &self.players,
            is_hurried: self.session.speed() > 1,
            seed: self.session.setup().seed,
            best_score,
        };
        painter.game(|painter| self.renderer.draw(&moment, painter));
    }
}
