//! How a picture refers to the player's controls.
//!
//! A view asks for a [`Prompt`], such as the keys that steer, and draws the
//! [`KeyCap`]s that it is given. It does not know which key is bound to what.

mod names;
mod prompt;
mod track;

pub use names::{Action, Command, Device, Key, PadButton};
pub use prompt::Prompt;
pub use track::Track;

use crate::Texts;

/// Knows what is printed on the controls that the player is using.
pub trait KeyLabels {
    /// The keys or buttons of `prompt`, in the order to draw them. There are
    /// none if the player's device has no such control.
    fn caps(&self, prompt: Prompt, texts: &Texts) -> Vec<KeyCap>;

    /// Whether the player is using a touch screen, and so has no keys.
    fn is_touch(&self) -> bool {
        false
    }
}

/// The picture of one key or button.
#[derive(Clone, Debug)]
pub struct KeyCap {
    /// What is printed on it.
    pub label: String,
    /// Whether it is a pad's button, which is drawn round.
    pub is_button: bool,
    /// What a tap on the picture does, if anything.
    pub tap: Option<Tap>,
}

/// What a tap on one area of a frame does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// Puts the screen's cursor on the choice with this number, and then gives
    /// the command, if any.
    Choice(usize, Option<Command>),
    /// Gives a command, wherever the cursor is.
    Command(Command),
    /// Does an action, whichever control is bound to it.
    Action(Action),
    /// Closes one of the notices on screen, counted from 0 at the top.
    DismissNotice(usize),
    /// Takes hold of a slider, and moves it to the tap.
    Slider(Track),
    /// Begins a stroke on the level editor's board.
    Board,
    /// Presses a key.
    Key(Key),
    /// Presses a button of the pad with this number.
    Button(usize, PadButton),
}
