//! From keys to what they mean, in a game and in a menu.

mod bindings;
mod key;

use laberinto_rules::board::Direction;
use laberinto_rules::{Button, Input};

use bindings::Bindings;
pub use key::Key;

use crate::Texts;

/// What a key does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Steers, for as long as it is held.
    Move(Direction),
    /// Acts once.
    Press(Button),
    /// Opens or closes the pause menu.
    Pause,
    /// Opens or closes the manual.
    Manual,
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

/// What a key does in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Moves the cursor, or turns a page.
    Go(Direction),
    /// Takes what the cursor is on.
    Confirm,
    /// Closes the screen.
    Back,
}

/// A key going down, with both its meanings. Each screen heeds what suits it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Press {
    /// Its meaning in a game.
    pub(crate) action: Option<Action>,
    /// Its meaning in a menu.
    pub(crate) command: Option<Command>,
}

/// Keys that a screen tells the player of.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Prompt {
    /// No key: the words stand alone.
    Nothing,
    /// The key for an action.
    Action(Action),
    /// The four keys that steer.
    Steer,
    /// The four keys of the store.
    Capsules,
    /// Up and down, in a menu.
    UpDown,
    /// Left and right, in a menu.
    LeftRight,
    /// The other way to fill the display, which the host sees to.
    AltEnter,
    /// The key for [`Command::Confirm`].
    Confirm,
    /// The key for [`Command::Back`].
    Back,
}

/// The keys that are down, and what each key is for.
#[derive(Default)]
pub(crate) struct Controls {
    /// What each key is for.
    bindings: Bindings,
    /// In the order they went down.
    held: Vec<Key>,
}

impl Controls {
    /// Notes a key going down. One that was down already is no new press.
    pub(crate) fn press(&mut self, key: Key) -> Option<Press> {
        let key = key.lowered();
        if self.held.contains(&key) {
            return None;
        }
        self.held.push(key);
        let action = self.bindings.action(key);
        Some(Press { action, command: key.command() })
    }

    /// Notes a key coming up.
    pub(crate) fn release(&mut self, key: Key) {
        self.held.retain(|&held| held != key.lowered());
    }

    /// Lets go of everything, when the releases will go to another window.
    pub(crate) fn release_all(&mut self) {
        self.held.clear();
    }

    /// The directions that are held.
    pub(crate) fn steering(&self) -> Input {
        let actions =
            self.held.iter().filter_map(|&key| self.bindings.action(key));
        actions.fold(Input::NONE, |input, action| match action {
            Action::Move(direction) => input.holding(direction),
            _ => input,
        })
    }

    /// What is printed on the keys of `prompt`.
    pub(crate) fn labels(&self, prompt: Prompt, texts: &Texts) -> Vec<String> {
        use Direction::{Down, Left, Right, Up};
        let bound = |action| self.bindings.key(action);
        let keys: Vec<Key> = match prompt {
            Prompt::Action(action) => bound(action).into_iter().collect(),
            Prompt::Steer => [Left, Up, Down, Right]
                .map(Action::Move)
                .into_iter()
                .filter_map(bound)
                .collect(),
            Prompt::Capsules => [
                Button::Freeze,
                Button::Shield,
                Button::Detonator,
                Button::Mega,
            ]
            .map(Action::Press)
            .into_iter()
            .filter_map(bound)
            .collect(),
            Prompt::UpDown => vec![Key::Up, Key::Down],
            Prompt::LeftRight => vec![Key::Left, Key::Right],
            Prompt::AltEnter => {
                return vec!["Alt".to_owned(), Key::Enter.label(texts)];
            }
            Prompt::Nothing => Vec::new(),
            Prompt::Confirm => vec![Key::Enter],
            Prompt::Back => vec![Key::Escape],
        };
        keys.into_iter().map(|key| key.label(texts)).collect()
    }
}
