//! Tunes by name.

use std::collections::BTreeMap;

use super::{Tune, text};
use crate::AssetError;

/// The tunes of any number of `.tunes` files.
#[derive(Clone, Debug, Default)]
pub struct Album {
    /// The pieces of music and the effects, by name.
    tunes: BTreeMap<String, Tune>,
}

impl Album {
    /// Adds the tunes of one text, which sees nothing of the other texts.
    ///
    /// # Errors
    /// At the first line that is not as `docs/sound.md` describes, or that
    /// names a tune a second time. Nothing is added then.
    pub fn add(&mut self, text: &str) -> Result<(), AssetError> {
        let mut tunes = text::read(text, |name| self.tunes.contains_key(name))?;
        self.tunes.append(&mut tunes);
        Ok(())
    }

    /// The tune of that name, if one was added.
    pub fn tune(&self, name: &str) -> Option<&Tune> {
        self.tunes.get(name)
    }

    /// Every tune, in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Tune)> {
        self.tunes.iter().map(|(name, tune)| (&**name, tune))
    }
}
