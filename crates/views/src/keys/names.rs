//! The names of keys, buttons and devices, and of what they can do.

use laberinto_rules::Button;
use laberinto_rules::board::Direction;
use serde::{Deserialize, Serialize};

/// A key, by what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Either Enter key.
    Enter,
    /// Esc.
    Escape,
    /// The space bar.
    Space,
    /// The Backspace key.
    Backspace,
    /// Tab.
    Tab,
    /// Either Shift key.
    Shift,
    /// Either Ctrl key.
    Control,
    /// F1 and up.
    Function(u8),
    /// A letter in either case, a digit or a symbol.
    Character(char),
}

/// A button, named by its position on a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadButton {
    /// Up on the d-pad.
    Up,
    /// Down on the d-pad.
    Down,
    /// Left on the d-pad.
    Left,
    /// Right on the d-pad.
    Right,
    /// The lowest face button.
    South,
    /// The right face button.
    East,
    /// The left face button.
    West,
    /// The top face button.
    North,
    /// The left shoulder button.
    L1,
    /// The right shoulder button.
    R1,
    /// The left trigger.
    L2,
    /// The right trigger.
    R2,
    /// The right one of the two middle buttons.
    Start,
    /// The left one of the two middle buttons.
    Select,
}

/// What one person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Device {
    /// The keyboard and every pad, for a person who plays alone.
    Any,
    /// The whole keyboard.
    Keyboard,
    /// The first person's keys on a shared keyboard.
    FirstHalf,
    /// The second person's keys on a shared keyboard.
    SecondHalf,
    /// The pad with this number.
    Pad(usize),
}

/// What a control does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Steers, for as long as it is held.
    Move(Direction),
    /// Presses a game button once.
    Press(Button),
    /// Steers the second of two people at one keyboard.
    SecondMove(Direction),
    /// Presses a game button once for the second person at one keyboard.
    SecondPress(Button),
    /// Runs a practice game backwards, for as long as it is held.
    Rewind,
    /// Opens or closes the pause menu.
    Pause,
    /// Opens or closes the manual.
    Manual,
    /// Opens or closes the Top 10.
    Scores,
    /// Starts the game again.
    Restart,
    /// Closes the game.
    Quit,
    /// Turns all sound off or on.
    Mute,
    /// Turns full screen on or off.
    Fullscreen,
    /// Shows or hides the debug view.
    Debug,
    /// Plays one tick of a paused game.
    Step,
}

/// What a control does in a menu. No binding changes this, so no binding can
/// lock a player out of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves the cursor, or turns a page.
    Go(Direction),
    /// Selects the item under the cursor.
    Confirm,
    /// Closes the screen.
    Back,
}
