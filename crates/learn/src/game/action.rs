//! The actions that an agent chooses from.

use laberinto_rules::board::Direction;
use laberinto_rules::{Button, Input};
use serde::{Deserialize, Serialize};

/// One decision of an agent. Each mode has the first few, so an action has the
/// same number in every mode. The numbers and the names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Presses no key. Pac-Man keeps going, and the others stand still.
    Wait,
    /// Walks towards row 0.
    Up,
    /// Walks towards column 0.
    Left,
    /// Walks away from row 0.
    Down,
    /// Walks away from column 0.
    Right,
    /// Lays a bomb.
    Bomb,
    /// Punches the bomb ahead, or sets off the oldest remote bomb.
    Detonate,
    /// Uses a freeze capsule.
    Freeze,
    /// Uses a shield capsule.
    Shield,
    /// Arms or disarms a detonator for the next bomb.
    Detonator,
    /// Arms or disarms a mega bomb.
    Mega,
}

/// A set of actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActionSet(u16);

impl Action {
    /// Every action, in the order of their numbers.
    pub const ALL: &[Self] = &[
        Self::Wait,
        Self::Up,
        Self::Left,
        Self::Down,
        Self::Right,
        Self::Bomb,
        Self::Detonate,
        Self::Freeze,
        Self::Shield,
        Self::Detonator,
        Self::Mega,
    ];

    /// Its name in Python and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Up => "up",
            Self::Left => "left",
            Self::Down => "down",
            Self::Right => "right",
            Self::Bomb => "bomb",
            Self::Detonate => "detonate",
            Self::Freeze => "freeze",
            Self::Shield => "shield",
            Self::Detonator => "detonator",
            Self::Mega => "mega",
        }
    }

    /// The action called `name`. Letter case does not matter.
    pub fn named(name: &str) -> Option<Self> {
        let mut actions = Self::ALL.iter().copied();
        actions.find(|action| action.name().eq_ignore_ascii_case(name))
    }

    /// The action that walks in `direction`.
    pub const fn walking(direction: Direction) -> Self {
        Self::ALL[Self::Up as usize + direction as usize]
    }

    /// The direction that it holds, if any.
    pub fn direction(self) -> Option<Direction> {
        let index = (self as usize).checked_sub(Self::Up as usize)?;
        Direction::ALL.get(index).copied()
    }

    /// The button that it presses, if any.
    pub const fn button(self) -> Option<Button> {
        match self {
            Self::Bomb => Some(Button::Bomb),
            Self::Detonate => Some(Button::Detonate),
            Self::Freeze => Some(Button::Freeze),
            Self::Shield => Some(Button::Shield),
            Self::Detonator => Some(Button::Detonator),
            Self::Mega => Some(Button::Mega),
            _ => None,
        }
    }

    /// Its keys. A button goes down only in the action's first tick.
    pub fn input(self, is_first_tick: bool) -> Input {
        match (self.direction(), self.button()) {
            (Some(direction), _) => Input::NONE.holding(direction),
            (_, Some(button)) if is_first_tick => Input::NONE.pressing(button),
            _ => Input::NONE,
        }
    }
}

impl ActionSet {
    /// Whether `action` is in the set.
    pub const fn contains(self, action: Action) -> bool {
        self.0 & 1 << action as u16 != 0
    }

    /// The same set, with `action` added if `condition` holds.
    #[must_use]
    pub(crate) const fn with_if(self, action: Action, condition: bool) -> Self {
        Self(self.0 | (condition as u16) << action as u16)
    }

    /// Its actions, in the order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Action> + Clone {
        Action::ALL.iter().copied().filter(move |&it| self.contains(it))
    }
}

impl From<Action> for ActionSet {
    fn from(action: Action) -> Self {
        Self::default().with_if(action, true)
    }
}
