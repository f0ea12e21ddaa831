//! The name of each action, and its default key and button.

use laberinto_rules::Button;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Key, PadButton};

/// Each action, with its name in the options file and in the texts, its default
/// key, and its default button. On a pad, actions with no button are reached
/// through the menus.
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

/// The actions, names and default keys for two people at one keyboard: the
/// first on its right, and the second on its left.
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

/// The name of `action` in the options file and in the texts.
pub(crate) fn action_name(action: Action) -> &'static str {
    let usual = ACTIONS.iter().map(|row| (row.0, row.1));
    let shared = SHARED_ACTIONS.iter().map(|row| (row.0, row.1));
    usual.chain(shared).find(|row| row.0 == action).map_or("", |row| row.1)
}
