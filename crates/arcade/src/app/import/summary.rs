//! Writes the notices that say what became of the files of an import.

use laberinto_views::Texts;

use super::{Entry, Outcome};
use crate::catalogue::Title;

/// How many files a sentence names. It only counts the rest.
const MAX_NAMES: usize = 3;
/// How many characters of each name it shows.
const MAX_NAME_CHARS: usize = 24;

/// The sentences that say where the levels of `entries` are now.
pub(super) fn news(entries: &[Entry], texts: &Texts) -> Vec<String> {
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
pub(super) fn warnings(entries: &[Entry], texts: &Texts) -> Vec<String> {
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
