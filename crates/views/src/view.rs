//! What the module of each game must provide for its modes to be shown.

use laberinto_media::picture::{Canvas, Rect};
use laberinto_rules::{Certainty, Game, PauseKind};

use crate::paint::Painter;
use crate::scene::{Bodies, Cue, Loops, Show, debug};

/// Turns the states and events of one mode into pictures and sounds. It only
/// ever reads the game.
pub(crate) trait View: Send + 'static {
    /// The rules that it shows.
    type Game: Game;

    /// Where the debug view lists its values, side by side as far as they fit.
    const READOUT: Rect = debug::READOUT;

    /// Creates a view of `game`.
    fn new(game: &Self::Game) -> Self;

    /// Starts the sounds and effects for the events of the last step.
    fn react(&mut self, game: &Self::Game, show: &mut Show);

    /// Like [`View::react`], for a step of an online game. A mode that is not
    /// played online shows only what is confirmed.
    fn react_online(
        &mut self,
        game: &Self::Game,
        certainty: Certainty,
        show: &mut Show,
    ) {
        if certainty.is_confirmed() {
            self.react(game, show);
        }
    }

    /// Advances what the view animates by itself, in play and in pauses alike.
    /// `pause_began` is the pause that begins in this tick, if any.
    fn animate(
        &mut self,
        _game: &Self::Game,
        _pause_began: Option<PauseKind>,
        _show: &mut Show,
    ) {
    }

    /// Resets the view's temporary state, because `game` has jumped to another
    /// tick.
    fn jump(&mut self, game: &Self::Game);

    /// The sound to play when a pause of this `kind` begins.
    fn pause_cue(game: &Self::Game, kind: PauseKind) -> Option<Cue>;

    /// The music that should be playing, during play or during a `pause`.
    fn loops(&self, game: &Self::Game, pause: Option<PauseKind>) -> Loops;

    /// The bodies that a frame between two ticks may show on their way.
    fn bodies(game: &Self::Game) -> Bodies;

    /// Fills the whole canvas.
    fn draw(&mut self, game: &Self::Game, show: &Show, painter: &mut Painter);

    /// Draws the board alone, at its natural size, or returns `None` if the
    /// mode has no such picture.
    fn draw_board(
        _game: &Self::Game,
        _is_high_contrast: bool,
    ) -> Option<Canvas> {
        None
    }

    /// Marks cells and targets over the picture, and returns lines about the
    /// game's timers.
    fn debug(&self, game: &Self::Game, painter: &mut Painter) -> Vec<String>;
}
