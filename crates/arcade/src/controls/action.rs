//! What a control can do in a game.

use laberinto_rules::Button;
use laberinto_rules::board::Direction;

use super::{Key, PadButton};

/// What a control does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Steers, for as long as it is held.
    Move(Direction),
    /// Acts once.
    Press(Button),
    /// Steers the second of two people at one keyboard.
    SecondMove(Direction),
    /// Acts once for that person.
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
    /// Fills the display, or stops doing so.
    Fullscreen,
    /// Shows or hides the debug view.
    Debug,
    /// Plays one tick of a paused game.
    Step,
}

/// Each action, with its name in the options file and in the texts, its usual
/// key, and its usual button. A pad reaches those without one by the menus.
#[rustfmt::skip]
pub(super) const ACTIONS: [(Action, &str, Key, Option<PadButton>); 20] = {
    use {Action::*, Key::Character as Sign, PadButton as Pad};
    [
        (Move(Direction::Up), "up", Key::Up, Some(Pad::Up)),
        (Move(Direction::Down), "down", Key::Down, Some(Pad::Down)),
        (Move(Direction::Left), "left", Key::Left, Some(Pad::Left)),
        (Move(Direction::Right), "right", Key::Right, Some(Pad::Right)),
        (Press(Button::Bomb), "bomb", Key::Space, Some(Pad::South)),
        (Press(Button::Detonate), "detonate", Sign('d'), Some(Pad::East)),
        (Press(Button::Freeze), "freeze", Sign('1'), Some(Pad::West)),
        (Press(Button::Shield), "shield", Sign('2'), Some(Pad::North)),
        (Press(Button::Detonator), "detonator", Sign('3'), Some(Pad::L1)),
        (Press(Button::Mega), "mega", Sign('4'), Some(Pad::R1)),
        (Rewind, "rewind", Key::Backspace, Some(Pad::L2)),
        (Pause, "pause", Sign('p'), Some(Pad::Start)),
        (Manual, "manual", Sign('h'), None),
        (Scores, "scores", Sign('t'), None),
        (Restart, "restart", Sign('r'), None),
        (Quit, "quit", Sign('q'), None),
        (Mute, "mute", Sign('m'), None),
        (Fullscreen, "fullscreen", Key::Function(11), None),
        (Debug, "debug", Key::Function(3), None),
        (Step, "step", Key::Function(4), None),
    ]
};

/// The same for two people at one keyboard: the first on its right, and the
/// second on its left.
#[rustfmt::skip]
pub(super) const SHARED_ACTIONS: [(Action, &str, Key); 12] = {
    use {Action::*, Key::Character as Sign};
    [
        (Move(Direction::Up), "up", Key::Up),
        (Move(Direction::Down), "down", Key::Down),
        (Move(Direction::Left), "left", Key::Left),
        (Move(Direction::Right), "right", Key::Right),
        (Press(Button::Bomb), "bomb", Key::Enter),
        (Press(Button::Detonate), "detonate", Key::Shift),
        (SecondMove(Direction::Up), "second-up", Sign('w')),
        (SecondMove(Direction::Down), "second-down", Sign('s')),
        (SecondMove(Direction::Left), "second-left", Sign('a')),
        (SecondMove(Direction::Right), "second-right", Sign('d')),
        (SecondPress(Button::Bomb), "second-bomb", Key::Space),
        (SecondPress(Button::Detonate), "second-detonate", Sign('e')),
    ]
};

impl Action {
    /// Its name in the options file and in the texts.
    pub(crate) fn name(self) -> &'static str {
        let usual = ACTIONS.iter().map(|row| (row.0, row.1));
        let shared = SHARED_ACTIONS.iter().map(|row| (row.0, row.1));
        usual.chain(shared).find(|row| row.0 == self).map_or("", |row| row.1)
    }
}
