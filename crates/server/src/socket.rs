//! One WebSocket of a server, from its upgrade to its end.

use std::error::Error;
use std::future;
use std::net::IpAddr;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use laberinto_net::ConnectionId;
use laberinto_net::limits::MAX_LARGE_MESSAGE_BYTES;
use laberinto_net::protocol::Refusal;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time;
use tokio_tungstenite::tungstenite;
use tungstenite::error::ProtocolError;

use crate::shared_hub::{Outgoing, SharedHub};

/// The size of a socket's buffers. Nearly every message is tiny.
const BUFFER_BYTES: usize = 1 << 10;
/// The most messages that are written together.
const MAX_BATCH: usize = 32;
/// How long a client has to read its goodbye, and to close its own end.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// Sets the limits of the socket that `upgrade` will make.
pub(crate) fn limit(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(2 * MAX_LARGE_MESSAGE_BYTES)
        .max_frame_size(MAX_LARGE_MESSAGE_BYTES)
        .max_message_size(MAX_LARGE_MESSAGE_BYTES)
}

/// Passes messages between the hub and a client at `address`, until either of
/// them closes the connection.
pub(crate) async fn run(
    socket: WebSocket,
    address: IpAddr,
    shared_hub: SharedHub,
) {
    let mut line = shared_hub.connect(address);
    let (sink, stream) = socket.split();
    let writing = async {
        if write(sink, &mut line.messages, &shared_hub).await.is_err() {
            shared_hub.close(line.id, None);
        }
        // Closing a socket that has unread bytes resets it, and then the client
        // may lose its goodbye. So the client closes first, if it will.
        future::pending().await
    };
    let deadline = async {
        _ = line.open.changed().await;
        time::sleep(CLOSE_TIMEOUT).await;
    };
    tokio::select! {
        biased;
        () = writing => {}
        () = read(stream, line.id, &shared_hub) => {}
        () = deadline => {}
    }
    shared_hub.close(line.id, None);
}

/// Writes the `messages`, and then the frame that closes a WebSocket.
async fn write(
    mut sink: SplitSink<WebSocket, Message>,
    messages: &mut UnboundedReceiver<Outgoing>,
    shared_hub: &SharedHub,
) -> Result<(), axum::Error> {
    let (mut batch, mut written) = (Vec::new(), Vec::new());
    // Most of a server's time goes in writing to sockets. Making one write of
    // all that waits lets a server that has fallen behind catch up.
    while messages.recv_many(&mut batch, MAX_BATCH).await > 0 {
        for Outgoing { bytes, due, .. } in batch.drain(..) {
            written.push((bytes.len(), due));
            sink.feed(Message::binary(bytes)).await?;
        }
        sink.flush().await?;
        for (length, due) in written.drain(..) {
            shared_hub.count_sent(length, due);
        }
    }
    sink.send(Message::Close(None)).await
}

/// Gives the hub what arrives. Returns when the client has gone.
async fn read(
    mut stream: SplitStream<WebSocket>,
    id: ConnectionId,
    shared_hub: &SharedHub,
) {
    while let Some(message) = stream.next().await {
        match message.map_err(|error| refusal_for(&error)) {
            Ok(Message::Binary(bytes)) => shared_hub.receive(id, &bytes),
            Ok(Message::Text(_)) => {
                shared_hub.close(id, Some(Refusal::Malformed))
            }
            Ok(_) => {}
            Err(None) => return,
            Err(refusal) => {
                shared_hub.close(id, refusal);
                // Nothing more can be read, but the goodbye must be written.
                return future::pending().await;
            }
        }
    }
}

/// What to tell a client whose frames gave this `error`, if it is still there.
fn refusal_for(error: &axum::Error) -> Option<Refusal> {
    use tungstenite::Error::{Capacity, Protocol, Utf8};
    match error.source()?.downcast_ref()? {
        Capacity(_) => Some(Refusal::TooLarge),
        Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Protocol(_) | Utf8(_) => Some(Refusal::Malformed),
        _ => None,
    }
}
