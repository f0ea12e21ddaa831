//! Writes the name that a player gives a level into its file's `name` key.

use laberinto_rules::board::{Grid, Size};
use laberinto_rules::level::{Draft, MixedBytes, WALL, decode};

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
