//! Methods for a host in a web page, which shares its keys with the browser,
//! has labels of its own, and cannot quit.

use laberinto_views::Texts;
use laberinto_views::keys::Key;

use super::stray::Origin;
use super::{App, first_screen};
use crate::catalogue::Choice;
use crate::input::Control;
use crate::screens::Screen;

impl App {
    /// Closes every screen, and opens on the start page of `choice`, or else on
    /// the menu. It works after a [shut-down](Self::shut_down) too.
    pub fn reopen(&mut self, choice: Option<Choice>) {
        self.stack.close_down_to(0, &mut self.cabinet);
        self.cabinet.controls.gestures.cancel();
        self.cabinet.last_lobby = None;
        self.stack = first_screen(choice, &mut self.cabinet);
        self.invalidate_frame();
    }

    /// Whether [`App::go_back`] has a screen to close or a game to pause. On
    /// the first screen, the browser's Back leaves the site.
    #[doc(hidden)]
    pub fn can_go_back(&self) -> bool {
        self.stack.iter().count() > 1
    }

    /// Handles the browser's Back, which pauses a game, leaves a paused one
    /// saved, and closes any other screen but the first.
    #[doc(hidden)]
    pub fn go_back(&mut self) {
        if self.can_go_back() {
            self.dispatch(|screen, cabinet| screen.go_back(cabinet));
        }
    }

    /// Whether the player would lose nothing if the page were loaded again.
    /// That is so on the first screen, unless it has a level file or a notice,
    /// or some data could not be saved.
    #[doc(hidden)]
    pub fn can_reload(&self) -> bool {
        let mut choices = self.stack.iter().filter_map(Screen::choice);
        !self.can_go_back()
            && choices.all(|choice| choice.setup.level.is_none())
            && self.cabinet.notices.is_empty()
            && !self.cabinet.has_unsaved_data()
    }

    /// Whether `key` has an action on the top screen, or that screen claims it.
    pub fn uses(&self, key: Key) -> bool {
        let control = Control::of_key(key);
        let layout = &self.stack.layout(&self.cabinet);
        let top = self.stack.top();
        control.action(layout).is_some()
            || top.is_some_and(|top| top.claims(control, layout))
    }

    /// Whether `key` moves a player or works a button in the game in play.
    #[doc(hidden)]
    pub fn steers_with(&self, key: Key) -> bool {
        let control = Control::of_key(key);
        let layout = &self.stack.layout(&self.cabinet);
        let top = self.stack.top();
        top.is_some_and(|top| top.is_game() && top.claims(control, layout))
    }

    /// Whether a press of `key` would be meant for a screen that has just
    /// closed, such as a game that has ended while the key was being tapped.
    #[doc(hidden)]
    pub fn is_stray(&self, key: Key) -> bool {
        let control = Control::of_key(key);
        self.stack.stray.is_stray(Origin::Control(control))
    }

    /// A file name and the bytes of the replay that the screen is about. If it
    /// has none, a notice says so. Unlike [`App::replay`], this follows the
    /// cursor of a Top 10, and never falls back on another game.
    #[doc(hidden)]
    pub fn download(&mut self) -> Option<(String, Vec<u8>)> {
        self.stack.download(&self.cabinet)?.file(&mut self.cabinet)
    }

    /// Makes prompts show the buttons of `pad`, until another device is used.
    pub fn prefer_pad(&mut self, pad: usize) {
        self.cabinet.controls.prefer(pad);
    }

    /// Whether the top screen uses [`App::type_text`].
    pub fn takes_text(&self) -> bool {
        self.stack.top().is_some_and(Screen::takes_text)
    }

    /// The texts, in the current language.
    pub fn texts(&self) -> &Texts {
        &self.cabinet.texts
    }
}
