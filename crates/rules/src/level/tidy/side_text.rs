//! Recognises rows that have text on them or beside them. Such a line holds a
//! word, and so would otherwise pass for a title.

use super::title::is_title;
use crate::level::alphabet::Alphabet;
use crate::level::text::Line;
use crate::level::{FLOOR, PLAYER, Place, WALL};

/// This many walls in a run are a part of a board. It is also the least width
/// and height of a board with walls round it.
const WALL_RUN: usize = 3;
/// The most `#` that start a heading in Markdown.
const HEADING_MARKS: usize = 6;

/// Whether `text` has a run of the usual walls.
pub(super) fn has_walls(text: &str) -> bool {
    has_run(text, WALL) || has_run(text, '%')
}

/// Whether `line` starts with a row as wide as `row`, and then has text.
pub(super) fn is_row_with_note(
    line: &Line,
    row: &Line,
    alphabet: &Alphabet,
) -> bool {
    let width = row.text.trim_start().chars().count();
    note_after(line, width, alphabet).is_some()
}

/// Whether `line` looks like the wall that a board lacks next to `edge`, which
/// is its first or last row.
pub(super) fn is_missing_wall(
    line: &Line,
    edge: &Line,
    alphabet: &Alphabet,
) -> bool {
    let (text, row) = (line.text.trim_start(), edge.text.trim_start());
    let Some(wall) = edge.first() else { return false };
    let is_wall = alphabet.symbol(wall) == Some(WALL)
        || row.ends_with(wall) && !"._*+-".contains(wall);
    let is_gap = |it: char| alphabet.symbol(it) == Some(FLOOR);
    let is_closed = row.chars().all(|it| it == wall || is_gap(it))
        && 2 * row.matches(wall).count() > row.chars().count();
    let is_title = is_heading(text) && line.width() != edge.width();
    is_wall && !is_closed && !is_title && has_run(text, wall)
}

/// Where text first stands beside a row, if most of `lines` are a board with a
/// wall on top and a player.
pub(super) fn find(lines: &[Line], alphabet: &Alphabet) -> Option<Place> {
    let is_wall = |letter| alphabet.symbol(letter) == Some(WALL);
    let walls = |line: &Line| {
        line.text.trim_start().chars().take_while(|&it| is_wall(it)).count()
    };
    let top = lines.iter().position(|line| walls(line) >= WALL_RUN)?;
    let height = lines[top..].iter().take_while(|it| walls(it) > 0).count();
    let (rows, width) = (&lines[top..top + height], walls(&lines[top]));
    let has_player = |row: &Line| {
        let mut cells = row.text.trim_start().chars().take(width);
        cells.any(|it| alphabet.symbol(it) == Some(PLAYER))
    };
    let is_board = height >= WALL_RUN
        && 2 * height > lines.len()
        && rows.iter().any(has_player);
    let note = |row: &Line| {
        let note = note_after(row, width, alphabet)?;
        (!alphabet.spells(note)).then(|| row.place_of(note))
    };
    rows.iter().find_map(note).filter(|_| is_board)
}

/// The text on `line` after a row of `width` cells that ends with a wall.
fn note_after<'a>(
    line: &Line<'a>,
    width: usize,
    alphabet: &Alphabet,
) -> Option<&'a str> {
    let text = line.text.trim_start();
    let (row, note) = text.split_at(text.char_indices().nth(width)?.0);
    let is_row = width >= WALL_RUN
        && row.ends_with(|it| alphabet.symbol(it) == Some(WALL))
        && alphabet.spells(row)
        && !is_title(row, alphabet);
    // The walls of a banner such as `##### Maze #####` go on at its other end.
    let is_banner = note.ends_with(WALL) || note.starts_with(WALL);
    let is_note = note.contains(char::is_alphabetic) && !is_banner;
    (is_row && is_note).then(|| note.trim_start())
}

/// Whether `text` has [`WALL_RUN`] of `wall` together.
fn has_run(text: &str, wall: char) -> bool {
    text.contains(&wall.to_string().repeat(WALL_RUN))
}

/// Whether `text` is a heading in Markdown.
fn is_heading(text: &str) -> bool {
    let rest = text.trim_start_matches(WALL);
    (1..=HEADING_MARKS).contains(&(text.len() - rest.len()))
        && rest.starts_with(' ')
}
