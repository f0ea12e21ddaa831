//! A level as a short text that holds all of it, so that no server is needed.
//!
//! A *code* is the marker `LBRNT` and then a *frame* of bytes in Base32. The
//! frame holds the game, the mode and the printed level, compressed. A *link*
//! is the address of a [`Site`] with a code in its fragment.
//!
//! Base32 is a fifth longer than Base64, but it has only capitals and digits.
//! So no chat takes a part of it for formatting, and a QR code stores it in
//! less space.
//!
//! Players keep their links, so every later release must read this format.
//! `docs/sharing.md` describes it.

mod frame;
mod search;
mod site;

use laberinto_play::Mode;
use laberinto_rules::level::{self, Level, MOST_CELLS_A_SIDE};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub use site::{Site, SiteError};

/// The letters that every code begins with.
pub const MARKER: &str = "LBRNT";
/// The longest text in which a code is looked for, in bytes.
pub const MAX_TEXT_BYTES: usize = level::MOST_BYTES;
/// A level's name is cut to this many characters.
pub const MAX_NAME_CHARS: usize = 100;
/// What stands between a site's address and the code, in a link.
const FRAGMENT: &str = "#level=";
/// The most bytes that a code unpacks to: the largest board with its line
/// ends, and room for the game, the name and the keys.
const MAX_UNPACKED_BYTES: usize =
    MOST_CELLS_A_SIDE * (MOST_CELLS_A_SIDE + 1) + 4096;
/// What the line with a printed level's name begins with.
const NAME_KEY: &str = "name = ";
/// The strongest level of compression.
const COMPRESSION: u8 = 10;

/// Why a text does not give a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It has no code.
    Missing,
    /// The code ends too soon.
    Cut,
    /// The code does not match its checksum.
    Damaged,
    /// The code has a format, a game or a mode that this release lacks.
    Newer,
    /// The text, or what the code unpacks to, is larger than any level.
    TooLarge,
    /// The code is whole, but its game cannot be played on its level.
    Unplayable,
}

/// A level, with the mode that it is played in.
#[derive(Clone, Debug)]
pub struct SharedLevel {
    /// The game and the mode.
    pub mode: &'static Mode,
    /// The level. Its name is short, and is one line of plain text.
    pub level: Level,
}

impl SharedLevel {
    /// The code for `level` in `mode`. If the level has no name of its own, it
    /// gets the `other_name`.
    pub fn encode(mode: &Mode, level: &Level, other_name: &str) -> String {
        let printed = level.to_string();
        let printed = rename(&printed, level.name().unwrap_or(other_name));
        let text = format!("{} {}\n{printed}", mode.game(), mode.name());
        pack(text.as_bytes())
    }

    /// Reads the first valid code in `text`, which may be a link, or a whole
    /// message with a link or a code in it.
    ///
    /// # Errors
    /// If it has no valid code. The error is about the most complete one.
    pub fn decode(text: &str) -> Result<Self, CodeError> {
        let compressed = search::find_payload(text)?;
        let bytes =
            decompress_to_vec_with_limit(&compressed, MAX_UNPACKED_BYTES)
                .map_err(|error| match error.status {
                    TINFLStatus::HasMoreOutput => CodeError::TooLarge,
                    _ => CodeError::Damaged,
                })?;
        let text = String::from_utf8(bytes).map_err(|_| CodeError::Damaged)?;
        let (names, printed) =
            text.split_once('\n').ok_or(CodeError::Damaged)?;
        let (game, mode) = names.split_once(' ').ok_or(CodeError::Damaged)?;
        let mode = Mode::named(game, mode).ok_or(CodeError::Newer)?;
        Ok(Self { mode, level: read_printed(printed, mode)? })
    }
}

/// The code that unpacks to `bytes`, whether or not they are a level.
pub fn pack(bytes: &[u8]) -> String {
    let frame = frame::encode(&compress_to_vec(bytes, COMPRESSION));
    format!("{MARKER}{frame}")
}

/// The `printed` form of a level without its name: its keys and its board.
pub fn without_name(printed: &str) -> &str {
    let Some(named) = printed.strip_prefix(NAME_KEY) else { return printed };
    let rest = named.split_once('\n').map_or("", |(_, rest)| rest);
    rest.strip_prefix('\n').unwrap_or(rest)
}

/// The level of `mode` whose `printed` form came in a code.
fn read_printed(printed: &str, mode: &Mode) -> Result<Level, CodeError> {
    let named = printed.strip_prefix(NAME_KEY);
    let name = named.and_then(|rest| rest.lines().next()).unwrap_or_default();
    let printed = rename(printed, name);
    let board = printed.rsplit("\n\n").next().unwrap_or_default();
    if board.lines().count() > MOST_CELLS_A_SIDE
        || board.lines().any(|row| row.len() > MOST_CELLS_A_SIDE)
    {
        return Err(CodeError::TooLarge);
    }
    // A second name would take the place of the one that was made safe.
    let lines = Vec::from_iter(printed.lines().map(str::to_owned));
    if lines.iter().skip(1).any(|line| line.starts_with(NAME_KEY)) {
        return Err(CodeError::Unplayable);
    }
    Level::from_printed(&lines, mode.legend()).ok_or(CodeError::Unplayable)
}

/// The `printed` form of a level, with a safe version of `name` as its name.
fn rename(printed: &str, name: &str) -> String {
    let (rest, name) = (without_name(printed), safe_name(name));
    if name.is_empty() {
        return rest.to_owned();
    }
    // One blank line stands between the header and the board.
    let blank = if rest.contains("\n\n") { "" } else { "\n" };
    format!("{NAME_KEY}{name}\n{blank}{rest}")
}

/// `name` cut to [`MAX_NAME_CHARS`], with no character that could break a line,
/// command a terminal or reorder the text around it.
fn safe_name(name: &str) -> String {
    let is_unsafe = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{feff}')
            || matches!(letter, '\u{2066}'..='\u{2069}')
    };
    let letters = name
        .chars()
        .map(|letter| if letter.is_whitespace() { ' ' } else { letter })
        .filter(|&letter| !is_unsafe(letter))
        .skip_while(|&letter| letter == ' ');
    String::from_iter(letters.take(MAX_NAME_CHARS)).trim_end().to_owned()
}
