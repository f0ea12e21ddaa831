//! Hides the type of a view, so that one renderer can hold that of any mode.

use std::any::Any;

use laberinto_media::picture::Canvas;
use laberinto_rules::{Certainty, Game, PauseKind};

use crate::paint::Painter;
use crate::scene::{Bodies, Cue, Loops, Show, debug};
use crate::view::View;
use crate::{bomberman, pacman, tomjerry};

/// Creates a view of a game, or returns `None` if the game is of another mode.
type NewView = fn(&dyn Any) -> Option<Box<dyn AnyView>>;

/// The view of every mode.
const VIEWS: &[NewView] = &[
    new_view::<pacman::StandardView>,
    new_view::<pacman::ArcadeView>,
    new_view::<bomberman::StoryView>,
    new_view::<bomberman::AdventureView>,
    new_view::<bomberman::BattleView>,
    new_view::<tomjerry::ChaseView>,
];

/// Creates the view of `game`, or returns `None` if no mode has such a state.
pub(super) fn view_of(game: &dyn Any) -> Option<Box<dyn AnyView>> {
    VIEWS.iter().find_map(|new| new(game))
}

/// A [`View`] of any mode. Its methods take the game as `Any`.
pub(super) trait AnyView: Send {
    /// The tick that `game` is at.
    fn tick(&self, game: &dyn Any) -> u32;
    /// See [`View::react`].
    fn react(&mut self, game: &dyn Any, show: &mut Show);
    /// See [`View::react_online`].
    fn react_online(
        &mut self,
        game: &dyn Any,
        certainty: Certainty,
        show: &mut Show,
    );
    /// See [`View::animate`].
    fn animate(
        &mut self,
        game: &dyn Any,
        pause_began: Option<PauseKind>,
        show: &mut Show,
    );
    /// See [`View::jump`].
    fn jump(&mut self, game: &dyn Any);
    /// See [`View::pause_cue`].
    fn pause_cue(&self, game: &dyn Any, kind: PauseKind) -> Option<Cue>;
    /// See [`View::loops`].
    fn loops(&self, game: &dyn Any, pause: Option<PauseKind>) -> Loops;
    /// See [`View::bodies`].
    fn bodies(&self, game: &dyn Any) -> Bodies;
    /// See [`View::draw`].
    fn draw(&mut self, game: &dyn Any, show: &Show, painter: &mut Painter);
    /// See [`View::draw_board`].
    fn draw_board(
        &self,
        game: &dyn Any,
        is_high_contrast: bool,
    ) -> Option<Canvas>;
    /// Draws the debug view, whose readout starts with `lines`.
    fn debug(&self, game: &dyn Any, lines: Vec<String>, painter: &mut Painter);
}

impl<V: View> AnyView for V {
    fn tick(&self, game: &dyn Any) -> u32 {
        downcast::<V>(game).status().tick
    }

    fn react(&mut self, game: &dyn Any, show: &mut Show) {
        View::react(self, downcast::<V>(game), show);
    }

    fn react_online(
        &mut self,
        game: &dyn Any,
        certainty: Certainty,
        show: &mut Show,
    ) {
        View::react_online(self, downcast::<V>(game), certainty, show);
    }

    fn animate(
        &mut self,
        game: &dyn Any,
        pause_began: Option<PauseKind>,
        show: &mut Show,
    ) {
        View::animate(self, downcast::<V>(game), pause_began, show);
    }

    fn jump(&mut self, game: &dyn Any) {
        View::jump(self, downcast::<V>(game));
    }

    fn pause_cue(&self, game: &dyn Any, kind: PauseKind) -> Option<Cue> {
        <V as View>::pause_cue(downcast::<V>(game), kind)
    }

    fn loops(&self, game: &dyn Any, pause: Option<PauseKind>) -> Loops {
        View::loops(self, downcast::<V>(game), pause)
    }

    fn bodies(&self, game: &dyn Any) -> Bodies {
        <V as View>::bodies(downcast::<V>(game))
    }

    fn draw(&mut self, game: &dyn Any, show: &Show, painter: &mut Painter) {
        View::draw(self, downcast::<V>(game), show, painter);
    }

    fn draw_board(
        &self,
        game: &dyn Any,
        is_high_contrast: bool,
    ) -> Option<Canvas> {
        <V as View>::draw_board(downcast::<V>(game), is_high_contrast)
    }

    fn debug(
        &self,
        game: &dyn Any,
        mut lines: Vec<String>,
        painter: &mut Painter,
    ) {
        lines.extend(View::debug(self, downcast::<V>(game), painter));
        debug::draw_readout(painter, &lines, V::READOUT);
    }
}

/// Creates a `V` for `game`, or returns `None` if `V` shows another mode.
fn new_view<V: View>(game: &dyn Any) -> Option<Box<dyn AnyView>> {
    Some(Box::new(V::new(game.downcast_ref()?)))
}

/// Downcasts `game` to the type that `V` shows.
fn downcast<V: View>(game: &dyn Any) -> &V::Game {
    game.downcast_ref().expect("a renderer shows only the mode it was made for")
}
