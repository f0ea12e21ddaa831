//! Turns the name that a player gives a level into a file name that is safe on
//! every system, and into the file's `name` key.

use laberinto_rules::board::{Grid, Size};
use laberinto_rules::level::{Draft, MixedBytes, WALL, decode};

/// The extension of a new level.
const EXTENSION: &str = "txt";
/// The file name of a level whose own name has nothing that can be used.
const FALLBACK: &str = "level";
/// The maximum length of a stem, in bytes. Most systems allow 255 in all.
const MAX_STEM_BYTES: usize = 100;
/// The maximum length of an extension.
const MAX_EXTENSION_BYTES: usize = 8;
/// The characters that some system forbids in a file name.
const FORBIDDEN: &str = r#"/\:*?"<>|"#;

/// A safe file name, in two parts.
#[derive(Clone, Debug)]
pub(crate) struct FileName {
    stem: String,
    /// The extension with its dot, or else nothing.
    extension: String,
}

impl FileName {
    /// The file name for a level that a player calls `name`.
    pub(crate) fn for_level(name: &str) -> Self {
        let (stem, extension) = split_extension(name);
        if [".txt", ".lay"].contains(&&*extension.to_lowercase()) {
            return Self::new(stem, extension);
        }
        Self::new(name, &format!(".{EXTENSION}"))
    }

    /// The safe name that is nearest to `file_name`.
    pub(crate) fn like(file_name: &str) -> Self {
        let (stem, extension) = split_extension(file_name);
        Self::new(stem, extension)
    }

    /// The name for the file called `file_name`, once its level is called
    /// `name`. It keeps its extension.
    pub(crate) fn renamed(file_name: &str, name: &str) -> Self {
        let extension = split_extension(file_name).1;
        Self::new(name.strip_suffix(extension).unwrap_or(name), extension)
    }

    /// Makes `stem` safe, and adds `extension`, which is safe already.
    fn new(stem: &str, extension: &str) -> Self {
        let allowed = stem.replace(|letter| FORBIDDEN.contains(letter), " ");
        // A dot at the start or a tilde at the end would hide the file.
        let trim = |text: &str| text.trim_matches([' ', '.', '~']).to_owned();
        let mut stem = trim(&one_line(&allowed));
        while stem.len() > MAX_STEM_BYTES {
            stem.pop();
        }
        stem = trim(&stem);
        if stem.is_empty() {
            stem = FALLBACK.to_owned();
        } else if is_device(&stem) {
            stem.insert(0, '_');
        }
        Self { stem, extension: extension.to_owned() }
    }

    /// The names to try in turn: `maze.txt`, `maze 2.txt`, `maze 3.txt`...
    pub(crate) fn candidates(&self) -> impl Iterator<Item = String> {
        let Self { stem, extension } = self;
        (1..).map(move |number: u32| match number {
            1 => format!("{stem}{extension}"),
            _ => format!("{stem} {number}{extension}"),
        })
    }
}

/// Splits `name` before its extension, which may be empty.
fn split_extension(name: &str) -> (&str, &str) {
    let is_extension = |&dot: &usize| {
        let letters = &name[dot + 1..];
        letters.len() <= MAX_EXTENSION_BYTES
            && letters.starts_with(|first: char| first.is_ascii_alphabetic())
            && letters.chars().all(|letter| letter.is_ascii_alphanumeric())
    };
    let dot = name.rfind('.').filter(|&dot| dot > 0).filter(is_extension);
    name.split_at(dot.unwrap_or(name.len()))
}

/// Whether Windows would take a file with this `stem` for a device.
fn is_device(stem: &str) -> bool {
    let first = stem.split('.').next().unwrap_or(stem);
    let first = first.trim_end().to_uppercase();
    let port = first.strip_prefix("COM").or(first.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*first)
        || port.is_some_and(|number| {
            number.chars().count() == 1 && number.chars().all(char::is_numeric)
        })
}

