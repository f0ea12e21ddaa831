//! The site that the links to the player's levels lead to.
//!
//! It has a file of its own because release 0.1.0 would drop it from the
//! options.

use serde::{Deserialize, Serialize};

use super::file::Document;
use super::salvage;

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
