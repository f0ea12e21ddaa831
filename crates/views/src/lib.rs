//! The picture and the sound of each game, with all the art, music and texts.
//!
//! A view only watches. It is given the state of a game, the events of its last
//! step and a small context: the texts, the labels of the keys and the options.
//! It never decides when the game is stepped, so it must handle a jump to any
//! tick, and events that it receives twice.
//!
//! `renderer::Renderer` shows a game of any mode, and is the place to start
//! reading. Each game has a folder with its view. They share `scene`, which
//! draws on a board, and `paint`, which writes text and draws panels.
//!
//! Only the items at this level are a stable interface. The modules are for
//! Laberinto's own crates, and may change with any release.

// The design report documents the modules, so it sets `report`.
#[cfg_attr(not(report), doc(hidden))]
pub mod assets;
#[cfg_attr(not(report), doc(hidden))]
pub mod bomberman;
#[cfg_attr(not(report), doc(hidden))]
pub mod draft;
#[cfg_attr(not(report), doc(hidden))]
pub mod keys;
#[cfg_attr(not(report), doc(hidden))]
pub mod pacman;
#[cfg_attr(not(report), doc(hidden))]
pub mod paint;
#[cfg_attr(not(report), doc(hidden))]
pub mod renderer;
#[cfg_attr(not(report), doc(hidden))]
pub mod scene;
mod texts;
#[cfg_attr(not(report), doc(hidden))]
pub mod tomjerry;
mod view;

pub use assets::icon;
pub use keys::{Key, PadButton};
pub use paint::{SCREEN, Writing};
#[doc(hidden)]
pub use texts::parse_date;
pub use texts::{Language, Texts};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tune_of_a_game_has_a_name_of_its_own_and_is_found_by_it() {
        assets::SOUNDS.check_names();
        bomberman::SOUNDS.check_names();
        pacman::SOUNDS.check_names();
        tomjerry::SOUNDS.check_names();
    }
}
