//! A column of choices with a cursor.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Direction;

use super::{Painter, Pen};
use crate::assets::ART;
use crate::cabinet::Cabinet;
use crate::controls::{Action, Command, Press, Prompt};

/// How one choice looks.
pub(crate) struct Row {
    /// What it is called.
    words: String,
    /// The action whose key takes it at once.
    key: Option<Action>,
}

impl Row {
    /// Only words.
    pub(crate) fn new(words: String) -> Self {
        Self { words, key: None }
    }

    /// With the key of `action` beside them.
    pub(crate) fn keyed(self, action: Action) -> Self {
        Self { key: Some(action), ..self }
    }
}

/// Choices of type `T`, one of them under the cursor.
pub(crate) struct List<T> {
    /// From the top; at least one.
    items: Vec<T>,
    /// A place in `items`.
    cursor: usize,
}

impl<T: Copy> List<T> {
    /// How tall each row is.
    pub(crate) const ROW: i32 = 19;

    /// With the cursor on the first of `items`.
    pub(crate) fn new(items: Vec<T>) -> Self {
        Self { items, cursor: 0 }
    }

    /// What the cursor is on.
    pub(crate) fn current(&self) -> T {
        self.items[self.cursor]
    }

    /// How tall it is.
    pub(crate) fn height(&self) -> i32 {
        Self::ROW * self.items.len() as i32
    }

    /// Moves the cursor, round the ends. Returns the choice, if it is taken.
    pub(crate) fn press(
        &mut self,
        press: Press,
        cabinet: &Cabinet,
    ) -> Option<T> {
        let count = self.items.len();
        let step = match press.command? {
            Command::Go(Direction::Up) => count - 1,
            Command::Go(Direction::Down) => 1,
            Command::Confirm => {
                cabinet.chirp("choose");
                return Some(self.current());
            }
            _ => return None,
        };
        self.cursor = (self.cursor + step) % count;
        cabinet.chirp("move");
        None
    }

    /// Draws the rows down from the top of `area`, each with its `label`.
    pub(crate) fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        label: impl Fn(T) -> Row,
    ) {
        for (place, &item) in self.items.iter().enumerate() {
            let row = Rect {
                y: area.y + place as i32 * Self::ROW,
                height: Self::ROW,
                ..area
            };
            let mut pen = Pen::LARGE.centred().coloured(palette::STEEL);
            if place == self.cursor {
                pen = pen.coloured(palette::WHITE);
                painter.canvas.fill_rounded(row, 3, palette::VIOLET);
                let cursor = ART.looped("cursor", painter.cabinet.clock / 8);
                painter.canvas.draw(
                    cursor,
                    row.x + 4,
                    row.y + (Self::ROW - cursor.height()) / 2,
                );
            }
            let Row { words, key } = label(item);
            painter.write(pen, &words, row.centre().0, row.y);
            if let Some(key) = key.map(Prompt::Action) {
                painter.keys(
                    key,
                    row.right() - 3 - painter.keys_width(key),
                    row.y + 3,
                );
            }
        }
    }
}
