//! What each game's module must provide to be shown.

use laberinto_bots::{Bot, Strength};
use laberinto_media::picture::Rect;
use laberinto_rules::Game;

use crate::lineup::Lineup;
use crate::paint::Painter;
use crate::scene::{Show, debug};
use crate::speaker::Loops;

/// Turns one game's states and events into pictures and sounds. It only ever
/// reads the game.
pub(crate) trait View: 'static {
    /// The rules that it shows.
    type Game: Game;
    /// What plays them in a demo.
    type Bot: Bot<Game = Self::Game> + Default;
    /// What it may show between ticks of play, such as a card or a death.
    type Act: Copy;

    /// Where the debug view lists its figures, side by side as far as they fit.
    const READOUT: Rect = debug::READOUT;

    /// A view of a game that has just begun.
    fn new(game: &Self::Game, show: &mut Show<Self::Act>) -> Self;

    /// A bot of `strength`, in a game whose bots come in several.
    fn bot(_strength: Strength) -> Self::Bot {
        Self::Bot::default()
    }

    /// Learns who plays. It is not told in a replay.
    fn seat(&mut self, _lineup: &Lineup) {}

    /// How many ticks to play in each frame: more than one when the people can
    /// only watch.
    fn haste(&self) -> u32 {
        1
    }

    /// Answers the events of the step just played.
    fn react(&mut self, game: &Self::Game, show: &mut Show<Self::Act>);

    /// The game has gone to another tick, so what it remembers no longer holds.
    fn jump(&mut self);

    /// What should be sounding now.
    fn loops(&self, game: &Self::Game, show: &Show<Self::Act>) -> Loops;

    /// Fills the whole canvas.
    fn draw(
        &mut self,
        game: &Self::Game,
        show: &Show<Self::Act>,
        painter: &mut Painter,
    );

    /// Marks cells and targets over the picture, and returns lines about the
    /// game's timers.
    fn debug(&self, game: &Self::Game, painter: &mut Painter) -> Vec<String>;
}
