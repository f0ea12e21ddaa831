//! Saves the editor's level, and asks first whenever something could be lost.
//!
//! The file is read again just before it is written, because a text editor or
//! another tab may have changed it. A save also rewrites the whole file, which
//! drops any titles and comments, so the player is asked about those too.

use std::io;
use std::rc::Rc;

use laberinto_rules::level::{Draft, Legend};

use super::command::Command;
use super::loading::{read, read_text};
use super::question::Question;
use super::status::Message;
use super::workspace::Workspace;
use super::{Shared, from_dialogue};
use crate::cabinet::{Cabinet, Request};
use crate::saved::{FileName, StorageError};
use crate::screens::Flow;
use crate::screens::text_entry::TextEntry;
use crate::screens::widgets::{LEVEL_NAME, TextField};

/// Saves the level, and then closes the editor if it `must_leave`.
pub(super) fn save(
    shared: &Shared,
    must_leave: bool,
    cabinet: &mut Cabinet,
) -> Flow {
    let mut workspace = shared.borrow_mut();
    let Some(file) = workspace.file.clone() else {
        drop(workspace);
        return ask_for_name(shared, must_leave, cabinet);
    };
    let (heading, rows) = match read_text(&*file) {
        Err(error) => {
            report(&file.name(), error, cabinet);
            return Flow::Stay;
        }
        Ok(Some(now)) if workspace.file_text.as_ref() != Some(&now) => {
            ("editor-changed", vec![Command::Overwrite, Command::Reload])
        }
        // The file holds this very level, so its comments can stay.
        Ok(Some(_)) if !workspace.has_changes() => {
            workspace.tell_saved(cabinet);
            return after_save(must_leave);
        }
        Ok(Some(now))
            if has_other_text(&now, workspace.choice.mode.legend()) =>
        {
            ("editor-rewrite", vec![Command::Overwrite])
        }
        Ok(_) => return after_save(workspace.write(cabinet) && must_leave),
    };
    drop(workspace);
    let values = [("file", &file.name() as _)];
    let text = cabinet.texts.with(&format!("{heading}.text"), &values);
    let rows = [&[Command::SaveCopy], &rows[..], &[Command::Resume]].concat();
    Question::ask((heading, text), rows, Command::Resume, shared, cabinet)
}

/// Asks what to call the level, and saves it in a new file.
pub(super) fn ask_for_name(
    shared: &Shared,
    must_leave: bool,
    cabinet: &Cabinet,
) -> Flow {
    let name = shared.borrow().draft().name.clone();
    let name = name.unwrap_or_else(|| cabinet.texts.get("editor.my-level"));
    let shared = Rc::clone(shared);
    Flow::open(TextEntry {
        heading: "editor-save",
        question: "editor-save.question",
        example: None,
        field: TextField::new(&LEVEL_NAME, name),
        mistake: None,
        accept: Box::new(move |name, cabinet| {
            let name = name.trim();
            if name.is_empty() {
                return Err(cabinet.texts.get("editor-save.blank"));
            }
            let is_saved = shared.borrow_mut().write_new(name, cabinet);
            Ok(from_dialogue(after_save(is_saved && must_leave)))
        }),
    })
}

/// Closes the editor, after a question if it has unsaved changes.
pub(super) fn leave(shared: &Shared, cabinet: &Cabinet) -> Flow {
    if !shared.borrow().has_changes() {
        return Flow::Close;
    }
    let name = shared.borrow().name(&cabinet.texts);
    let text = cabinet.texts.with("editor-leave.text", &[("name", &name)]);
    let rows = vec![Command::SaveAndLeave, Command::Discard, Command::Resume];
    Question::ask(
        ("editor-leave", text),
        rows,
        Command::Resume,
        shared,
        cabinet,
    )
}

/// What the board does after a save.
const fn after_save(must_leave: bool) -> Flow {
    if must_leave { Flow::Close } else { Flow::Stay }
}

/// Whether the `text` of a level file holds more than its clean form does.
/// Spacing, case and the order of the keys do not count.
fn has_other_text(text: &str, legend: &Legend) -> bool {
    let letters = |text: &str| {
        let text = text.to_uppercase().replace('%', "#").replace(':', "=");
        let is_seen = |&letter: &char| !letter.is_whitespace() && letter != '_';
        let mut letters: Vec<char> = text.chars().filter(is_seen).collect();
        letters.sort_unstable();
        letters
    };
    let clean =
        Draft::read(text.as_bytes(), legend).map(|own| own.0.to_string());
    letters(text) != letters(&clean.unwrap_or_default())
}

/// Tells the player that the file called `name` could not be saved.
fn report(name: &str, error: io::Error, cabinet: &mut Cabinet) {
    let error = StorageError::Unsaved(name.to_owned(), error);
    cabinet.notices.post(error.describe(&cabinet.texts));
    cabinet.play_menu_sound("refuse");
}

impl Workspace {
    /// Writes the level to its file. Returns whether that worked.
    pub(super) fn write(&mut self, cabinet: &mut Cabinet) -> bool {
        let Some(file) = &self.file else { return false };
        let text = self.draft().to_string();
        let result = file.write(text.as_bytes());
        let result =
            result.map_err(|error| report(&file.name(), error, cabinet));
        result.map(|()| self.mark_saved(text, cabinet)).is_ok()
    }

    /// Calls the level `name`, and writes it to a new file, which the next
    /// saves use too. Returns whether that worked.
    fn write_new(&mut self, name: &str, cabinet: &mut Cabinet) -> bool {
        self.history.rename(name);
        let text = self.draft().to_string();
        let result =
            cabinet.add_level(self.choice.title, name, text.as_bytes());
        let Ok(file) = result.map_err(|error| report(name, error, cabinet))
        else {
            return false;
        };
        self.file = Some(file);
        self.mark_saved(text, cabinet);
        true
    }

    /// Records that the level's file now holds `text`.
    fn mark_saved(&mut self, text: String, cabinet: &mut Cabinet) {
        (self.file_text, self.saved) = (Some(text), Some(self.draft().clone()));
        self.back_up(cabinet);
        self.tell_saved(cabinet);
    }

    /// Says where the level is saved.
    fn tell_saved(&mut self, cabinet: &Cabinet) {
        let Some(file) = &self.file else { return };
        let values = [("file", &file.name() as _)];
        let text = cabinet.texts.with("editor-status.saved", &values);
        self.message = Some(Message::Result(text));
        cabinet.play_menu_sound("choose");
    }

    /// Replaces the level with what its file holds now. That can be undone.
    pub(super) fn reload(&mut self, cabinet: &mut Cabinet) {
        let Some(file) = &self.file else { return };
        if let Some((draft, text)) = read(&**file, self.choice.mode, cabinet) {
            self.file_text = Some(text);
            self.saved = Some(draft.clone());
            self.history.replace(draft);
            self.message = Some(Message::Text("editor-status.reloaded"));
        }
    }

    /// Gives up the changes, and closes the editor.
    pub(super) fn discard(&mut self) -> Flow {
        self.saved = Some(self.draft().clone());
        Flow::Close
    }

    /// Has the browser download the level as a file.
    pub(super) fn download(&self, cabinet: &mut Cabinet) {
        let name = FileName::for_level(&self.name(&cabinet.texts));
        let name = name.candidates().next().unwrap_or_default();
        let text = self.draft().to_string();
        cabinet.requests.push(Request::SaveFile { name, text });
    }
}
