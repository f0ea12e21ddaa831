//! Takes in one or more files at once. Every level is added to the player's
//! own, one file is opened, and notices say what became of the others.

mod summary;

use std::rc::Rc;

use super::App;
use super::contents::Contents;
use crate::catalogue::{Choice, LevelFile, Verdict};

/// The files of one drop, so far. Only the contents of one are held in memory.
#[derive(Default)]
pub struct Import {
    /// The file that will be opened, and what it holds.
    best: Option<(Rc<dyn LevelFile>, Contents)>,
    /// The index of its entry in `entries`.
    best_index: usize,
    /// What became of each file.
    entries: Vec<Entry>,
}

/// What became of one file.
struct Entry {
    /// The name that it is stored under, or else the name that it came with.
    name: String,
    outcome: Outcome,
}

/// The ways in which the import of a file may end.
enum Outcome {
    /// It is among the player's levels.
    Kept {
        verdict: Verdict,
        /// Whether another level had its name.
        is_renamed: bool,
    },
    /// It is a level that could not be stored, for the reason in this message.
    NotKept(String),
    /// It is the link or the code of this level, which is still to be kept.
    Link(Box<Choice>),
    /// It is a replay.
    Replay,
    /// It is neither a level nor a replay, for the reason in this message.
    Unusable(String),
}

impl App {
    /// Adds `file` to an `import`. If it is a level, it is stored at once among
    /// those of the game that it fits best, and replaces none of them.
    #[doc(hidden)]
    pub fn import(&mut self, import: &mut Import, mut file: Rc<dyn LevelFile>) {
        let (name, texts) = (file.name(), &self.cabinet.texts);
        let contents = Contents::of(&file, self.clues(), texts);
        let outcome = match &contents {
            Contents::Replay(_) => Outcome::Replay,
            Contents::Link(choice) => Outcome::Link(choice.clone()),
            Contents::Unusable(message) => Outcome::Unusable(message.clone()),
            &Contents::Level(verdict, ref bytes) => {
                match self.cabinet.keep_level(verdict.title, &name, bytes) {
                    Ok(kept) => {
                        file = kept;
                        Outcome::Kept {
                            verdict,
                            is_renamed: file.name() != name,
                        }
                    }
                    Err(error) => Outcome::NotKept(texts.with(
                        "imported.failed",
                        &[
                            ("file", &name),
                            ("reason", &texts.describe_io(&error)),
                        ],
                    )),
                }
            }
        };
        let entry = Entry { name: file.name(), outcome };
        let best = import.best.as_ref();
        if best.is_none_or(|best| self.rank(&contents) < self.rank(&best.1)) {
            import.best = Some((file, contents));
            import.best_index = import.entries.len();
        }
        import.entries.push(entry);
    }

    /// Opens one file of `import`, and says what became of the others.
    #[doc(hidden)]
    pub fn finish_import(&mut self, import: Import) {
        let Import { best, best_index, mut entries } = import;
        let Some((file, contents)) = best else { return };
        let plays_here = self.rank(&contents) == Rank::PlaysHere;
        self.open_contents(file, contents);
        // Nothing is said twice, and nothing about what went as expected.
        let is_told = match entries[best_index].outcome {
            Outcome::Replay | Outcome::Link(_) | Outcome::Unusable(_) => true,
            Outcome::NotKept(_) => false,
            Outcome::Kept { is_renamed, .. } => {
                entries.len() == 1 && plays_here && !is_renamed
            }
        };
        if is_told {
            entries.remove(best_index);
        }
        for entry in &entries {
            if let Outcome::Link(choice) = &entry.outcome {
                self.cabinet.keep_shared(Choice::clone(choice));
            }
        }
        let (texts, notices) = (&self.cabinet.texts, &mut self.cabinet.notices);
        let news = summary::news(&entries, texts);
        if !news.is_empty() {
            notices.post_about_files(news.join("\n"));
        }
        for warning in summary::warnings(&entries, texts) {
            notices.post(warning);
        }
    }

    /// How good a file with these `contents` is as the one to open.
    fn rank(&self, contents: &Contents) -> Rank {
        match contents {
            Contents::Level(verdict, _) if !verdict.is_playable => {
                Rank::Refused
            }
            Contents::Level(verdict, _) if self.is_switch(verdict) => {
                Rank::PlaysElsewhere
            }
            Contents::Level(..) => Rank::PlaysHere,
            Contents::Link(_) => Rank::PlaysElsewhere,
            Contents::Replay(_) => Rank::Replay,
            Contents::Unusable(_) => Rank::Unusable,
        }
    }
}

/// The kinds of file, with the best one to open first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    PlaysHere,
    PlaysElsewhere,
    Replay,
    Refused,
    Unusable,
}
