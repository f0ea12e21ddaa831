//! The pictures of a level in the gallery.

use std::cell::OnceCell;
use std::rc::Rc;

use laberinto_media::picture::Canvas;
use laberinto_rules::level::Draft;

use super::{details, grid};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::saved::LevelKey;
use crate::screens::widgets::LevelArt;

/// A level's picture, in each of its sizes.
pub(super) struct Pictures {
    /// The level that they show, and whether they are in high contrast.
    subject: (LevelKey, bool),
    /// The one for its card, and the one for its details.
    pub(super) sizes: [Canvas; 2],
    level: LevelArt,
    /// The one for a document, once that has been needed.
    large: OnceCell<Canvas>,
}

impl Pictures {
    /// The pictures of `draft` in the mode of `choice`, which may be among the
    /// `old` ones.
    pub(super) fn of(
        draft: &Draft,
        choice: &Choice,
        old: &[Rc<Self>],
        cabinet: &Cabinet,
    ) -> Option<Rc<Self>> {
        let subject = (LevelKey::from(draft), cabinet.options().high_contrast);
        if let Some(same) = old.iter().find(|own| own.subject == subject) {
            return Some(same.clone());
        }
        let level = LevelArt::new(draft, choice, cabinet)?;
        let sizes = level.fitted([grid::PICTURE, details::PICTURE]);
        Some(Rc::new(Self { subject, sizes, level, large: OnceCell::new() }))
    }

    /// The picture for a document.
    pub(super) fn large(&self) -> &Canvas {
        self.large.get_or_init(|| self.level.large())
    }
}
