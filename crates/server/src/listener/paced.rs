//! A TCP stream that is read no faster than an honest client writes.
//!
//! The hub limits messages, but it never sees a flood of pings or of empty
//! fragments. Limiting the bytes bounds the work that any flood can cause.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{self, Instant, Sleep};

use super::counter::Entry;

/// After this many bytes, reading waits for the end of the period.
const BYTES_PER_PERIOD: usize = 4 << 10;
/// The length of a period. A host who changes a large level four times a second
/// needs two thirds of the rate that results.
const PERIOD: Duration = Duration::from_millis(32);

/// A stream whose reading is paced.
pub(super) struct Paced {
    stream: TcpStream,
    /// When the current period started.
    start: Instant,
    /// How many bytes have been read in it.
    bytes_read: usize,
    /// The wait for its end, if they are too many.
    pause: Option<Pin<Box<Sleep>>>,
    /// Keeps the connection counted for as long as it is open.
    _entry: Entry,
}

impl Paced {
    /// Paces `stream`, whose connection is counted by `entry`.
    pub(super) fn new(stream: TcpStream, entry: Entry) -> Self {
        let start = Instant::now();
        Self { stream, start, bytes_read: 0, pause: None, _entry: entry }
    }
}

impl AsyncRead for Paced {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(context));
            (self.start, self.bytes_read) = (Instant::now(), 0);
            self.pause = None;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        self.bytes_read += buffer.filled().len() - before;
        if self.bytes_read >= BYTES_PER_PERIOD {
            // For an honest client, that time has long passed.
            self.pause = Some(Box::pin(time::sleep_until(self.start + PERIOD)));
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Paced {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
