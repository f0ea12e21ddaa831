//! What online play needs from the program that runs the arcade.

use std::any::Any;

use laberinto_net::protocol::Token;
use laberinto_net::{Link, ServerUrl, Transport};
use laberinto_views::Texts;

/// The sockets of the desktop program, or those of a browser. No method may
/// wait for the network.
pub trait Network {
    /// A transport that has not been opened yet.
    fn transport(&self) -> Box<dyn Transport>;

    /// Whether [`Network::room_server`] may succeed. If not, no lobby offers to
    /// play online.
    fn can_host(&self) -> bool;

    /// Finds a server on which to open a room, or starts one.
    ///
    /// # Errors
    /// A sentence from `texts` that says why there is none.
    fn room_server(&self, texts: &Texts) -> Result<RoomServer, String>;

    /// The server that has served this page, if it has rooms. A code alone
    /// leads to one of those, and a page can reach no other.
    fn own_server(&self) -> Option<ServerUrl>;

    /// Whether the player can type a link to any server.
    fn can_reach_any_server(&self) -> bool;

    /// The token that was last kept for the room of `link`. No other server
    /// may be shown it, even if its link has the same code.
    fn token(&self, link: &Link) -> Option<Token>;

    /// Keeps the `token` of the room that has just been entered by `link`, so
    /// that a restart or a reload leads back to the same seat.
    fn enter_room(&self, link: &Link, token: Token);

    /// Forgets that room, because the player has left it for good.
    fn leave_room(&self);
}

/// A server on which a room can be opened.
pub struct RoomServer {
    /// Where this device finds it.
    pub url: ServerUrl,
    /// Where other devices find it.
    pub public_url: ServerUrl,
    /// The name of a text that says why some friends will not be able to join,
    /// if that is so.
    pub warning: Option<&'static str>,
    /// The server itself, if it runs inside this program. Dropping it tells its
    /// clients and stops it.
    pub server: Option<Box<dyn Any>>,
}
