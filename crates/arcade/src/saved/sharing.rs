//! The site that the links to the player's levels lead to.
//!
//! It has a file of its own because release 0.1.0 would drop it from the
//! options.

use laberinto_net::sharing::Site;
use serde::{Deserialize, Serialize};

use super::file::Document;
use super::{File, Storage, salvage};

/// What the player has chosen about sharing.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SharingOptions {
    /// The site's address, or `None` to share codes alone.
    pub(crate) site: Option<String>,
}

impl Document for SharingOptions {
    const NAME: &'static str = "sharing";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        Self { site: salvage::field(text, "site") }
    }
}

/// The site that the player has set in the options, if it can be read.
pub fn saved_site(storage: &dyn Storage) -> Option<Site> {
    let mut file = File::<SharingOptions>::default();
    file.refresh(storage).ok()?;
    Site::parse(file.get().site.as_ref()?).ok()
}
