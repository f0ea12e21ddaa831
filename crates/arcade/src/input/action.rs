//! The name of each action, and its default key and button.

use laberinto_rules::Button;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Key, PadButton};

/// Each action, with its name in the options file and in the texts, its default
/// key, and its default button. On a pad, actions with no button are reached
/// through the menus.
#[rustfmt::skip]
pub(super) const ACTIONS: [(Action, &str, Key, Option<PadButton>); 20] = {
    use {Action::*, Key::Character as Char, PadButton as Pad};
    [
        (Move(Direction::Up), "up", Key::Up, Some(Pad::Up)),
        (Move(Direction::Down), "down", Key::Down, Some(Pad::Down)),
        (Move(Direction::Left), "left", Key::Left, Some(Pad::Left)),
        (Move(Direction::Right), "right", Key::Right, Some(Pad::Right)),
        (Press(Button::Bomb), "bomb", Key::Space, Some(Pad::South)),
        (Press(Button::Detonate), "detonate", Char('d'), Some(Pad::East)),
        (Press(Button::Freeze), "freeze", Char('1'), Some(Pad::West)),
        (Press(Button::Shield), "shield", Char('2'), Some(Pad::North)),
        (Press(Button::Detonator), "detonator", Char('3'), Some(Pad::L1)),
        (Press(Button::Mega), "mega", Char('4'), Some(Pad::R1)),
        (Rewind, "rewind", Key::Backspace, Some(Pad::L2)),
        (Pause, "pause", Char('p'), Some(Pad::Start)),
        (Manual, "manual", Char('h'), None),
        (Scores, "scores", Char('t'), None),
        (Restart, "restart", Char('r'), None),
        (Quit, "quit", Char('q'), None),
        (Mute, "mute", Char('m'), None),
        (Fullscreen, "fullscreen", Key::Function(11), None),
        (Debug, "debug", Key::Function(3), None),
        (Step, "step", Key::Function(4), None),
    ]
};

/// The keys that steer by default besides the arrows.
pub(super) const WASD: [(Action, Key); 4] = [
    (Action::Move(Direction::Up), Key::Character('w')),
    (Action::Move(Direction::Down), Key::Character('s')),
    (Action::Move(Direction::Left), Key::Character('a')),
    (Action::Move(Direction::Right), Key::Character('d')),
];

/// The left-hand preset. It frees D by moving Detonate to the next key.
pub(super) const LEFT_HAND: [(Action, Key); 5] = {
    let [up, down, left, right] = WASD;
    let detonate = (Action::Press(Button::Detonate), Key::Character('e'));
    [up, down, left, right, detonate]
};

/// The actions, names and default keys for two people at one keyboard: the
/// first on its right, and the second on its left.
#[rustfmt::skip]
pub(super) const SHARED_ACTIONS: [(Action, &str, Key); 12] = {
    use {Action::*, Key::Character as Char};
    [
        (Move(Direction::Up), "up", Key::Up),
        (Move(Direction::Down), "down", Key::Down),
        (Move(Direction::Left), "left", Key::Left),
        (Move(Direction::Right), "right", Key::Right),
        (Press(Button::Bomb), "bomb", Key::Enter),
        (Press(Button::Detonate), "detonate", Key::Shift),
        (SecondMove(Direction::Up), "second-up", Char('w')),
        (SecondMove(Direction::Down), "second-down", Char('s')),
        (SecondMove(Direction::Left), "second-left", Char('a')),
        (SecondMove(Direction::Right), "second-right", Char('d')),
        (SecondPress(Button::Bomb), "second-bomb", Key::Space),
        (SecondPress(Button::Detonate), "second-detonate", Char('e')),
    ]
};

/// The name of `action` in the options file and in the texts.
pub(crate) fn action_name(action: Action) -> &'static str {
    let usual = ACTIONS.iter().map(|row| (row.0, row.1));
    let shared = SHARED_ACTIONS.iter().map(|row| (row.0, row.1));
    usual.chain(shared).find(|row| row.0 == action).map_or("", |row| row.1)
}
