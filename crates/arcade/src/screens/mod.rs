//! The screens, and the contract between one and the stack that holds it.

pub(crate) mod confirm;
mod demo;
pub(crate) mod editor;
mod ending;
mod entrance;
mod exits;
mod flow;
mod gallery;
mod joining;
mod level_label;
mod loading;
mod lobby;
mod manual;
mod map;
mod menu;
mod name_entry;
pub(crate) mod online;
mod opening;
mod options;
mod pause;
mod play;
mod rebinding;
mod rematch;
mod saved_game;
pub(crate) mod sharing;
mod standby;
mod start;
pub(crate) mod switch_game;
mod table;
mod text_entry;
mod top_ten;
mod viewer;
pub(crate) mod widgets;

use laberinto_rules::replay::Replay;
use laberinto_views::keys::Track;
use laberinto_views::keys::{Action, Command};
use laberinto_views::paint::Painter;
use laberinto_views::scene::Loops;

pub(crate) use entrance::{Entrance, enter};
pub(crate) use flow::{Answer, Flow};
pub(crate) use loading::{Purpose, replay_screen};
pub(crate) use menu::Menu;
pub(crate) use play::AgentPlay;
pub(crate) use start::StartPage;
pub(crate) use viewer::Viewer;

use crate::cabinet::{Cabinet, Download};
use crate::catalogue::{Choice, Source, Title};
use crate::input::{Control, Layout, PointerEvent, Press, Shortcut};

/// A screen or an overlay. Only the top one gets keys and ticks.
pub(crate) trait Screen {
    /// Handles a press of a key, a button or the pointer.
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow;

