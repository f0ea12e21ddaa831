//! The WebSocket of a desktop client.
//!
//! Each connection has a thread, which sleeps until the socket or the client
//! has something for it. The client only ever touches two bounded queues.

use std::future;
use std::sync::mpsc as blocking;
use std::thread;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use laberinto_net::limits::MAX_LARGE_MESSAGE_BYTES;
use laberinto_net::protocol::{Refusal, ServerMessage};
use laberinto_net::{Incoming, Transport};
use tokio::sync::mpsc::error::{TryRecvError, TrySendError};
use tokio::sync::{mpsc, oneshot};
use tokio::{runtime, time};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::http::REFUSAL_HEADER;

/// The most messages that wait in each direction.
const MAX_QUEUED_MESSAGES: usize = 1024;
/// The size of the buffer for reading. Nearly every message is tiny.
const READ_BUFFER_BYTES: usize = 4 << 10;
/// How long a connection that is closed has to write what was sent on it.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// Makes transports, and knows whether any of them is still writing.
pub struct Connector {
    /// Every transport and every thread holds a clone of it.
    running: blocking::Sender<()>,
    /// Is disconnected when all of those have been dropped.
    ended: blocking::Receiver<()>,
}

impl Default for Connector {
    fn default() -> Self {
        let (running, ended) = blocking::channel();
        Self { running, ended }
    }
}

impl Connector {
    /// A transport that has not been opened yet. Closing it before its
    /// connection has been made abandons that connection.
    pub fn transport(&self) -> Box<dyn Transport> {
        Box::new(WebSocket { running: self.running.clone(), line: None })
    }

    /// Waits half a second at most, until the transports have been dropped and
    /// have written their last messages. Call it before the program ends.
    pub fn finish(self) {
        drop(self.running);
        _ = self.ended.recv_timeout(CLOSE_TIMEOUT);
    }
}

/// A transport over a real WebSocket.
struct WebSocket {
    running: blocking::Sender<()>,
    /// The current connection, until its end has been reported.
    line: Option<Line>,
}

/// The client's end of one connection. Dropping it closes the connection.
struct Line {
    outgoing: mpsc::Sender<Vec<u8>>,
    incoming: mpsc::Receiver<Incoming>,
    /// Tells the thread to stop, by being dropped.
    open: Option<oneshot::Sender<()>>,
}

impl Transport for WebSocket {
    fn open(&mut self, url: &str) {
        let (outgoing, to_write) = mpsc::channel(MAX_QUEUED_MESSAGES);
        let (arrived, incoming) = mpsc::channel(MAX_QUEUED_MESSAGES);
        let (open, closed) = oneshot::channel();
        self.line = Some(Line { outgoing, incoming, open: Some(open) });
        let (url, running) = (url.to_owned(), self.running.clone());
        // If there is no thread, `poll` finds the queue disconnected.
        _ = thread::Builder::new().name("socket".to_owned()).spawn(move || {
            let ending = run(&url, to_write, &arrived, closed);
            drop(running);
            _ = arrived.blocking_send(describe(ending));
        });
    }

    fn send(&mut self, bytes: Vec<u8>) {
        if let Some(line) = &mut self.line
            && line.open.is_some()
            && let Err(TrySendError::Full(_)) = line.outgoing.try_send(bytes)
        {
            // No later message may follow one that was lost.
            line.open = None;
        }
    }

    fn poll(&mut self) -> Option<Incoming> {
        let incoming = match self.line.as_mut()?.incoming.try_recv() {
            Ok(incoming) => incoming,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Incoming::Closed(String::new()),
        };
        if matches!(incoming, Incoming::Closed(_)) {
            self.line = None;
        }
        Some(incoming)
    }

    fn close(&mut self) {
        self.line = None;
    }
}

/// Runs a connection to `url` on this thread, until it ends.
fn run(
    url: &str,
    to_write: mpsc::Receiver<Vec<u8>>,
    arrived: &mpsc::Sender<Incoming>,
    closed: oneshot::Receiver<()>,
) -> Result<(), Error> {
    let runtime =
        runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(talk(url, to_write, arrived, closed));
    // The system may still be looking for the server's name.
    runtime.shutdown_background();
    result
}

/// Connects to `url`, and passes messages both ways until either side closes.
async fn talk(
    url: &str,
    mut to_write: mpsc::Receiver<Vec<u8>>,
    arrived: &mpsc::Sender<Incoming>,
    mut closed: oneshot::Receiver<()>,
) -> Result<(), Error> {
    let limits = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * MAX_LARGE_MESSAGE_BYTES)
        .max_frame_size(Some(MAX_LARGE_MESSAGE_BYTES))
        .max_message_size(Some(MAX_LARGE_MESSAGE_BYTES));
    let connecting =
        tokio_tungstenite::connect_async_with_config(url, Some(limits), true);
    // A late first message would take the seat from the next connection.
    let (mut sink, mut stream) = tokio::select! {
        biased;
        _ = &mut closed => return Ok(()),
        connected = connecting => connected?.0.split(),
    };
    let writing = async {
        while let Some(bytes) = to_write.recv().await {
            if sink.send(Message::binary(bytes)).await.is_err() {
                break;
            }
        }
        _ = sink.close().await;
        // Even after a failure to write, the server's goodbye may be unread.
        future::pending().await
    };
    let reading = async {
        while let Some(message) = stream.next().await {
            match message? {
                Message::Binary(bytes) => {
                    _ = arrived.send(Incoming::Message(bytes.into())).await
                }
                Message::Close(_) => break,
                _ => {}
            }
        }
        Ok(())
    };
    let deadline = async {
        _ = closed.await;
        time::sleep(CLOSE_TIMEOUT).await;
        Ok(())
    };
    tokio::select! {
        biased;
        result = writing => result,
        result = reading => result,
        result = deadline => result,
    }
}

/// What the client is told of the `ending` of its connection.
fn describe(ending: Result<(), Error>) -> Incoming {
    let stopping = Refusal::ShuttingDown;
    Incoming::Closed(match ending {
        Ok(()) => String::new(),
        Err(Error::Http(response)) => {
            let reason = response.headers().get(REFUSAL_HEADER);
            if reason.is_some_and(|reason| reason == stopping.name()) {
                let goodbye = ServerMessage::Refused(stopping);
                return Incoming::Message(goodbye.encode());
            }
            format!("HTTP {}", response.status())
        }
        Err(Error::Io(error)) => error.to_string(),
        Err(error) => error.to_string(),
    })
}
