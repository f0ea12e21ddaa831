//! The socket that a client talks through, which its host provides.

/// A WebSocket, or something that stands in for one. No method may wait.
pub trait Transport {
    /// Begins to connect to `url`, in place of any earlier connection. Nothing
    /// more of the earlier one is returned by [`Transport::poll`].
    fn open(&mut self, url: &str);

    /// Sends a binary message, or keeps it until the connection is open.
    fn send(&mut self, bytes: Vec<u8>);

    /// Takes the next thing that has arrived.
    fn poll(&mut self) -> Option<Incoming>;

    /// Closes the connection, after all that was sent on it.
    fn close(&mut self);
}

/// Something that arrives on a [`Transport`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    /// A binary message.
    Message(Vec<u8>),
    /// The connection has ended, or could not be made. The text is the system's
    /// reason, and may be empty.
    Closed(String),
}
