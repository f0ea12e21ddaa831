//! Servers on loopback, and clients that send whatever a test wants.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use laberinto_net::protocol::{
    ClientMessage, Code, Hello, Refusal, Request, ServerMessage, Settings,
    Token, Versions,
};
use laberinto_play::Mode;
use laberinto_rules::Setup;
use laberinto_server::{Options, Server};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message};

/// Nothing takes this long, unless it is broken.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(30);

/// A server on a free port, with the options that `change` leaves.
pub(crate) fn start(change: impl FnOnce(&mut Options)) -> Server {
    let mut options = Options::default();
    change(&mut options);
    Server::start(TcpListener::bind("127.0.0.1:0").unwrap(), options).unwrap()
}

pub(crate) fn start_at_home() -> Server {
    start(|options| options.hub.is_at_home = true)
}

/// What `look` finds, as soon as it finds anything.
#[track_caller]
pub(crate) fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < TIMEOUT, "it never happened");
        thread::sleep(Duration::from_millis(2));
    }
}

pub(crate) fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream
}

/// The whole answer to a request for `path`. It is empty if there is none.
pub(crate) fn get(server: &Server, path: &str) -> String {
    let (mut stream, mut answer) = (connect(server), String::new());
    let request = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n");
    _ = stream.write_all(request.as_bytes());
    _ = stream.read_to_string(&mut answer);
    answer
}

#[track_caller]
pub(crate) fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

/// The first message of a connection that makes this `request`.
pub(crate) fn hello(request: Request) -> ClientMessage {
    let (versions, name) = (Versions::OWN, Default::default());
    ClientMessage::Hello(Hello { versions, name, people: 1, request })
}

/// A request for a new room.
pub(crate) fn battle() -> Request {
    let mode = Mode::named("bomberman", "battle").unwrap();
    Request::Open(Settings::new(mode, &Setup::default()))
}

/// The client's end of a WebSocket.
pub(crate) struct Peer(pub(crate) tungstenite::WebSocket<TcpStream>);

impl Peer {
    /// Asks for an upgrade of `path`. The error is the status of a refusal.
    pub(crate) fn upgrade(
        server: &Server,
        path: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, u16> {
        let url = format!("ws://{}{path}", server.address());
        let mut request = url.into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match tungstenite::client(request, connect(server)) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                Err(answer.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub(crate) fn new(server: &Server) -> Self {
        Self::upgrade(server, "/ws", &[]).unwrap()
    }

    /// Makes this `request`, which must be granted.
    pub(crate) fn enter(&mut self, request: Request) -> (Code, Token) {
        self.send(&hello(request));
        self.read_until(|message| match message {
            ServerMessage::Welcome { code, token, .. } => Some((code, token)),
            _ => None,
        })
    }

    pub(crate) fn send(&mut self, message: &ClientMessage) {
        self.0.send(Message::binary(message.encode())).unwrap();
    }

    /// Reads messages until `look` finds something in one.
    pub(crate) fn read_until<T>(
        &mut self,
        mut look: impl FnMut(ServerMessage) -> Option<T>,
    ) -> T {
        loop {
            if let Message::Binary(bytes) = self.0.read().unwrap()
                && let Some(found) =
                    look(ServerMessage::decode(&bytes).unwrap())
            {
                return found;
            }
        }
    }

    /// Reads until a tick arrives.
    pub(crate) fn read_tick(&mut self) {
        self.read_until(|it| {
            matches!(it, ServerMessage::Ticks(_)).then_some(())
        });
    }

    /// Reads to the end, and returns the reason that was given for it.
    pub(crate) fn refusal(mut self) -> Refusal {
        let refusal = self.read_until(|message| match message {
            ServerMessage::Refused(refusal) => Some(refusal),
            _ => None,
        });
        assert!(self.0.read().unwrap().is_close());
        refusal
    }
}
