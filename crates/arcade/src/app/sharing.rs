//! Methods for a host that has a clipboard, or that is given links to levels.

use laberinto_net::sharing::Site;

use super::App;
use crate::catalogue::Choice;
use crate::online::describe_code_error;
use crate::screens::{Flow, Screen, online, sharing};

#[doc(hidden)]
impl App {
    /// Makes links lead to `site`, the host's own page, and not to a site from
    /// the options. With `has_share_sheet`, the host can send a link to an app.
    pub fn set_own_site(&mut self, site: Site, has_share_sheet: bool) {
        self.cabinet.sharing.own_site = Some(site);
        self.cabinet.sharing.has_share_sheet = has_share_sheet;
    }

    /// Handles pasted `text`. A screen that takes text gets it. On any other
    /// but a game in play, it is opened as the link to a room or to a level.
    pub fn paste(&mut self, text: &str) {
        if !self.is_playing() && text.trim().is_empty() {
            self.warn(self.cabinet.texts.get("sharing.nothing-to-paste"));
        } else if self.takes_text() {
            self.dispatch(|screen, cabinet| screen.paste(text, cabinet));
        } else if let Some(link) = online::link_in(text)
            && online::can_join(&self.cabinet)
            && !self.is_online()
            && !self.is_busy()
        {
            // Nothing is sent to that address until the player agrees.
            self.cabinet.typed_link = link.to_owned();
            self.dispatch(|_, cabinet| online::ask_for_link(cabinet));
        } else if !self.is_playing() {
            self.open_link(text);
        }
    }

    /// Opens the level of the link or the code in `text`. If it has none, a
    /// notice says why, and the current screen continues.
    pub fn open_link(&mut self, text: &str) {
        self.cabinet.notices.withdraw_levels();
        match Choice::from_code(text) {
            Ok(choice) => self.open_shared(choice),
            Err(error) => {
                let text = describe_code_error(error, &self.cabinet.texts);
                self.cabinet.notices.post_about_level(text, None);
            }
        }
    }

    /// Keeps the level of `choice`, which came in a link, and offers to play
    /// it. A game in progress is only paused, and an online room is not left.
    pub fn open_shared(&mut self, choice: Choice) {
        let choice = self.cabinet.keep_shared(choice);
        if self.is_online() {
            return;
        }
        let is_busy = self.is_busy();
        let is_offering =
            |top: &dyn Screen| top.caption() == Some(sharing::OFFER_CAPTION);
        self.dispatch(
            |top, _| {
                if is_offering(top) { Flow::Close } else { Flow::Stay }
            },
        );
        self.dispatch(|screen, cabinet| screen.interrupt(cabinet));
        self.dispatch(|_, cabinet| sharing::show(choice, is_busy, cabinet));
    }

    /// Whether the player is doing something that a link must not close.
    fn is_busy(&self) -> bool {
        self.stack.iter().any(|screen| {
            screen.is_game()
                || screen.is_after_game()
                || screen.takes_text()
                || screen.is_editor()
        })
    }

    /// Tells the player whether a [`Request::Copy`] has worked.
    ///
    /// [`Request::Copy`]: crate::Request::Copy
    pub fn report_copy(&mut self, is_copied: bool) {
        let texts = &self.cabinet.texts;
        if is_copied {
            self.confirm(texts.get("sharing.copied"));
        } else if self.is_online() {
            self.warn(texts.get("online.not-copied"));
        } else {
            self.warn(texts.get("sharing.not-copied"));
        }
    }

    /// Tells the player that something which they asked for has been done.
    pub fn confirm(&mut self, text: String) {
        self.cabinet.notices.post_success(text);
    }
}
