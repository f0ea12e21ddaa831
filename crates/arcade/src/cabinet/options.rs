//! Applies the player's options, and saves them when they change.

use laberinto_views::{Language, Texts};

use super::{Cabinet, Request};
use crate::input::Layout;
use crate::saved::Options;

impl Cabinet {
    /// The player's options.
    pub(crate) fn options(&self) -> &Options {
        self.options.get()
    }

    /// What each key and button does.
    pub(crate) fn layout(&self) -> &Layout {
        &self.options().layout
    }

    /// Changes the options, and saves them.
    pub(crate) fn change_options(
        &mut self,
        change: impl Fn(&mut Options) + Send + Sync + 'static,
    ) {
        let job = self.options.change(change);
        self.submit(job);
        self.set_volumes();
    }

    /// Turns all sound off, or on again.
    pub(crate) fn toggle_mute(&mut self) {
        self.muted = !self.muted;
        self.speaker.mixer().set_muted(self.muted);
        if !self.muted {
            self.play_menu_sound("unmute");
        }
    }

    /// Switches full screen on or off, and saves the setting.
    pub(crate) fn toggle_fullscreen(&mut self) {
        let on = !self.fullscreen;
        self.fullscreen = on;
        self.requests.push(Request::Fullscreen(on));
        self.change_options(move |options| options.fullscreen = on);
    }

    /// Switches to `language`, and saves the setting.
    pub(crate) fn set_language(&mut self, language: Language) {
        self.texts = Texts::new(language);
        self.change_options(move |options| options.language = Some(language));
    }

    /// Applies the volumes in the options to the speaker.
    pub(super) fn set_volumes(&self) {
        let [music, effects] = [self.options().music, self.options().effects]
            .map(|volume| volume.min(Options::FULL_VOLUME));
        self.speaker.mixer().set_volumes(music, effects);
    }
}
