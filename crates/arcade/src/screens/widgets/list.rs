//! A column of choices with a cursor, and an optional strip of smaller buttons.

use std::ops::Range;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Command, Tap};
use laberinto_views::paint::{Group, Painter, Pen, Region, SCREEN};

use super::row::ROW;
use super::{Row, draw_button};
use crate::cabinet::Cabinet;
use crate::input::{Control, Press};

/// How tall a button of the strip is.
const BUTTON: i32 = 16;

/// Choices of type `T`, one of them under the cursor.
pub(crate) struct List<T> {
    /// The rows from the top, then the strip from the left; at least one.
    items: Vec<T>,
    /// How many of the items are rows.
    rows: usize,
    /// An index into `items`.
    cursor: usize,
}

impl<T: Copy> List<T> {
    /// A list with the cursor on the first of `rows`.
    pub(crate) fn new(rows: Vec<T>) -> Self {
        Self { rows: rows.len(), items: rows, cursor: 0 }
    }

    /// Adds a strip of small buttons under the rows.
    pub(crate) fn with_strip(mut self, strip: &[T]) -> Self {
        self.items.extend(strip);
        self
    }

    /// What the cursor is on.
    pub(crate) fn current(&self) -> T {
        self.items[self.cursor]
    }

    /// Puts the cursor on `item`, or if that is not there, on the first.
    pub(crate) fn point_at(&mut self, item: T)
    where
        T: PartialEq,
    {
        self.cursor =
            self.items.iter().position(|&own| own == item).unwrap_or_default();
    }

    /// Whether `item` is one of the choices.
    pub(crate) fn contains(&self, item: T) -> bool
    where
        T: PartialEq,
    {
        self.items.contains(&item)
    }

    /// Whether there is more than one item to choose from.
    pub(crate) fn has_choice(&self) -> bool {
        self.items.len() > 1
    }

    /// Whether the cursor is on the strip.
    pub(crate) fn is_on_strip(&self) -> bool {
        self.cursor >= self.rows
    }

    /// Moves the cursor by `step` items, wrapping around at the ends.
    pub(crate) fn shift(&mut self, step: isize) {
        self.cursor = (self.cursor as isize + step)
            .rem_euclid(self.items.len() as isize)
            as usize;
    }

    /// How tall the rows are, in one column.
    pub(crate) fn height(&self) -> i32 {
        ROW * self.rows as i32
    }

    /// Whether a step in `direction` would wrap around an end of the list.
    fn is_at_end(&self, direction: Direction) -> bool {
        let is_last = self.cursor + 1 == self.items.len();
        match direction {
            Direction::Up => self.cursor == 0,
            Direction::Down => is_last || self.is_on_strip(),
            Direction::Left => self.cursor == self.rows,
            Direction::Right => is_last,
        }
    }

    /// Moves the cursor. A new press wraps around at the ends, and a held one
    /// stops there. Returns the current item if the press confirms it.
    pub(crate) fn press(
        &mut self,
        press: Press,
        cabinet: &Cabinet,
    ) -> Option<T> {
        let (count, strip) = (self.items.len(), self.items.len() - self.rows);
        if let Control::Pointer(Some(index)) = press.control {
            self.cursor = index.min(count - 1);
        }
        // Of only two choices, a repeat could only undo the press.
        if press.is_repeat && (count <= 2 || self.is_at_end(press.direction()?))
        {
            return None;
        }
        self.cursor = match (press.command?, self.cursor.checked_sub(self.rows))
        {
            (Command::Confirm, _) => {
                cabinet.play_menu_sound("choose");
                return Some(self.current());
            }
            (Command::Go(Direction::Up), None) if self.cursor == 0 => {
                self.rows.min(count - 1)
            }
            (Command::Go(Direction::Up), _) => {
                self.cursor.min(self.rows).saturating_sub(1)
            }
            (Command::Go(Direction::Down), None) => (self.cursor + 1) % count,
            (Command::Go(Direction::Down), Some(_)) => 0,
            (Command::Go(Direction::Left), Some(index)) => {
                self.rows + (index + strip - 1) % strip
            }
            (Command::Go(Direction::Right), Some(index)) => {
                self.rows + (index + 1) % strip
            }
            _ => return None,
        };
        cabinet.play_menu_sound("move");
        None
    }

