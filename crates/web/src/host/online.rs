//! What the page needs for online play.

use std::rc::Rc;

use laberinto_net::ServerUrl;
use wasm_bindgen::prelude::*;

use super::Host;
use crate::browser::{LocalStorage, Parameters};
use crate::link;
use crate::network::{PageNetwork, Rooms, Ticket};
use crate::storage::MemoryStore;

#[wasm_bindgen]
impl Host {
    /// Offers online play on the server of the site's `folder`, which is a URL.
    /// A room can be opened there if `can_host`. With no `session` storage, a
    /// reload enters a room as a new member.
    pub fn use_server(
        &mut self,
        rooms: Rooms,
        folder: &str,
        can_host: bool,
        session: Option<LocalStorage>,
    ) {
        self.server = ServerUrl::parse(folder).ok();
        let Some(server) = self.server.clone() else { return };
        let ticket = Ticket(match session.filter(LocalStorage::is_usable) {
            Some(storage) => Rc::new(storage),
            None => Rc::new(MemoryStore::default()),
        });
        let network = PageNetwork { rooms, server, can_host, ticket };
        self.app.set_network(Rc::new(network));
    }

    /// Enters the room that the link's `parameters` name, if they name one. If
    /// that cannot be done, a notice says why.
    pub fn follow_room_link(&mut self, parameters: &Parameters) {
        let values = |name: &str| parameters.get_all(name);
        match link::room(values, self.server.as_ref()) {
            Some(Ok((link, is_spectator))) => {
                self.app.join_online(link, is_spectator)
            }
            Some(Err(mistake)) => self.warn(mistake),
            None => {}
        }
    }

    /// Whether the player is in a room, or on the way in or out of one.
    pub fn is_online(&self) -> bool {
        self.app.is_online()
    }

    /// Keeps in touch with the room, while the page gets no frames.
    pub fn tick_unseen(&mut self) {
        self.app.tick_unseen();
    }
}
