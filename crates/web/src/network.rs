//! Online play, through the page's own WebSockets.

use std::rc::Rc;

use laberinto_arcade::{Network, RoomServer, Texts};
use laberinto_net::protocol::{Code, Token};
use laberinto_net::{Incoming, Link, ServerUrl, Transport};
use wasm_bindgen::prelude::*;

use crate::storage::KeyValueStore;

/// The key of the tab's room and its token.
const TICKET_KEY: &str = "laberinto/room";

/// What `tsc` checks `page/rooms.js` and `page/socket.js` against.
#[wasm_bindgen(typescript_custom_section)]
const INTERFACES: &str = "
export interface Rooms {
    socket(): Socket;
    show(code: string | undefined): void;
}
export interface Socket {
    open(url: string): void;
    send(bytes: Uint8Array): void;
    take(): Uint8Array | undefined;
    readonly isBroken: boolean;
    close(): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The page's side of online play.
    #[wasm_bindgen(typescript_type = "Rooms")]
    pub type Rooms;
    /// A socket that has not been opened yet.
    #[wasm_bindgen(method)]
    fn socket(this: &Rooms) -> Socket;
    /// Puts the room with this `code` in the address bar, or takes it out.
    #[wasm_bindgen(method)]
    fn show(this: &Rooms, code: Option<String>);

    /// A WebSocket, with a queue in each direction.
    type Socket;
    /// Begins to connect to `url`, in place of any earlier connection.
    #[wasm_bindgen(method, js_name = open)]
    fn connect(this: &Socket, url: &str);
    /// Sends a message, or keeps it until the connection is open.
    #[wasm_bindgen(method, js_name = send)]
    fn send_message(this: &Socket, bytes: Vec<u8>);
    /// Takes the oldest message that has arrived.
    #[wasm_bindgen(method)]
    fn take(this: &Socket) -> Option<Vec<u8>>;
    /// Whether the connection has ended, or could not be made.
    #[wasm_bindgen(method, getter, js_name = isBroken)]
    fn is_broken(this: &Socket) -> bool;
    /// Closes the connection, and forgets what has arrived.
    #[wasm_bindgen(method, js_name = close)]
    fn disconnect(this: &Socket);
}

impl Transport for Socket {
    fn open(&mut self, url: &str) {
        self.connect(url);
    }

    fn send(&mut self, bytes: Vec<u8>) {
        self.send_message(bytes);
    }

    fn poll(&mut self) -> Option<Incoming> {
        // A browser does not tell a page why a connection has failed.
        let closed = || self.is_broken().then(|| Incoming::Closed("".into()));
        self.take().map(Incoming::Message).or_else(closed)
    }

    fn close(&mut self) {
        self.disconnect();
    }
}

/// The network of a page, which can reach only the server that served it.
pub(crate) struct PageNetwork {
    /// The sockets and the address bar.
    pub(crate) rooms: Rooms,
    /// The server that served the page.
    pub(crate) server: ServerUrl,
    /// Whether that server lets a page open a room.
    pub(crate) can_host: bool,
    /// What leads this tab back to its seat.
    pub(crate) ticket: Ticket,
}

impl Network for PageNetwork {
    fn transport(&self) -> Box<dyn Transport> {
        Box::new(self.rooms.socket())
    }

    fn can_host(&self) -> bool {
        self.can_host
    }

    fn room_server(&self, texts: &Texts) -> Result<RoomServer, String> {
        if !self.can_host {
            return Err(texts.get("offline.no-server"));
        }
        Ok(RoomServer {
            url: self.server.clone(),
            public_url: self.server.clone(),
            warning: None,
            server: None,
        })
    }

    fn own_server(&self) -> Option<ServerUrl> {
        Some(self.server.clone())
    }

    fn can_reach_any_server(&self) -> bool {
        false
    }

    fn token(&self, link: &Link) -> Option<Token> {
        // A page has only one server.
        self.ticket.token(link.code)
    }

    fn enter_room(&self, link: &Link, token: Token) {
        self.ticket.keep(Some((link.code, token)));
        self.rooms.show(Some(link.code.to_string()));
    }

    fn leave_room(&self) {
        self.ticket.keep(None);
        self.rooms.show(None);
    }
}

/// The code of one room and its token, in a tab's own storage.
#[derive(Clone)]
pub(crate) struct Ticket(pub(crate) Rc<dyn KeyValueStore>);

impl Ticket {
    /// The token, if it is for the room with this `code`.
    fn token(&self, code: Code) -> Option<Token> {
        let text = self.0.get(TICKET_KEY).ok()??;
        Token::parse(text.strip_prefix(&format!("{code} "))?)
    }

    /// Replaces the ticket by that of `room`, or else removes it.
    fn keep(&self, room: Option<(Code, Token)>) {
        let text = room.map(|(code, token)| format!("{code} {token}"));
        // If the storage is full, a reload enters the room as a new member.
        let _ = self.0.set(TICKET_KEY, text.as_deref());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::MemoryStore;

    #[test]
    fn a_token_is_kept_for_its_own_room_until_that_is_left() {
        let ticket = Ticket(Rc::new(MemoryStore::default()));
        let [own, other] =
            ["A7K2M9Q", "A7K2M9R"].map(|code| Code::parse(code).unwrap());
        ticket.keep(Some((own, Token(7))));
        assert_eq!(ticket.token(own), Some(Token(7)));
        assert_eq!(ticket.token(other), None);
        // A tab may reload into a newer release, so this never changes.
        let stored = ticket.0.get("laberinto/room").unwrap();
        assert_eq!(stored, Some(format!("A7K2M9Q {:032x}", 7)));
        ticket.keep(None);
        assert_eq!(ticket.token(own), None);
    }
}
