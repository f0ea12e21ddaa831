//! Turns the name that a player gives a level into a file name that is safe on
//! every system.

use super::one_line;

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
}
