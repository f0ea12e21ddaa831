//! Keeps a copy of unsaved work, and brings it back after a crash.
//!
//! The copy is in a file of its own, and never in the level's. It is deleted
//! when the level is saved, or when the player chooses to lose the changes.

use laberinto_rules::Timer;
use laberinto_rules::level::Draft;

use super::command::Command;
use super::question::Question;
use super::status::Message;
use super::workspace::Workspace;
use super::{Shared, beginning};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Source, Title};
use crate::saved::UnsavedLevel;
use crate::screens::Flow;

/// The longest that a change waits to be copied.
const DELAY: Timer = Timer::ticks(30);

/// The state of the copy of one workspace's unsaved work.
pub(super) struct Backup {
    /// The id that the copy is stored under.
    pub(super) id: u32,
    /// Whether there is a copy.
    exists: bool,
    /// The revision of the level when the copy was last brought up to date.
    revision: u64,
    /// The time left until the next copy, once the level has changed.
    timer: Timer,
    /// The work from an earlier visit that the player is being asked about.
    offered: Option<UnsavedLevel>,
}

impl Backup {
    /// No copy yet, for the workspace with this `id`.
    pub(super) const fn new(id: u32) -> Self {
        Self { id, exists: false, revision: 0, timer: DELAY, offered: None }
    }
}

impl Workspace {
    /// Advances by one tick, and copies the level if that is due.
    pub(super) fn back_up_when_due(&mut self, cabinet: &mut Cabinet) {
        let is_stale = self.backup.revision != self.history.revision();
        if is_stale && self.backup.timer.count_down() {
            self.back_up(cabinet);
        }
    }

    /// Copies the level if it has unsaved changes, or else deletes the copy.
    pub(super) fn back_up(&mut self, cabinet: &mut Cabinet) {
        let id = self.backup.id;
        let copy = self.has_changes().then(|| UnsavedLevel {
            id,
            name: self.choice.mode_name(),
            file: self.file.as_ref().and_then(|file| file.location()),
            file_text: self.file_text.clone(),
            text: self.draft().to_string(),
        });
        let (existed, exists) = (self.backup.exists, copy.is_some());
        if existed || exists {
            cabinet.set_unsaved(id, copy);
        }
        self.backup.exists = exists;
        self.backup.revision = self.history.revision();
        self.backup.timer = DELAY;
    }
}

/// Tells the player if the editor has unsaved work for `title`.
pub(in crate::screens) fn remind(title: &Title, cabinet: &mut Cabinet) {
    if !cabinet.unsaved_levels(title).is_empty() {
        cabinet.notices.post(cabinet.texts.get("editor-recovery.reminder"));
    }
}

/// A workspace with the unsaved changes to the file of `choice`, if it has any.
pub(super) fn of_file(
    choice: &Choice,
    cabinet: &mut Cabinet,
) -> Option<Workspace> {
    let Source::File(file) = &choice.source else { return None };
    let location = Some(file.location()?);
    let all = cabinet.unsaved_levels(choice.title);
    restore(all.iter().find(|own| own.file == location)?, cabinet)
}

/// Offers the newest unsaved work of the game, unless the workspace is for a
/// particular file.
pub(super) fn offer(shared: &Shared, cabinet: &mut Cabinet) -> Option<Flow> {
    let mut workspace = shared.borrow_mut();
    if workspace.file.is_some() || workspace.file_text.is_some() {
        return None;
    }
    let all = cabinet.unsaved_levels(workspace.choice.title);
    let (level, (choice, draft)) =
        all.iter().find_map(|own| Some((own, read(own)?)))?;
    let (texts, size) = (&cabinet.texts, draft.symbols.size());
    let name = draft.name.unwrap_or_else(|| texts.get("editor.untitled"));
    let about =
        format!("{}, {} × {}", choice.label(texts), size.width, size.height);
    let text = texts
        .with("editor-recovery.text", &[("name", &name), ("about", &about)]);
    workspace.backup.offered = Some(level.clone());
    let later = Command::SkipRecovered;
    let rows = vec![Command::Recover, later, Command::DeleteRecovered];
    Some(Question::ask(("editor-recovery", text), rows, later, shared, cabinet))
}

/// Follows the `answer` to an offer of unsaved work.
pub(super) fn answer(
    answer: Command,
    shared: &Shared,
    cabinet: &mut Cabinet,
) -> Flow {
    let offered = shared.borrow_mut().backup.offered.take();
    match (answer, offered) {
        (Command::Recover, Some(level)) => {
            if let Some(workspace) = restore(&level, cabinet) {
                *shared.borrow_mut() = workspace;
            }
        }
        (Command::DeleteRecovered, Some(level)) => {
            cabinet.set_unsaved(level.id, None);
        }
        _ => {}
    }
    beginning::if_new(shared, cabinet)
}

/// The mode that `level` is for, and its draft.
fn read(level: &UnsavedLevel) -> Option<(Choice, Draft)> {
    let (title, mode) = level.name.find()?;
    let (draft, _) = Draft::read(level.text.as_bytes(), mode.legend()).ok()?;
    Some((Choice::default_for(title).in_mode(mode), draft))
}

/// A workspace with the unsaved `level`. Undo leads back to what its file held.
fn restore(level: &UnsavedLevel, cabinet: &mut Cabinet) -> Option<Workspace> {
    let (choice, draft) = read(level)?;
    let saved = level.file_text.as_ref().and_then(|text| {
        Some(Draft::read(text.as_bytes(), choice.mode.legend()).ok()?.0)
    });
    let first = saved.clone().unwrap_or_else(|| draft.clone());
    let mut workspace = Workspace::new(&choice, first, cabinet);
    workspace.history.replace(draft);
    workspace.saved = saved;
    let location = level.file.as_ref();
    workspace.file = location.and_then(|own| cabinet.storage().level_at(own));
    workspace.file_text.clone_from(&level.file_text);
    let text = cabinet.texts.get("editor-recovery.restored");
    workspace.message = Some(Message::Result(text));
    // The copy gets a new id, since the window that made it may still be open.
    workspace.back_up(cabinet);
    cabinet.set_unsaved(level.id, None);
    Some(workspace)
}
