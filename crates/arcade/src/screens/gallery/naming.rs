//! Asks for a new name for one of the player's levels.

use std::rc::Rc;

use crate::cabinet::Cabinet;
use crate::catalogue::LevelFile;
use crate::screens::Flow;
use crate::screens::text_entry::TextEntry;
use crate::screens::widgets::{LEVEL_NAME, TextField};

/// Opens the dialogue for the level in `file`, which is now called `name`.
pub(super) fn open(file: Rc<dyn LevelFile>, name: &str) -> Flow {
    let suggestion = without_extension(name, &*file).to_owned();
    let accept = move |name: &str, cabinet: &mut Cabinet| {
        if name.trim().is_empty() {
            return Err(cabinet.texts.get("gallery-rename.empty"));
        }
        let renamed = cabinet.rename_level(&file, name);
        let texts = &cabinet.texts;
        renamed.map(|_| Flow::Close).map_err(|error| {
            let reason = texts.describe_io(&error);
            texts.with("gallery-failure.rename", &[("reason", &reason)])
        })
    };
    Flow::open(TextEntry {
        heading: "gallery-rename",
        question: "gallery-rename.ask",
        example: None,
        field: TextField::new(&LEVEL_NAME, suggestion),
        mistake: None,
        accept: Box::new(accept),
    })
}

/// The `name` of the level in `file`. If that is only the file's name, its
/// extension is left out.
pub(super) fn without_extension<'a>(
    name: &'a str,
    file: &dyn LevelFile,
) -> &'a str {
    match name.rsplit_once('.') {
        Some((stem, _)) if name == file.name() && !stem.is_empty() => stem,
        _ => name,
    }
}
