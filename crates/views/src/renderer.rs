//! Shows a game of any mode, frame after frame.

mod any_view;

use std::any::Any;

use laberinto_media::picture::Canvas;
use laberinto_rules::{Certainty, Pause, PauseKind};

use crate::paint::{Context, Painter};
use crate::scene::{Clocks, Cue, Loops, Player, Progress, Show};
use any_view::{AnyView, view_of};

/// Everything that one frame shows of a game.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// The state of the rules.
    pub game: &'a dyn Any,
    /// The pause that keeps the game waiting, if any.
    pub pause: Option<Pause>,
    /// Who steers each player. It is empty in a replay.
    pub players: &'a [Player],
    /// Whether the game runs faster than usual.
    pub is_hurried: bool,
    /// The seed of the game, for the debug view.
    pub seed: u64,
    /// The score to beat, for a mode that shows it.
    pub best_score: u32,
}

/// The view of one game, with its sparks, its sounds and its cached scenery.
///
/// Keep it for as long as the game lasts. Call [`Renderer::follow`] after each
/// step, [`Renderer::animate`] sixty times a second, and [`Renderer::draw`]
/// whenever a frame is wanted. Each panics if it is given a game of another
/// mode.
///
/// A frame shows the last tick, unless its [`Context`] has a `phase`. Then
/// whatever moves is drawn on its way there from the tick before.
///
/// In an online game, call [`Renderer::follow_online`] in place of `follow`,
/// and [`Renderer::settle`] before `animate`.
pub struct Renderer {
    view: Box<dyn AnyView>,
    show: Show,
    /// The tick of the game that the view last saw.
    tick: u32,
    /// The speed of the game, in percent.
    speed: u32,
}

impl Renderer {
    /// Creates a renderer for `game`, or returns `None` if `game` is not the
    /// state of any mode.
    ///
    /// Give it the game at its first tick, because a view notes how the board
    /// began, such as the number of dots. It can follow any later tick.
    pub fn new(game: &dyn Any) -> Option<Self> {
        let view = view_of(game)?;
        Some(Self {
            tick: view.tick(game),
            view,
            show: Show::default(),
            speed: 100,
        })
    }

    /// Starts the sounds and effects of the step that `game` has just taken. A
    /// second call for the same step starts nothing.
    pub fn follow(&mut self, game: &dyn Any) {
        let tick = self.view.tick(game);
        if self.tick.checked_add(1) == Some(tick) {
            self.view.react(game, &mut self.show);
            self.tick = tick;
        } else {
            self.catch_up(game);
        }
    }

    /// Starts the sounds and effects of a step of an online `game`. An event
    /// is shown once: when it is predicted, or else when it is confirmed.
    ///
    /// Report each tick once as new and once as confirmed, both in order, and
    /// never a prediction that is played again. In a frame, report the
    /// confirmed steps first.
    pub fn follow_online(&mut self, game: &dyn Any, certainty: Certainty) {
        self.settle(game);
        self.view.react_online(game, certainty, &mut self.show);
    }

    /// Accepts `game` as the state that this frame of an online game shows. It
    /// may be at an earlier tick than the last one, and nothing is cleared.
    pub fn settle(&mut self, game: &dyn Any) {
        self.show.is_online = true;
        self.tick = self.view.tick(game);
    }

    /// Sets the name of the person in each seat. A bot's is empty, unless it
    /// plays for a person who has dropped out.
    pub fn set_names(&mut self, names: Vec<String>) {
        self.show.names = names;
    }

    /// Sets the speed of a game that is slowed down or sped up, in `percent`.
    /// Frames between ticks need it to move things evenly.
    pub fn set_speed(&mut self, percent: u32) {
        self.speed = percent;
    }

    /// Clears all effects and the view's other temporary state, because `game`
    /// has jumped to another tick.
    pub fn jump(&mut self, game: &dyn Any) {
        self.view.jump(game);
        self.show.clear();
        self.tick = self.view.tick(game);
    }

