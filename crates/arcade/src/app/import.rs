//! Takes in one or more files at once. Every level is added to the player's
//! own, one file is opened, and notices say what became of the others.

use std::rc::Rc;

use laberinto_views::Texts;

use super::App;
use super::contents::Contents;
use crate::catalogue::{Choice, LevelFile, Title, Verdict};

/// How many files a sentence names. It only counts the rest.
const MAX_NAMES: usize = 3;
/// How many characters of each name it shows.
const MAX_NAME_CHARS: usize = 24;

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
        let news = news(&entries, texts);
        if !news.is_empty() {
            notices.post_about_files(news.join("\n"));
        }
        for warning in warnings(&entries, texts) {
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

/// The sentences that say where the levels of `entries` are now.
fn news(entries: &[Entry], texts: &Texts) -> Vec<String> {
    let kept_for = |title: &&Title| {
        let files = list(entries, texts, |outcome| {
            matches!(outcome, Outcome::Kept { verdict, .. }
                if verdict.title.name == title.name)
        })?;
        let game = texts.get(title.name);
        Some(texts.with("imported", &[("game", &game), ("files", &files)]))
    };
    let renamed = sentence("imported.renamed", entries, texts, |outcome| {
        matches!(outcome, Outcome::Kept { is_renamed: true, .. })
    });
    let is_refused = |outcome: &Outcome| match outcome {
        Outcome::Kept { verdict, .. } => !verdict.is_playable,
        _ => false,
    };
    let refused = sentence("imported.refused", entries, texts, is_refused);
    // A single file has been opened, and has had its own message.
    let refused = refused.filter(|_| entries.len() > 1);
    Title::all()
        .iter()
        .filter_map(kept_for)
        .chain(renamed)
        .chain(refused)
        .collect()
}

/// The notices about the files of `entries` that were neither kept nor opened.
/// The first few get their whole message.
fn warnings(entries: &[Entry], texts: &Texts) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut unexplained = Vec::new();
    for entry in entries {
        match &entry.outcome {
            Outcome::NotKept(message) | Outcome::Unusable(message)
                if warnings.len() < MAX_NAMES =>
            {
                warnings.push(message.clone());
            }
            _ => unexplained.push(entry),
        }
    }
    let rest = |text, test: fn(&Outcome) -> bool| {
        sentence(text, unexplained.iter().copied(), texts, test)
    };
    let sentences = [
        rest("imported.not-kept", |it| matches!(it, Outcome::NotKept(_))),
        rest("imported.unusable", |it| matches!(it, Outcome::Unusable(_))),
        rest("imported.replays", |it| matches!(it, Outcome::Replay)),
    ];
    let sentences = Vec::from_iter(sentences.into_iter().flatten());
    warnings.extend((!sentences.is_empty()).then(|| sentences.join("\n")));
    warnings
}

/// The message called `text` about the files that pass `test`, if any does.
fn sentence<'a>(
    text: &str,
    entries: impl IntoIterator<Item = &'a Entry>,
    texts: &Texts,
    test: impl Fn(&Outcome) -> bool,
) -> Option<String> {
    Some(texts.with(text, &[("files", &list(entries, texts, test)?)]))
}

/// Names the first files that pass `test`, and counts the rest.
fn list<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    texts: &Texts,
    test: impl Fn(&Outcome) -> bool,
) -> Option<String> {
    let mut chosen = entries.into_iter().filter(|entry| test(&entry.outcome));
    let first = chosen.by_ref().take(MAX_NAMES);
    let names = Vec::from_iter(first.map(|entry| shortened(&entry.name)));
    let names = (!names.is_empty()).then(|| names.join(", "))?;
    Some(match chosen.count() {
        0 => names,
        more => {
            texts.with("imported.more", &[("files", &names), ("more", &more)])
        }
    })
}

/// `name`, without its middle if it is long. Its end tells copies apart.
fn shortened(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    if letters.len() <= MAX_NAME_CHARS {
        return name.to_owned();
    }
    let half = MAX_NAME_CHARS / 2;
    let (start, end) = (&letters[..half], &letters[letters.len() - half..]);
    start.iter().chain(&['…']).chain(end).collect()
}
