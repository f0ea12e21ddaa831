//! The board of letters, with which a pad or a finger enters a text.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::board::Direction;
use laberinto_views::keys::Tap;
use laberinto_views::paint::{Painter, Pen};

/// The board of letters. `␣` is the space, and the empty row is for signs.
const LETTERS: [&str; 5] =
    ["ABCDEFGHIJ", "KLMNÑOPQRS", "TUVWXYZ-.␣", "", "0123456789"];
/// The number of rows on the board.
const ROWS: i32 = LETTERS.len() as i32;
/// The number of letters in each row of the board.
const COLUMNS: i32 = 10;
/// The side of each letter's square, with its gap.
const SQUARE: i32 = 22;

/// The board of letters, with a cursor.
pub(super) struct Letters {
    /// The row of signs.
    signs: &'static str,
    /// The column and the row of the cursor.
    cursor: (i32, i32),
    /// Whether the board gives lower-case letters.
    is_lower_case: bool,
}

impl Letters {
    /// A board of capitals, with this row of `signs`.
    pub(super) const fn new(signs: &'static str) -> Self {
        Self { signs, cursor: (0, 0), is_lower_case: false }
    }

    /// The letter under the cursor.
    pub(super) fn current(&self) -> char {
        self.letter_at(self.cursor)
    }

    /// Switches between capitals and lower-case letters.
    pub(super) fn switch_case(&mut self) {
        self.is_lower_case = !self.is_lower_case;
    }

    /// Puts the cursor on the letter that a tap with this `index` is on.
    pub(super) fn point_at(&mut self, index: usize) {
        self.cursor = (index as i32 % COLUMNS, index as i32 / COLUMNS);
    }

    /// Moves the cursor, wrapping around at the edges.
    pub(super) fn go(&mut self, direction: Direction) {
        let (column, row) = self.neighbour(direction);
        self.cursor = (column.rem_euclid(COLUMNS), row.rem_euclid(ROWS));
    }

    /// Whether the cursor can move in `direction` without wrapping around.
    pub(super) fn can_go(&self, direction: Direction) -> bool {
        let (column, row) = self.neighbour(direction);
        (0..COLUMNS).contains(&column) && (0..ROWS).contains(&row)
    }

    /// Draws the board with its top left corner at (`x`, `y`).
    pub(super) fn draw(&self, painter: &mut Painter, (x, y): (i32, i32)) {
        for cell in (0..ROWS)
            .flat_map(|row| (0..COLUMNS).map(move |column| (column, row)))
        {
            let square = Rect::new(
                x + cell.0 * SQUARE,
                y + cell.1 * SQUARE,
                SQUARE - 2,
                SQUARE - 2,
            );
            let is_chosen = cell == self.cursor;
            painter.spot(
                square,
                Tap::Choice((cell.1 * COLUMNS + cell.0) as usize, None),
            );
            if is_chosen {
                painter.canvas.fill_rounded(
                    square.inset(-1),
                    4,
                    palette::YELLOW,
                );
            }
            painter.canvas.fill_rounded(
                square,
                3,
                if is_chosen { palette::VIOLET } else { palette::DUSK },
            );
            let (pen, letter) =
                (Pen::LARGE.centred(), self.letter_at(cell).to_string());
            painter.record(|| pen.node(&letter).chosen(is_chosen));
            let (x, y) = (square.centre().0, square.y + 1);
            painter.canvas_only(|painter| painter.write(pen, &letter, x, y));
            if self.letter_at(cell) == ' ' {
                draw_space(painter, square);
            }
        }
    }

    /// The column and the row next to the cursor, which may be off the board.
    fn neighbour(&self, direction: Direction) -> (i32, i32) {
        let (right, down) = direction.vector();
        (self.cursor.0 + right, self.cursor.1 + down)
    }

    /// The letter at a column and row of the board.
    fn letter_at(&self, (column, row): (i32, i32)) -> char {
        let letters = match LETTERS[row as usize] {
            "" => self.signs,
            letters => letters,
        };
        match letters.chars().nth(column as usize) {
            None | Some('␣') => ' ',
            Some(letter) if self.is_lower_case => {
                letter.to_lowercase().next().unwrap_or(letter)
            }
            Some(letter) => letter,
        }
    }
}

/// Marks the `square` of the space, which would otherwise look unused.
fn draw_space(painter: &mut Painter, square: Rect) {
    for (x, y, width, height) in [(5, 11, 2, 3), (13, 11, 2, 3), (5, 14, 10, 2)]
    {
        let stroke = Rect::new(x, y, width, height).moved(square.x, square.y);
        painter.canvas.fill(stroke, palette::WHITE);
    }
}
