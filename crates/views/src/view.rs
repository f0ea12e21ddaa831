//! What the module of each game must provide for its modes to be shown.

use laberinto_media::picture::Rect;
use laberinto_rules::{Game, PauseKind};

use crate::paint::Painter;
use crate::scene::{Cue, Loops, Show, debug};

/// Turns the states and events of one mode into pictures and sounds. It only
/// ever reads the game.
pub(crate) trait View: Send + 'static {
    /// The rules that it shows.
    type Game: Game;

    /// Where the debug view lists its figures, side by side as far as they fit.
    const READOUT: Rect = debug::READOUT;

    /// A view of `game`.
    fn new(game: &Self::Game) -> Self;

    /// Starts the sounds and effects for the events of the last step.
    fn react(&mut self, game: &Self::Game, show: &mut Show);

    /// Forgets what it remembers, because `game` has gone to another tick.
    fn jump(&mut self, game: &Self::Game);

    /// What sounds as a pause of this `kind` begins.
    fn pause_cue(game: &Self::Game, kind: PauseKind) -> Option<Cue>;

    /// The music that should be playing, in play or in a `pause`.
    fn loops(&self, game: &Self::Game, pause: Option<PauseKind>) -> Loops;

    /// Fills the whole canvas.
    fn draw(&mut self, game: &Self::Game, show: &Show, painter: &mut Painter);

    /// Marks cells and targets over the picture, and returns lines about the
    /// game's timers.
    fn debug(&self, game: &Self::Game, painter: &mut Painter) -> Vec<String>;
}