    /// Draws the rows down from the top of `area`, using `row` to build each
    /// one.
    pub(crate) fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        row: impl Fn(T) -> Row,
    ) {
        self.draw_part(painter, area, 0..self.rows, row);
    }

    /// Draws the rows with these `indices`, where [`List::draw`] would.
    pub(crate) fn draw_part(
        &self,
        painter: &mut Painter,
        area: Rect,
        indices: Range<usize>,
        row: impl Fn(T) -> Row,
    ) {
        let rows = self.lay_out(area, 1).filter(|row| indices.contains(&row.0));
        painter.group(Group::List, |painter| {
            for (index, item, area) in rows {
                row(item).draw(painter, area, index, index == self.cursor);
            }
        });
    }

    /// The index, the item and the area of each row, when they fill this number
    /// of `columns` from the top of `area`.
    pub(crate) fn lay_out(
        &self,
        area: Rect,
        columns: usize,
    ) -> impl Iterator<Item = (usize, T, Rect)> {
        let (depth, width) =
            (self.rows.div_ceil(columns), area.width / columns as i32);
        self.items[..self.rows].iter().enumerate().map(move |(index, &item)| {
            let x = area.x + (index / depth) as i32 * width;
            let y = area.y + (index % depth) as i32 * ROW;
            (index, item, Rect::new(x, y, width, ROW))
        })
    }

    /// Draws as many rows as fit in `area`, around the cursor, and a scroll
    /// bar.
    pub(crate) fn draw_scrolling(
        &self,
        painter: &mut Painter,
        area: Rect,
        row: impl Fn(T) -> Row,
    ) {
        let shown = self.rows.min((area.height / ROW) as usize);
        let first =
            self.cursor.saturating_sub(shown / 2).min(self.rows - shown);
        let rows = self.lay_out(area.moved(0, -ROW * first as i32), 1);
        painter.group(Group::List, |painter| {
            for (index, item, line) in rows {
                let is_chosen = index == self.cursor;
                // A first tap only previews the row, and scrolls.
                let draw = |painter: &mut Painter| {
                    let row = row(item).confirming(is_chosen);
                    row.draw(painter, line, index, is_chosen);
                };
                if (first..first + shown).contains(&index) {
                    draw(painter);
                } else {
                    painter.document_only(draw);
                }
            }
        });
        if shown < self.rows {
            let share =
                |rows: usize| (rows * area.height as usize / self.rows) as i32;
            let track = Rect { x: area.right() + 2, width: 3, ..area };
            painter.canvas.fill(track, palette::DUSK);
            painter.canvas.fill(
                Rect {
                    y: track.y + share(first),
                    height: share(shown).max(2),
                    ..track
                },
                palette::LILAC,
            );
        }
    }

    /// Draws `item` as a small button in `area`, if it is one of the choices.
    /// A tap only puts the cursor on it, so the screen must act on that.
    pub(crate) fn draw_as_button(
        &self,
        painter: &mut Painter,
        item: T,
        area: Rect,
        words: &str,
    ) where
        T: PartialEq,
    {
        if let Some(index) = self.items.iter().position(|&own| own == item) {
            let tap = Tap::Choice(index, None);
            draw_button(painter, area, words, tap, index == self.cursor);
        }
    }

    /// Draws the strip across the middle of the screen, with its top at `y`.
    /// In a document, its buttons join the bar.
    pub(crate) fn draw_strip(
        &self,
        painter: &mut Painter,
        y: i32,
        row: impl Fn(T) -> Row,
    ) {
        self.draw_strip_in(painter, Rect { y, ..SCREEN }, row);
    }

    /// Draws the strip across the middle of `area`, at its top.
    pub(crate) fn draw_strip_in(
        &self,
        painter: &mut Painter,
        Rect { x, y, width: room, .. }: Rect,
        row: impl Fn(T) -> Row,
    ) {
        let words: Vec<String> = self.items[self.rows..]
            .iter()
            .map(|&item| row(item).words)
            .collect();
        let width = words
            .iter()
            .map(|words| Pen::SMALL.font().width(words))
            .max()
            .unwrap_or_default()
            + 20;
        let left = x + (room - (width + 4) * words.len() as i32 + 4) / 2;
        painter.region(Region::Bar, |painter| {
            for (index, words) in words.iter().enumerate() {
                let x = left + index as i32 * (width + 4);
                let index = self.rows + index;
                let tap = Tap::Choice(index, Some(Command::Confirm));
                let area = Rect::new(x, y, width, BUTTON);
                draw_button(painter, area, words, tap, index == self.cursor);
            }
        });
    }
}

/// The item before the one that `is_current` if `direction` is left, or else
/// the item after it, wrapping around at the ends. `items` must not be empty.
pub(crate) fn neighbour<T>(
    items: &[T],
    is_current: impl Fn(&T) -> bool,
    direction: Direction,
) -> &T {
    let index = items.iter().position(is_current).unwrap_or_default();
    let step = if direction == Direction::Left { items.len() - 1 } else { 1 };
    &items[(index + step) % items.len()]
}
