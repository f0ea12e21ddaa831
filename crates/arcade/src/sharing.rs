//! What the screens and the command line both need in order to share a level.

use laberinto_net::sharing::{CodeError, SharedLevel, Site, SiteError};
use laberinto_rules::Setup;
use laberinto_rules::level::Draft;
use laberinto_views::Texts;

use crate::catalogue::{Choice, Source, Title};
use crate::saved::{File, SharingOptions, Storage};

impl Choice {
    /// The code that holds its level, if it has one. A level with no name is
    /// called as it is in the list of levels.
    #[doc(hidden)]
    pub fn level_code(&self, texts: &Texts) -> Option<String> {
        let level = self.setup.level.as_ref()?;
        let mode =
            laberinto_play::Mode::named(self.title.name, self.mode.name())?;
        let name = match &self.source {
            Source::Setup => String::new(),
            Source::File(file) => without_extension(&file.name()).to_owned(),
            other => other.name(texts),
        };
        Some(SharedLevel::encode(mode, level, &name))
    }

    /// Its level as a file, if it has one.
    #[doc(hidden)]
    pub fn level_text(&self) -> Option<String> {
        self.setup.level.as_ref().map(|level| Draft::from(level).to_string())
    }

    /// The game, the mode and the level of the link or the code in `text`.
    ///
    /// # Errors
    /// If the text has no valid code.
    #[doc(hidden)]
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let SharedLevel { mode, level } = SharedLevel::decode(text)?;
        let title = Title::named(mode.game()).ok_or(CodeError::Newer)?;
        let mode = title.mode_named(mode.name()).ok_or(CodeError::Newer)?;
        let setup = Setup::default().on(level);
        mode.start(&setup).map_err(|_| CodeError::Unplayable)?;
        Ok(Self { setup, ..Self::default_for(title).in_mode(mode) }.unranked())
    }
}

/// Two sentences: what is wrong with a link or a code, and what to do.
pub fn describe_code_error(error: CodeError, texts: &Texts) -> String {
    texts.get(match error {
        CodeError::Missing => "bad-code.missing",
        CodeError::Cut => "bad-code.cut",
        CodeError::Damaged => "bad-code.damaged",
        CodeError::Newer => "bad-code.newer",
        CodeError::TooLarge => "bad-code.too-large",
        CodeError::Unplayable => "bad-code.unplayable",
    })
}

/// A sentence that says what is wrong with the address of a site.
pub fn describe_site_error(error: SiteError, texts: &Texts) -> String {
    match error {
        SiteError::Scheme => texts.get("bad-site.scheme"),
        SiteError::Host => texts.get("bad-site.host"),
        SiteError::TooLong => texts.get("bad-site.too-long"),
        SiteError::Character(' ') => texts.get("bad-site.space"),
        SiteError::Character(character) => {
            texts.with("bad-site.character", &[("character", &character)])
        }
    }
}

/// The site that the player has set in the options, if it can be read.
pub fn saved_site(storage: &dyn Storage) -> Option<Site> {
    let mut file = File::<SharingOptions>::default();
    file.refresh(storage).ok()?;
    Site::parse(file.get().site.as_ref()?).ok()
}

/// The `name` of a file, up to its last full stop.
fn without_extension(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
