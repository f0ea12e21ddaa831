//! The words that say which game and mode a level is for.

use laberinto_views::Texts;

use crate::catalogue::Choice;

/// `Bomberman · Battle`, or only the game if that has one mode.
///
/// A mode may be named after something that a level can change, such as its
/// lives. Its texts then give the whole label for its levels.
pub(super) fn of(choice: &Choice, texts: &Texts) -> String {
    let Choice { title, mode, .. } = choice;
    let own_label = format!("{}-levels", mode.name());
    if texts.has_part(title.name, &own_label) {
        return texts.get(&title.part(&own_label));
    }
    let game = texts.get(title.name);
    if title.modes.len() == 1 {
        return game;
    }
    format!("{game} · {}", texts.get(&title.part(mode.name())))
}
