//! A level that is being edited, with undo and redo.
//!
//! A change stores only what it has replaced, so a long history of a large
//! board stays small. Applying a change swaps its contents with the level's,
//! which turns it into its own opposite. So undo and redo are the same code.

use std::collections::BTreeMap;
use std::mem;

use laberinto_rules::board::Cell;
use laberinto_rules::level::Draft;

/// One step of undo or redo.
enum Change {
    /// Puts these symbols on these cells, from the last to the first.
    Cells(Vec<(Cell, char)>),
    /// Replaces the name and the keys.
    Keys(Option<String>, BTreeMap<&'static str, u32>),
    /// Replaces the whole level.
    Whole(Draft),
}

impl Change {
    /// Makes the change to `draft`, and becomes the change that undoes it.
    fn swap(&mut self, draft: &mut Draft) {
        match self {
            Self::Cells(cells) => {
                // A stroke may have painted a cell twice, so the order matters.
                cells.reverse();
                for (cell, symbol) in cells {
                    mem::swap(&mut draft.symbols[*cell], symbol);
                }
            }
            Self::Keys(name, settings) => {
                mem::swap(&mut draft.name, name);
                mem::swap(&mut draft.settings, settings);
            }
            Self::Whole(other) => mem::swap(draft, other),
        }
    }
}

/// A level, and all the changes that have been made to it.
pub(crate) struct History {
    draft: Draft,
    /// What the cells held before the stroke in progress, in painting order.
    painted: Vec<(Cell, char)>,
    /// The changes that lead back to the first level, the newest last.
    undo: Vec<Change>,
    /// The changes that have been undone, the newest last.
    redo: Vec<Change>,
    /// A number that grows whenever the level changes.
    revision: u64,
}

impl History {
    /// A history that begins with `draft`.
    pub(crate) const fn new(draft: Draft) -> Self {
        Self {
            draft,
            painted: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            revision: 0,
        }
    }

    /// The level as it is now, with any stroke in progress.
    pub(crate) const fn draft(&self) -> &Draft {
        &self.draft
    }

    /// A number that changes whenever the level does, for caches.
    pub(crate) const fn revision(&self) -> u64 {
        self.revision
    }

    /// Puts `symbol` on `cell`, as a part of the stroke in progress.
    pub(super) fn paint(&mut self, cell: Cell, symbol: char) {
        let old = mem::replace(&mut self.draft.symbols[cell], symbol);
        if old != symbol {
            self.painted.push((cell, old));
            self.revision += 1;
        }
    }

    /// Takes back the stroke in progress.
    pub(crate) fn cancel_stroke(&mut self) {
        if !self.painted.is_empty() {
            Change::Cells(mem::take(&mut self.painted)).swap(&mut self.draft);
            self.revision += 1;
        }
    }

    /// Ends the stroke in progress, which becomes one step of undo. Returns
    /// whether it has changed anything.
    pub(crate) fn finish_stroke(&mut self) -> bool {
        let cells = mem::take(&mut self.painted);
        let has_changed = !cells.is_empty();
        if has_changed {
            self.record(Change::Cells(cells));
        }
        has_changed
    }

    /// Replaces the level with `new`, as one step of undo.
    pub(crate) fn replace(&mut self, new: Draft) {
        self.finish_stroke();
        if new == self.draft {
            return;
        }
        let old = mem::replace(&mut self.draft, new);
        self.revision += 1;
        self.record(if old.symbols == self.draft.symbols {
            Change::Keys(old.name, old.settings)
        } else {
            Change::Whole(old)
        });
    }

    /// Calls the level `name`, now and at every step of its history.
    pub(crate) fn rename(&mut self, name: &str) {
        let names = self.undo.iter_mut().chain(&mut self.redo);
        let names = names.filter_map(|change| match change {
            Change::Cells(_) => None,
            Change::Keys(name, _) | Change::Whole(Draft { name, .. }) => {
                Some(name)
            }
        });
        for own in names.chain([&mut self.draft.name]) {
            *own = Some(name.to_owned());
        }
        self.revision += 1;
    }

    /// Whether there is a change to undo.
    pub(crate) const fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether there is a change to redo.
    pub(crate) const fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes back the last change. Returns whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        self.finish_stroke();
        let Some(change) = self.undo.pop() else { return false };
        self.redo.push_mut(change).swap(&mut self.draft);
        self.revision += 1;
        true
    }

    /// Makes the last undone change again. Returns whether there was one.
    pub(crate) fn redo(&mut self) -> bool {
        self.finish_stroke();
        let Some(change) = self.redo.pop() else { return false };
        self.undo.push_mut(change).swap(&mut self.draft);
        self.revision += 1;
        true
    }

    /// Adds the step that undoes a new change.
    fn record(&mut self, change: Change) {
        self.undo.push(change);
        self.redo.clear();
    }
}
