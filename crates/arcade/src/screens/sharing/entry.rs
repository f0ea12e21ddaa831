//! The dialogues in which a level's code, or the site for links, is entered.

use laberinto_net::sharing::{MAX_TEXT_BYTES, Site};

use super::offer;
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::online::{describe_code_error, describe_site_error};
use crate::screens::Flow;
use crate::screens::text_entry::TextEntry;
use crate::screens::widgets::{Paste, Row, TextField, TextKind};

/// A text that is usually pasted, and so may have anything in it.
const PASTED: TextKind = TextKind {
    signs: ":/#=_~[]%@",
    paste: Paste::Finishes,
    filter: |text, character| {
        // One byte too many is kept, so that the text is refused as too long.
        let has_room = text.len() <= MAX_TEXT_BYTES;
        has_room.then_some(if character.is_control() { ' ' } else { character })
    },
};

/// Asks for the link or the code of a level, and opens it. A code names its own
/// game and mode.
pub(crate) fn enter_code(cabinet: &Cabinet) -> Flow {
    cabinet.play_menu_sound("page");
    Flow::open(TextEntry {
        heading: "sharing.enter",
        question: "sharing.enter-ask",
        example: Some("sharing.enter-example"),
        field: TextField::new(&PASTED, String::new()),
        mistake: None,
        accept: Box::new(|text, cabinet| {
            let choice = Choice::from_code(text)
                .map_err(|error| describe_code_error(error, &cabinet.texts))?;
            let choice = cabinet.keep_shared(choice);
            Ok(offer::show(choice, false, cabinet).after_dialogue())
        }),
    })
}

/// The row of the options that shows the site that links lead to.
pub(crate) fn site_row(cabinet: &Cabinet) -> Row {
    let row = Row::new(cabinet.texts.get("site"));
    let Some(site) = cabinet.site().map(|site| site.to_string()) else {
        return row.with_value(cabinet.texts.get("site.none"));
    };
    let short = site.split_once("://").map_or(&*site, |(_, rest)| rest);
    row.with_note(short.trim_end_matches('/').to_owned())
}

/// Asks for the site that links lead to, and saves it. An empty text removes
/// it.
pub(crate) fn ask_for_site(cabinet: &Cabinet) -> Flow {
    let old = cabinet.site().map(|site| site.to_string());
    Flow::open(TextEntry {
        heading: "site",
        question: "site.ask",
        example: Some("site.example"),
        field: TextField::new(&PASTED, old.unwrap_or_default()),
        mistake: None,
        accept: Box::new(|text, cabinet| {
            let text = Some(text.trim()).filter(|text| !text.is_empty());
            let site = text
                .map(Site::parse)
                .transpose()
                .map_err(|error| describe_site_error(error, &cabinet.texts))?;
            cabinet.set_site(site.as_ref());
            Ok(Flow::Close)
        }),
    })
}