    /// Fills the canvas, or if it is an overlay, draws over what is there.
    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet);

    /// Whether `press` repeats while its control is held. This is asked again
    /// before each repeat. By default, only up and down repeat, and not in a
    /// game.
    fn repeats(&self, press: Press) -> bool {
        press.is_vertical() && !self.is_game()
    }

    /// Handles a click or a drag of the slider on `track`, at the column `x`.
    fn slide(&mut self, _track: Track, _x: i32, _cabinet: &mut Cabinet) {}

    /// Called when the pointer moves. The frame is redrawn only if the screen
    /// is animating.
    fn hover(&mut self) {}

    /// Whether it is the level editor's board, which is drawn on.
    fn is_editor(&self) -> bool {
        false
    }

    /// Follows the mouse or a finger, on a screen that is drawn on. Returns
    /// whether the picture has changed.
    fn point(&mut self, _event: PointerEvent, _cabinet: &mut Cabinet) -> bool {
        false
    }

    /// Handles a shortcut such as Ctrl+Z, on a screen that is drawn on.
    fn shortcut(
        &mut self,
        _shortcut: Shortcut,
        _cabinet: &mut Cabinet,
    ) -> Flow {
        Flow::Stay
    }

    /// Advances by one tick, a sixtieth of a second.
    fn tick(&mut self, _cabinet: &mut Cabinet) -> Flow {
        Flow::Stay
    }

    /// Whether it keeps a connection, and so needs [`Screen::communicate`].
    fn is_online(&self) -> bool {
        false
    }

    /// Lets its connection advance by one tick, even under other screens. While
    /// the program `is_seen`, that happens sixty times a second.
    fn communicate(
        &mut self,
        _is_seen: bool,
        _cabinet: &mut Cabinet,
    ) -> Change {
        Change::None
    }

    /// Handles a level that the player opens while this screen is online.
    fn open_level(&mut self, _source: Source, _cabinet: &mut Cabinet) {}

    /// Whether its next tick may change its picture. Animations that only
    /// follow [`Painter::beat`] do not count.
    fn is_animating(&self) -> bool {
        false
    }

    /// Called when the screen has just been put on top of the stack.
    fn open(&mut self, _cabinet: &mut Cabinet) -> Flow {
        Flow::Stay
    }

    /// Called when another screen is about to open over this one.
    fn cover(&mut self, _cabinet: &mut Cabinet) {}

    /// Called when the screen above closes with an answer. By default, this
    /// screen closes too and passes the answer down.
    fn answer(&mut self, answer: Answer, _cabinet: &mut Cabinet) -> Flow {
        Flow::Answer(answer)
    }

    /// Called when the screen above closes with no answer.
    fn come_back(&mut self, _cabinet: &mut Cabinet) {}

    /// Called when the screen is removed from the stack, for any reason. This
    /// is its last chance to save anything.
    fn close(&mut self, _cabinet: &mut Cabinet) {}

    /// Called when `flow`, which the screen did not ask for, is about to close
    /// it. Returns what to do instead.
    fn before_leaving(&mut self, flow: Flow, _cabinet: &mut Cabinet) -> Flow {
        flow
    }

    /// Handles a typed character.
    fn type_letter(&mut self, _letter: char, _cabinet: &mut Cabinet) {}

    /// Replaces all that has been typed with `text`.
    fn set_text(&mut self, _text: &str, _cabinet: &mut Cabinet) {}

    /// Handles `text` that is pasted while the screen takes text.
    fn paste(&mut self, text: &str, cabinet: &mut Cabinet) -> Flow {
        self.set_text(text.trim(), cabinet);
        Flow::Stay
    }

    /// Called when play is interrupted, as when the window loses the focus.
    fn interrupt(&mut self, _cabinet: &mut Cabinet) -> Flow {
        Flow::Stay
    }

    /// Handles a browser's Back. Unlike Esc, it must lead out of the screens if
    /// it is repeated. By default, it is a click on the hint for going back.
    fn go_back(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.press(Press::pointing(None, Some(Command::Back)), cabinet)
    }

    /// Plays one tick of its game, even though the screen is not on top.
    fn single_step(&mut self, _cabinet: &mut Cabinet) {}

    /// The replay so far of the game that is played or watched on this screen.
    fn replay(&mut self) -> Option<Replay> {
        None
    }

    /// The replay that this screen is about, if it is about one. By default,
    /// that is the game played or watched on it.
    fn download(&mut self, _cabinet: &Cabinet) -> Option<Download> {
        self.replay().map(Download::Shown)
    }

    /// The id under which the game on this screen is saved.
    fn saved_game_id(&self) -> Option<u32> {
        None
    }

    /// The music and ambience to play. It is not called on an overlay.
    fn loops(&self) -> Loops {
        Loops::default()
    }

    /// Whether the screen under it shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether this overlay lets the music of the game under it continue.
    fn lets_music_play(&self) -> bool {
        false
    }

    /// Whether it gets `control` even if that is a global shortcut, such as M.
    fn claims(&self, _control: Control, _layout: &Layout) -> bool {
        false
    }

    /// Whether the `control` that is bound to `action` does something else on
    /// this screen, or nothing. If so, the action gets no hint. By default, the
    /// keys that work a menu do only that.
    fn blocks(
        &self,
        _action: Action,
        control: Control,
        layout: &Layout,
    ) -> bool {
        control.command().is_some() || self.claims(control, layout)
    }

    /// Whether it accepts typed text.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether a game is played on it, whose music an overlay should pause.
    fn is_game(&self) -> bool {
        false
    }

    /// Whether it follows the end of a game. It takes no presses that were
    /// meant for the screen before it, and passes none to the screen after it.
    fn is_after_game(&self) -> bool {
        false
    }

    /// Whether it only waits for a replay to load. Another replay replaces it.
    fn is_loading(&self) -> bool {
        false
    }

    /// The game that this screen belongs to, if it is a start page or a replay.
    fn title(&self) -> Option<&'static Title> {
        None
    }

    /// The choice that is being played or is selected on this screen.
    fn choice(&self) -> Option<&Choice> {
        None
    }

    /// The name of the text that says where the player is.
    fn caption(&self) -> Option<&'static str> {
        None
    }
}

/// What a tick of a screen's connection has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// Nothing that can be seen.
    None,
    /// The picture.
    Picture,
    /// So much that the screens over it must close.
    Everything,
}
