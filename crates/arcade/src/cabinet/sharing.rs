//! Knows the site that links lead to, and keeps the levels that come in them.

use std::io;
use std::rc::Rc;

use laberinto_net::sharing::{Site, without_name};
use laberinto_rules::level::Level;

use super::Cabinet;
use crate::catalogue::{Choice, LevelFile, Source};
use crate::saved::{File, SharingOptions};

/// The state that the screens for sharing need.
#[derive(Default)]
pub(crate) struct Sharing {
    /// The address of the host's own page. If there is one, links lead to it.
    pub(crate) own_site: Option<Site>,
    /// Whether the system has a list of apps to send a link with.
    pub(crate) has_share_sheet: bool,
    /// The player's site. It is first read when a screen needs it.
    pub(super) options: File<SharingOptions>,
}

impl Cabinet {
    /// Reads the player's site again, in case another copy of the program has
    /// changed it.
    pub(crate) fn refresh_site(&mut self) {
        let result = self.sharing.options.refresh(&*self.storage);
        self.after_refresh(result);
    }

    /// The site that links lead to, if there is one.
    pub(crate) fn site(&self) -> Option<Site> {
        let saved = self.sharing.options.get().site.as_ref();
        self.sharing.own_site.clone().or_else(|| Site::parse(saved?).ok())
    }

    /// Whether the player chooses the site, which is so outside a browser.
    pub(crate) fn can_set_site(&self) -> bool {
        self.sharing.own_site.is_none()
    }

    /// Sets the site that links lead to, or none, and saves the setting.
    pub(crate) fn set_site(&mut self, site: Option<&Site>) {
        let site = site.map(Site::to_string);
        let change = move |all: &mut SharingOptions| all.site.clone_from(&site);
        let job = self.sharing.options.change(change);
        self.submit(job);
    }

    /// Adds the level of `choice`, which came in a link, to the player's own,
    /// unless it is among them. A notice says which. Returns the choice on the
    /// player's file, or as it was if that cannot be saved.
    pub(crate) fn keep_shared(&mut self, choice: Choice) -> Choice {
        let text = choice.level_text().unwrap_or_default();
        let (kept, message) = match self.find_own_copy(&choice, &text) {
            Some(known) => (known, "offer.known"),
            None => match self.add_shared(&choice, &text) {
                Ok(file) => (choice.reloading_from(file), "offer.kept"),
                Err(error) => {
                    let reason = self.texts.describe_io(&error);
                    let blanks = [("reason", &reason as _)];
                    self.notices
                        .post(self.texts.with("offer.not-kept", &blanks));
                    return choice;
                }
            },
        };
        let name = kept.level_name(&self.texts).unwrap_or_default();
        let game = self.texts.get(kept.title.name);
        let blanks = [("name", &name as _), ("game", &game as _)];
        self.notices.post_success(self.texts.with(message, &blanks));
        kept
    }

    /// `choice` on the player's file with the level that prints as `text`, if
    /// there is one. Its name does not count, since that may have been changed.
    fn find_own_copy(&self, choice: &Choice, text: &str) -> Option<Choice> {
        let files = self.storage.levels(choice.title.name).into_iter();
        let load = |file| Some(choice.load(Source::File(file)).ok()?.0);
        files.filter_map(load).find(|own| {
            let own = own.level_text().unwrap_or_default();
            without_name(&own) == without_name(text)
        })
    }

    /// Stores `text`, the level of `choice`, in a new file.
    fn add_shared(
        &self,
        choice: &Choice,
        text: &str,
    ) -> io::Result<Rc<dyn LevelFile>> {
        let name = choice.setup.level.as_ref().and_then(Level::name);
        let name = name.map_or_else(|| self.texts.get("offer"), str::to_owned);
        self.add_level(choice.title, &name, text.as_bytes())
    }
}