    /// Prepares to draw `game` for an agent, which may not have been followed.
    /// The view keeps its cached scenery, and the tick paces its animations. If
    /// it has never followed a step, the frame depends on nothing but `game`.
    pub fn show_to_agent(&mut self, game: &dyn Any) {
        self.tick = self.view.tick(game);
        self.show.clock = self.tick;
        self.show.is_for_agent = true;
    }

    /// Says whether the pictures are an agent's observations. Those may be
    /// shrunk, so a view may give up detail to keep its actors visible.
    #[doc(hidden)]
    pub fn set_observation(&mut self, is_observation: bool) {
        self.show.is_observation = is_observation;
    }

    /// Clears the sparks and popups. Call it when a pause is skipped, because
    /// they would have ended during that pause.
    pub fn clear_effects(&mut self) {
        self.show.effects = Default::default();
    }

    /// Advances the animations by one tick, and adds the sounds that are due to
    /// `cues`. `pause_began` is the pause that begins in this tick, if any.
    pub fn animate(
        &mut self,
        game: &dyn Any,
        pause_began: Option<PauseKind>,
        cues: &mut Vec<Cue>,
    ) {
        self.view.animate(game, pause_began, &mut self.show);
        self.show.advance(cues);
        cues.extend(
            pause_began.and_then(|kind| self.view.pause_cue(game, kind)),
        );
    }

    /// Sets the `progress` that a map shows, besides that of the game itself.
    pub fn set_progress(&mut self, progress: Progress) {
        self.show.progress = progress;
    }

    /// The music that should be playing, during play or during a `pause`.
    pub fn loops(&self, game: &dyn Any, pause: Option<Pause>) -> Loops {
        self.view.loops(game, pause.map(|pause| pause.kind))
    }

    /// Fills the whole canvas with `moment`.
    pub fn draw(&mut self, moment: &Moment, painter: &mut Painter) {
        self.catch_up(moment.game);
        self.measure_lag(moment.game, &painter.context);
        let show = &mut self.show;
        painter.is_online = show.is_online;
        show.pause = moment.pause;
        moment.players.clone_into(&mut show.players);
        show.is_hurried = moment.is_hurried;
        show.best_score = moment.best_score;
        show.is_high_contrast = painter.context.is_high_contrast;
        show.effects.is_calm = painter.context.is_calm;
        self.view.draw(moment.game, show, painter);
        if show.lag_tracker.is_moving() {
            painter.note_movement();
        }
        if painter.context.is_debug {
            let texts = painter.texts();
            let lines = vec![
                texts.with("debug-tick", &[("tick", &self.tick)]),
                texts.with("debug-seed", &[("seed", &moment.seed)]),
            ];
            self.view.debug(moment.game, lines, painter);
        }
    }

    /// Draws the board of `game` for a preview: its ground and its players,
    /// with no panel and no text. The picture has the board's natural size,
    /// except that a very large board is cropped round the first player.
    /// Returns `None` if the mode has no such picture.
    pub fn draw_board(
        &self,
        game: &dyn Any,
        is_high_contrast: bool,
    ) -> Option<Canvas> {
        self.view.draw_board(game, is_high_contrast)
    }

    /// Works out how far the frame of `context` is behind `game`. The debug
    /// view shows where things really are, so it never lags.
    fn measure_lag(&mut self, game: &dyn Any, context: &Context) {
        let Show { lag_tracker, clock, .. } = &mut self.show;
        let Some(phase) = context.phase.filter(|_| !context.is_debug) else {
            return lag_tracker.turn_off();
        };
        let clocks = Clocks {
            screen: context.clock,
            animation: *clock,
            game: self.tick,
        };
        lag_tracker
            .begin_frame(clocks, phase, self.speed, || self.view.bodies(game));
    }

    /// Jumps to `game`, if it is not at the tick that the view last saw.
    fn catch_up(&mut self, game: &dyn Any) {
        if self.view.tick(game) != self.tick {
            self.jump(game);
        }
    }
}
