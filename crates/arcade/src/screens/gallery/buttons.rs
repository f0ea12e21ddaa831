//! The buttons that offer what can be done with the selected card.

use laberinto_rules::board::Direction;

use super::card::{Card, Kind};
use crate::catalogue::Source;

/// Something to do with a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    /// Continues the level's saved game.
    Continue,
    /// Starts a game on the level.
    Play,
    /// Starts a game that may be rewound, and has no result.
    Practise,
    /// Opens the level in the editor.
    Edit,
    /// Shows the level's link.
    Share,
    /// Asks for another name for the player's level.
    Rename,
    /// Adds a copy of it.
    Copy,
    /// Asks whether to delete it.
    Delete,
    /// Opens the editor on a new level.
    Create,
    /// Asks for a level's code.
    Paste,
}

impl Action {
    /// The name of its button's text.
    pub(super) const fn text(self) -> &'static str {
        match self {
            Self::Continue => "continue",
            Self::Play => "hint-play",
            Self::Practise => "practice",
            Self::Edit => "gallery.edit",
            Self::Share => "gallery.share",
            Self::Rename => "gallery.rename",
            Self::Copy => "gallery.copy",
            Self::Delete => "gallery.delete",
            Self::Create => "gallery-new.button",
            Self::Paste => "gallery-paste.button",
        }
    }
}

/// The buttons of a card, with a cursor. The first is the main one.
#[derive(Default)]
pub(super) struct Buttons {
    /// The rows from the top. None is empty.
    pub(super) rows: Vec<Vec<Action>>,
    /// The row and the column of the cursor.
    cursor: (usize, usize),
}

impl Buttons {
    /// The buttons of `card`, whose level may have a saved game to continue.
    pub(super) fn of(card: &Card, can_continue: bool) -> Self {
        use Action::{Copy, Delete, Edit, Play, Practise, Rename, Share};

        let mut rows = match &card.kind {
            Kind::New => vec![vec![Action::Create]],
            Kind::Paste => vec![vec![Action::Paste]],
            Kind::Level(Source::Setup) => {
                vec![vec![Play], vec![Practise, Edit]]
            }
            Kind::Level(_) if card.is_broken() => vec![vec![Edit]],
            Kind::Level(_) => vec![vec![Play], vec![Practise, Edit, Share]],
        };
        if can_continue {
            rows[0].insert(0, Action::Continue);
        }
        if let Some(Source::File(_)) = card.source() {
            rows.push(vec![Rename, Copy, Delete]);
        }
        Self { rows, cursor: (0, 0) }
    }

    /// The action under the cursor.
    pub(super) fn current(&self) -> Action {
        self.rows[self.cursor.0][self.cursor.1]
    }

    /// Puts the cursor on the button with this `index`, in reading order.
    pub(super) fn point_at(&mut self, index: usize) {
        let rows = self.rows.iter().enumerate();
        let mut places = rows.flat_map(|(row, actions)| {
            (0..actions.len()).map(move |column| (row, column))
        });
        self.cursor = places.nth(index).unwrap_or_default();
    }

    /// Moves the cursor, wrapping around at the edges. Left and right go
    /// through all the buttons in reading order.
    pub(super) fn go(&mut self, direction: Direction) {
        let step = |place: usize, by: i32, count: usize| {
            (place as i32 + by).rem_euclid(count as i32) as usize
        };
        let ((row, column), (right, down)) = (self.cursor, direction.vector());
        if direction.is_vertical() {
            let row = step(row, down, self.rows.len());
            self.cursor = (row, column.min(self.rows[row].len() - 1));
        } else {
            let index = self.rows[..row].concat().len() + column;
            self.point_at(step(index, right, self.rows.concat().len()));
        }
    }
}
