//! Methods for a host that has sockets, with which the arcade can play online.

use std::rc::Rc;

use laberinto_net::Link;

use super::App;
use crate::online::Network;
use crate::screens::{Change, Screen, online};

#[doc(hidden)]
impl App {
    /// Gives the arcade a `network`. Until then, no screen offers online play.
    pub fn set_network(&mut self, network: Rc<dyn Network>) {
        self.cabinet.network = Some(network);
    }

    /// Sets the `name` to use in online rooms, in place of the saved one.
    pub fn set_online_name(&mut self, name: String) {
        self.cabinet.online_name = Some(name.into());
    }

    /// Opens an online room for the game that the arcade was launched on.
    pub fn host_online(&mut self) {
        let choice = self.stack.iter().find_map(Screen::choice).cloned();
        if let Some(choice) = choice {
            self.dispatch(|_, cabinet| online::host(&choice, cabinet));
        }
    }

    /// Enters the online room of `link`, to play or as a spectator.
    pub fn join_online(&mut self, link: Link, is_spectator: bool) {
        self.dispatch(|_, cabinet| online::join(link, is_spectator, cabinet));
    }

    /// Whether the player is in an online room, or is entering one.
    pub fn is_online(&self) -> bool {
        self.stack.iter().any(Screen::is_online)
    }

    /// Keeps the connection alive while there are no ticks, as in a hidden tab.
    /// Call it about once a second. A bot plays for the player meanwhile.
    pub fn tick_unseen(&mut self) {
        self.communicate(false);
    }

    /// Lets the connection advance, if there is one.
    pub(super) fn communicate(&mut self, is_seen: bool) {
        match self.stack.communicate(is_seen, &mut self.cabinet) {
            Change::None => {}
            Change::Picture => self.invalidate_frame(),
            Change::Everything => self.show_change(),
        }
    }
}
