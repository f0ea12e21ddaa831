//! A game together with its view, its bot and its tape, behind one face for
//! all the games.

use std::io::{self, Write};

use laberinto_bots::{Bot, Strength};
use laberinto_media::picture::Canvas;
use laberinto_rules::replay::{Replay, ReplayError, Tape};
use laberinto_rules::{
    Game, Input, NoSuchStage, Record, Report, Setup, Status,
};

use crate::cabinet::Cabinet;
use crate::lineup::Lineup;
use crate::paint::{Notes, Painter, SCREEN};
use crate::scene::{self, Show};
use crate::speaker::{Cue, Loops};
use crate::view::View;

/// A game being played, whichever it is.
pub(crate) trait Session {
    /// How it stands.
    fn status(&self) -> Status;

    /// What it would be ranked by.
    fn record(&self) -> Record;

    /// How many play it.
    fn players(&self) -> usize;
    /// Says who plays it.
    fn seat(&mut self, lineup: &Lineup);
    /// Plays one tick of the rules, with `inputs` for the first players and
    /// bots for the rest.
    fn step(&mut self, inputs: &[Input]);
    /// How many ticks to play in this frame.
    fn haste(&self) -> u32;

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

    /// The present frame, on a canvas of its own. It names keys only if it
    /// `is_played`.
    fn snapshot(&mut self, cabinet: &Cabinet, is_played: bool) -> Canvas {
        let mut canvas = Canvas::new(SCREEN.width, SCREEN.height);
        let notes = &mut Notes::default();
        let painter = &mut Painter::new(&mut canvas, cabinet, notes);
        if is_played {
            self.draw(painter);
        } else {
            painter.spectate(|painter| self.draw(painter));
        }
        canvas
    }

    /// Writes the state as one line of JSON.
    fn write_json(&self, output: &mut dyn Write) -> io::Result<()>;

    /// Starts a tape. It must come before the first step.
    fn start_tape(&mut self);

    /// How many ticks are on its tape.
    fn taped_ticks(&self) -> u32;

    /// Plays the tick that the tape has next. Says whether it had one.
    fn play_tape(&mut self) -> bool;

    /// Goes to a tick of the tape, with nothing in the air.
    fn seek(&mut self, tick: u32);

    /// The game up to the present tick, if it has a tape.
    fn replay(&mut self) -> Option<Replay>;
}

/// Begins a game that `V` shows.
pub(crate) fn start<V: View>(
    setup: &Setup,
) -> Result<Box<dyn Session>, NoSuchStage> {
    Ok(Viewed::<V>::boxed(V::Game::new(setup)?, setup.clone(), None))
}

/// Verifies a replay of the game that `V` shows, and puts it at its first tick.
pub(crate) fn load<V: View>(
    replay: &Replay,
) -> Result<Box<dyn Session>, ReplayError> {
    let (setup, tape) = replay.verify()?;
    Ok(Viewed::<V>::boxed(tape.seek(0), setup, Some(tape)))
}

/// The one implementation of [`Session`].
struct Viewed<V: View> {
    /// The rules' state.
    game: V::Game,
    /// What it was started from.
    setup: Setup,
    /// Its past, and in a replay its future.
    tape: Option<Tape<V::Game>>,
    /// One for each player, once any has been needed.
    bots: Vec<V::Bot>,
    /// Of those.
    strength: Strength,
    /// Of each player, in the last step.
    inputs: Vec<Input>,
    /// Shows it.
    view: V,
    /// The view's interludes, sparks and sounds.
    show: Show<V::Act>,
}

impl<V: View> Viewed<V> {
    /// Of a `game` at its first tick.
    fn boxed(
        game: V::Game,
        setup: Setup,
        tape: Option<Tape<V::Game>>,
    ) -> Box<dyn Session> {
        let mut show = Show::default();
        let view = V::new(&game, &mut show);
        Box::new(Self {
            game,
            setup,
            tape,
            bots: Vec::new(),
            strength: Lineup::default().strength,
            inputs: Vec::new(),
            view,
            show,
        })
    }
}

impl<V: View> Session for Viewed<V> {
    fn status(&self) -> Status {
        self.game.status()
    }

    fn record(&self) -> Record {
        self.game.record()
    }

    fn players(&self) -> usize {
        self.game.players()
    }

    fn seat(&mut self, lineup: &Lineup) {
        self.strength = lineup.strength;
        self.view.seat(lineup);
    }

    fn step(&mut self, inputs: &[Input]) {
        let players = self.players();
        self.inputs.clear();
        self.inputs.extend(inputs.iter().take(players));
        for player in inputs.len()..players {
            self.bots.resize_with(players, || V::bot(self.strength));
            let sight = self.game.sight_of(player);
            self.inputs.push(self.bots[player].choose(&sight));
        }
        match &mut self.tape {
            Some(tape) => tape.step(&mut self.game, &self.inputs),
            None => self.game.step(&self.inputs),
        }
    }

    fn haste(&self) -> u32 {
        self.view.haste()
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
                painter
                    .texts()
                    .with("debug-seed", &[("seed", &self.setup.seed)]),
            ];
            lines.extend(self.view.debug(&self.game, painter));
            scene::debug::draw_readout(painter, &lines, V::READOUT);
        }
    }

    fn write_json(&self, output: &mut dyn Write) -> io::Result<()> {
        let report = Report::new(&self.game, self.setup.seed);
        serde_json::to_writer(&mut *output, &report)?;
        output.write_all(b"\n")
    }

    fn start_tape(&mut self) {
        self.tape = Some(Tape::new(&self.game));
    }

    fn taped_ticks(&self) -> u32 {
        self.tape.as_ref().map_or(0, Tape::ticks)
    }

    fn play_tape(&mut self) -> bool {
        self.tape.as_ref().is_some_and(|tape| tape.play(&mut self.game))
    }

    fn seek(&mut self, tick: u32) {
        if let Some(tape) = &self.tape {
            self.game = tape.seek(tick);
            self.bots.clear();
            self.show.clear();
            self.view.jump();
        }
    }

    fn replay(&mut self) -> Option<Replay> {
        let tape = self.tape.as_mut()?;
        tape.cut(self.game.status().tick);
        Some(Replay::new(&self.setup, tape))
    }
}