/// `text` with single spaces between its words, and with no character that
/// controls a terminal or the direction of writing.
pub(crate) fn one_line(text: &str) -> String {
    let directions = ['\u{202a}'..='\u{202e}', '\u{2066}'..='\u{2069}'];
    let is_gap = |letter: char| {
        letter.is_whitespace()
            || letter.is_control()
            || directions.iter().any(|range| range.contains(&letter))
    };
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// The level file `bytes`, with `name` as the value of its `name` key. The rest
/// of the text stays as it is, but is saved as UTF-8. A file that is not text
/// is returned unchanged.
pub(crate) fn with_name(bytes: &[u8], name: &str) -> Vec<u8> {
    let (text, is_malformed) = decode(bytes, MixedBytes::AreWindows1252);
    if is_malformed || text.contains('\0') {
        return bytes.to_owned();
    }
    let key = name_line(name);
    let (mut renamed, mut is_named) = (String::new(), false);
    for line in text.split_inclusive(['\r', '\n']) {
        // After the first name, the reader takes only `name =` for another.
        if name_sign(line).is_some_and(|sign| sign == '=' || !is_named) {
            let ending = line.trim_end_matches(['\r', '\n']).len();
            renamed.extend([&key, &line[ending..]]);
            is_named = true;
        } else {
            renamed.push_str(line);
        }
    }
    if !is_named {
        let ending = ["\r\n", "\r"].into_iter().find(|it| text.contains(it));
        renamed.insert_str(0, &(key + ending.unwrap_or("\n")));
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        renamed.insert(0, '\u{feff}');
    }
    renamed.into_bytes()
}

/// The line with which a clean file gives `name`, without its ending.
fn name_line(name: &str) -> String {
    let cell = Grid::from_fn(Size { width: 1, height: 1 }, |_| WALL);
    let draft = Draft { name: Some(one_line(name)), ..Draft::new(cell) };
    draft.to_string().lines().take(1).collect()
}

/// What follows the key on `line`, if that is `name`: `=`, or one of the other
/// signs that people and spreadsheets write.
fn name_sign(line: &str) -> Option<char> {
    let line = line.trim_start_matches([' ', '\t', ',', ';', '"']);
    let (key, rest) = line.split_at_checked("name".len())?;
    let rest = rest.trim_start_matches('"');
    let sign = if rest.trim_start().starts_with('=') {
        '='
    } else {
        rest.chars().next()?
    };
    // These four letters and `:` are also symbols of a board.
    let may_be_row = !line.contains(|it: char| it == ' ' || it.is_lowercase());
    let is_key = key.eq_ignore_ascii_case("name")
        && (sign == '=' || ": \t,;".contains(sign) && !may_be_row);
    is_key.then_some(sign)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(name: &FileName) -> String {
        name.candidates().next().unwrap()
    }

    #[test]
    fn any_text_becomes_a_file_name_that_every_system_allows() {
        for (name, file_name) in [
            ("La cocina de Inés", "La cocina de Inés.txt"),
            ("v1.2", "v1.2.txt"),
            ("maze.LAY", "maze.LAY"),
            ("run.exe", "run.exe.txt"),
            ("../../scores", "scores.txt"),
            (r"C:\a/b*?<c>|", "C a b c.txt"),
            ("a\n\u{1b}b\0\u{202e}c", "a b c.txt"),
            (".hidden. ", "hidden.txt"),
            ("..", "level.txt"),
            ("", "level.txt"),
            ("con", "_con.txt"),
            ("NUL .old", "_NUL .old.txt"),
            ("Com1", "_Com1.txt"),
            ("Comet", "Comet.txt"),
        ] {
            assert_eq!(first(&FileName::for_level(name)), file_name);
        }
        let long = first(&FileName::for_level(&"ñ".repeat(300)));
        assert_eq!(long, "ñ".repeat(50) + ".txt");
    }

    #[test]
    fn an_opened_or_renamed_file_keeps_its_extension() {
        assert_eq!(first(&FileName::like("maze.csv")), "maze.csv");
        assert_eq!(first(&FileName::like("maze~")), "maze");
        assert_eq!(first(&FileName::renamed("a.lay", "b")), "b.lay");
        assert_eq!(first(&FileName::renamed("a.lay", "b.lay")), "b.lay");
    }

    #[test]
    fn a_new_name_leaves_the_rest_of_the_text_as_it_was() {
        for (before, after) in [
            ("name = Old\n\n#P.# \n", "name = Año\n\n#P.# \n"),
            ("Title\r\n NAME: Old\r\n#P.#", "Title\r\nname = Año\r\n#P.#"),
            ("#P.#\nname=", "#P.#\nname = Año"),
            ("lives = 2\r\n#P.#", "name = Año\r\nlives = 2\r\n#P.#"),
            ("\u{feff}#P.#", "\u{feff}name = Año\n#P.#"),
            ("\0\0\0\0", "\0\0\0\0"),
        ] {
            assert_eq!(with_name(before.as_bytes(), "Año"), after.as_bytes());
        }
        assert_eq!(
            with_name(b"Ni\xf1o\nP", "A"),
            "name = A\nNiño\nP".as_bytes()
        );
    }

    #[test]
    fn the_reader_finds_the_new_name_and_the_same_level_however_it_was_named() {
        let legend = crate::Title::all()[0].modes()[0].legend();
        let board = "lives = 2\n#####\n#P..#\n#####\n";
        let read = |bytes: &[u8]| Draft::read(bytes, legend).unwrap();
        for key in
            ["", "name = A", "Name: A", "name A", "name,A,,", "\"name = A\""]
        {
            for name in ["Año 2", "a\nlives = 9", "x // y,", "\"\\u0041\""] {
                let text = format!("{key}\n{board}");
                let mut expected = read(text.as_bytes()).0;
                expected.name = Some(one_line(name));
                let renamed = read(&with_name(text.as_bytes(), name));
                assert_eq!(renamed, (expected, Vec::new()), "{key} {name}");
            }
        }
    }
}
