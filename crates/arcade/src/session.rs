//! A game together with its view, behind one face for all the games.

use std::io::{self, Write};

use laberinto_rules::{
    Game, Input, NoSuchStage, Record, Report, Setup, Status,
};

use crate::paint::Painter;
use crate::scene::{self, Show};
use crate::speaker::{Cue, Loops};

/// Turns one game's states and events into pictures and sounds. It only ever
/// reads the game.
pub(crate) trait View: 'static {
    /// The rules that it shows.
    type Game: Game;
    /// What it may show between ticks of play, such as a card or a death.
    type Act: Copy;

    /// A view of a game that has just begun.
    fn new(game: &Self::Game, show: &mut Show<Self::Act>) -> Self;

    /// Answers the events of the step just played.
    fn react(&mut self, game: &Self::Game, show: &mut Show<Self::Act>);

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

/// A game being played, whichever it is.
pub(crate) trait Session {
    /// How it stands.
    fn status(&self) -> Status;

    /// What it would be ranked by.
    fn record(&self) -> Record;

    /// Plays one tick of the rules.
    fn step(&mut self, inputs: &[Input]);

    /// Has the view answer the last step.
    fn react(&mut self);

    /// Moves the animations on a tick, and adds the sounds now due to `cues`.
    fn animate(&mut self, cues: &mut Vec<Cue>);

    /// Whether an interlude keeps the rules waiting.
    fn is_waiting(&self) -> bool;

    /// Ends the interlude, if it is one that a press may end. Says if it did.
    fn skip(&mut self) -> bool;

    /// Ends every interlude, as when nobody is watching.
    fn skip_all(&mut self);

    /// What should be sounding now.
    fn loops(&self) -> Loops;

    /// Fills the whole canvas.
    fn draw(&mut self, painter: &mut Painter);

    /// Writes the state as JSON, with no line end.
    fn write_json(&self, output: &mut dyn Write) -> io::Result<()>;
}

/// Begins a game that `V` shows.
pub(crate) fn start<V: View>(
    setup: &Setup,
) -> Result<Box<dyn Session>, NoSuchStage> {
    let game = V::Game::new(setup)?;
    let mut show = Show::default();
    let view = V::new(&game, &mut show);
    Ok(Box::new(Viewed { game, seed: setup.seed, view, show }))
}

/// The one implementation of [`Session`].
struct Viewed<V: View> {
    /// The rules' state.
    game: V::Game,
    /// What it was started with.
    seed: u64,
    /// Shows it.
    view: V,
    /// The view's interludes, sparks and sounds.
    show: Show<V::Act>,
}

impl<V: View> Session for Viewed<V> {
    fn status(&self) -> Status {
        self.game.status()
    }

    fn record(&self) -> Record {
        self.game.record()
    }

    fn step(&mut self, inputs: &[Input]) {
        self.game.step(inputs);
    }

    fn react(&mut self) {
        self.view.react(&self.game, &mut self.show);
    }

    fn animate(&mut self, cues: &mut Vec<Cue>) {
        self.show.advance(cues);
    }

    fn is_waiting(&self) -> bool {
        self.show.act().is_some()
    }

    fn skip(&mut self) -> bool {
        self.show.skip()
    }

    fn skip_all(&mut self) {
        self.show.skip_all();
    }

    fn loops(&self) -> Loops {
        self.view.loops(&self.game, &self.show)
    }

    fn draw(&mut self, painter: &mut Painter) {
        self.show.effects.is_calm = painter.cabinet.options().calm;
        self.view.draw(&self.game, &self.show, painter);
        if painter.cabinet.debug {
            let mut lines = vec![
                painter
                    .texts()
                    .with("debug-tick", &[("tick", &self.status().tick)]),
                painter.texts().with("debug-seed", &[("seed", &self.seed)]),
            ];
            lines.extend(self.view.debug(&self.game, painter));
            scene::debug::draw_readout(painter, &lines);
        }
    }

    fn write_json(&self, output: &mut dyn Write) -> io::Result<()> {
        Ok(serde_json::to_writer(output, &Report::new(&self.game, self.seed))?)
    }
}
