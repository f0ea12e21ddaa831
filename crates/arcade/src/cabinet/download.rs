//! The replay that a screen offers for download, and the name of its file.

use laberinto_rules::replay::Replay;

use super::Cabinet;
use crate::catalogue::{Mode, Title};
use crate::saved::{Entry, SavedReplay};

/// A file's name and its contents.
type File = (String, Vec<u8>);

/// Which replay a screen is about.
pub(crate) enum Download {
    /// The game that is being played or watched.
    Shown(Replay),
    /// An entry of a Top 10, with its place counted from 0.
    Ranked(usize, Entry),
    /// The last game of one mode.
    LastOfMode(&'static Title, &'static Mode),
    /// The last game of a title, in any of its modes.
    LastOfGame(&'static Title),
}

impl Download {
    /// The replay's file. If there is none, a notice says why.
    pub(crate) fn file(self, cabinet: &mut Cabinet) -> Option<File> {
        match self {
            Self::Shown(replay) => {
                let name = file_name(&[replay.game(), replay.mode()]);
                Some((name, replay.to_bytes()))
            }
            Self::Ranked(place, entry) => {
                let saved = SavedReplay::ranked(entry.id);
                let name = file_name(&[
                    entry.game(),
                    entry.mode(),
                    &format!("top{}", place + 1),
                    entry.name(),
                    &entry.score().to_string(),
                ]);
                Some((name, cabinet.read_replay(&saved)?))
            }
            Self::LastOfMode(title, mode) => {
                let texts = &cabinet.texts;
                let mode_label = texts.get(&title.part(mode.name()));
                let label = format!("{} ({mode_label})", texts.get(title.name));
                last_game(title, [mode], &label, cabinet)
            }
            Self::LastOfGame(title) => {
                // Saved replays have no date, so only the mode that was played
                // since the launch is known to be the latest.
                let latest = cabinet.last_replay.as_ref();
                let latest = latest
                    .filter(|replay| replay.game() == title.name())
                    .and_then(|replay| title.mode_named(replay.mode()));
                let modes = latest.into_iter().chain(title.modes());
                last_game(title, modes, &cabinet.texts.get(title.name), cabinet)
            }
        }
    }
}

/// The last game in the first of `modes` that has one. If none has, a notice
/// says so, and calls the game `label`.
fn last_game<'a>(
    title: &Title,
    modes: impl IntoIterator<Item = &'a Mode>,
    label: &str,
    cabinet: &mut Cabinet,
) -> Option<File> {
    for mode in modes {
        let saved = SavedReplay::last(title, mode);
        if cabinet.has_replay(&saved) {
            let name = file_name(&[title.name(), mode.name()]);
            return Some((name, cabinet.read_replay(&saved)?));
        }
    }
    let notice = cabinet.texts.with("web.no-replay", &[("game", &label)]);
    cabinet.notices.post(notice);
    None
}

/// Joins the words of `parts` with hyphens. Only letters and digits are kept,
/// since a player's name may have characters that a file's name cannot.
fn file_name(parts: &[&str]) -> String {
    let words = parts
        .iter()
        .flat_map(|part| part.split(|letter: char| !letter.is_alphanumeric()))
        .filter(|word| !word.is_empty());
    format!("{}.replay", Vec::from_iter(words).join("-"))
}
