//! Connects the hub to its sockets and to the clock.
//!
//! Nothing here waits for a socket. What the hub sends goes into a bounded
//! queue for each connection, which that connection's own task empties.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use laberinto_net::limits::MAX_UNACKNOWLEDGED_BYTES;
use laberinto_net::protocol::Refusal;
use laberinto_net::{Config, ConnectionId, Event, Hub, Load, Output};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, mpsc, watch};
use tokio::time::{self, Instant};

use crate::log::Log;
use crate::metrics::Metrics;

/// The most bytes that wait for one connection.
const MAX_QUEUED_BYTES: usize = 4 * MAX_UNACKNOWLEDGED_BYTES;
/// What a message in a queue takes besides its bytes.
const MESSAGE_OVERHEAD: usize = 64;

/// A handle to the hub. Its clones share one state.
#[derive(Clone)]
pub(crate) struct SharedHub(Arc<Shared>);

/// What the tasks of a server share.
struct Shared {
    state: Mutex<State>,
    /// The moment that the hub's times count from.
    start: Instant,
    /// Tells the clock that something may be due sooner.
    changed: Notify,
    /// Every open [`Line`] holds one of its receivers.
    lines: watch::Sender<()>,
}

/// The hub, and all that carries out its outputs.
struct State {
    hub: Hub,
    queues: HashMap<ConnectionId, Queue>,
    metrics: Metrics,
    log: Log,
}

/// A message that waits to be written.
pub(crate) struct Outgoing {
    /// The message.
    pub(crate) bytes: Vec<u8>,
    /// When it was due, if it holds a tick.
    pub(crate) due: Option<Duration>,
    /// Its share of the queue, which is given back when it is dropped.
    _space: OwnedSemaphorePermit,
}

/// The hub's end of a connection. Dropping it closes the connection.
struct Queue {
    messages: mpsc::UnboundedSender<Outgoing>,
    /// Has one permit for each byte that still fits.
    space: Arc<Semaphore>,
    /// Its only use is to be dropped.
    _open: watch::Sender<()>,
}

/// A socket's end of a connection.
pub(crate) struct Line {
    /// The hub's name for the connection.
    pub(crate) id: ConnectionId,
    /// What must be written. It ends when the hub closes the connection.
    pub(crate) messages: mpsc::UnboundedReceiver<Outgoing>,
    /// Tells at once of that closing, even if messages are left.
    pub(crate) open: watch::Receiver<()>,
    /// Keeps a server that stops waiting for this socket.
    _counted: watch::Receiver<()>,
}

impl SharedHub {
    /// A hub with no rooms.
    pub(crate) fn new(config: Config, log: Log) -> io::Result<Self> {
        random().map_err(|error| io::Error::other(error.to_string()))?;
        // The system's generator does not fail once it has worked.
        let hub = Hub::new(config, || random().expect("no random numbers"));
        let (queues, metrics) = Default::default();
        let state = State { hub, queues, metrics, log };
        Ok(Self(Arc::new(Shared {
            state: Mutex::new(state),
            start: Instant::now(),
            changed: Notify::new(),
            lines: watch::Sender::new(()),
        })))
    }

    /// Tells the hub of a new connection from `address`.
    pub(crate) fn connect(&self, address: IpAddr) -> Line {
        let (sender, messages) = mpsc::unbounded_channel();
        let (_open, open) = watch::channel(());
        let space = Arc::new(Semaphore::new(MAX_QUEUED_BYTES));
        let id = self.change(|state, now| {
            let id = state.hub.connect(address, now);
            state.queues.insert(id, Queue { messages: sender, space, _open });
            id
        });
        Line { id, messages, open, _counted: self.0.lines.subscribe() }
    }

    /// Gives the hub a message that has arrived.
    pub(crate) fn receive(&self, id: ConnectionId, bytes: &[u8]) {
        self.change(|state, now| {
            state.metrics.count_received(bytes.len());
            state.hub.receive(id, bytes, now);
        });
    }

    /// Closes a connection, and tells its client the `reason` if there is one.
    pub(crate) fn close(&self, id: ConnectionId, reason: Option<Refusal>) {
        self.change(|state, now| match reason {
            Some(reason) => state.hub.refuse(id, reason, now),
            None => state.hub.disconnect(id, now),
        });
    }

    /// Counts a message of this `length` that has just been written.
    pub(crate) fn count_sent(&self, length: usize, due: Option<Duration>) {
        let lateness = due.map(|due| self.now().saturating_sub(due));
        self.state().metrics.count_sent(length, lateness);
    }

    /// Counts and logs a refusal that the hub has no part in.
    pub(crate) fn count_refusal(&self, address: IpAddr, reason: Refusal) {
        self.state().record(Event::Refused(address, reason), self.now());
    }

    /// How busy the hub is.
    pub(crate) fn load(&self) -> Load {
        self.state().hub.load()
    }

    /// The metrics, in Prometheus's text format.
    pub(crate) fn metrics(&self) -> String {
        let state = self.state();
        state.metrics.render(state.hub.load(), state.hub.is_draining())
    }

    /// Whether it only waits for the running matches to end.
    pub(crate) fn is_draining(&self) -> bool {
        self.state().hub.is_draining()
    }

    /// Makes it stop once the running matches have ended.
    pub(crate) fn drain(&self) {
        self.change(|state, _| state.hub.drain());
    }

    /// Makes it stop now, and tells everybody.
    pub(crate) fn shut_down(&self) {
        self.change(|state, now| state.hub.shut_down(now));
    }

    /// Advances the hub whenever that is due, until it has stopped.
    pub(crate) async fn keep_time(&self) {
        while let Some(due) = self.advance() {
            let changed = self.0.changed.notified();
            _ = time::timeout_at(self.0.start + due, changed).await;
            // Even a hub that is always behind must let the sockets write.
            tokio::task::yield_now().await;
        }
        self.shut_down();
    }

    /// Waits until every WebSocket has been closed.
    pub(crate) async fn sockets_closed(&self) {
        self.0.lines.closed().await;
    }

    /// Ends the log, after a short wait for its last lines.
    pub(crate) fn close_log(&self) {
        let log = std::mem::take(&mut self.state().log);
        log.close();
    }

    /// Does what is due. Returns when more is, unless the hub has stopped.
    fn advance(&self) -> Option<Duration> {
        let (mut state, now) = (self.state(), self.now());
        state.hub.advance(now);
        state.carry_out(now);
        let has_stopped =
            state.hub.is_draining() && state.hub.load().rooms == 0;
        (!has_stopped).then(|| state.hub.next_due())
    }

    /// Calls `action` with the time, and does what the hub then asks for.
    fn change<T>(&self, action: impl FnOnce(&mut State, Duration) -> T) -> T {
        let (mut state, now) = (self.state(), self.now());
        let result = action(&mut state, now);
        state.carry_out(now);
        self.0.changed.notify_one();
        result
    }

    /// The hub's time.
    fn now(&self) -> Duration {
        self.0.start.elapsed()
    }

    /// Locks the state. After a panic it is still needed to tell the clients.
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Carries out the hub's outputs, and any that this causes.
    fn carry_out(&mut self, now: Duration) {
        loop {
            let outputs: Vec<_> = self.hub.outputs().collect();
            if outputs.is_empty() {
                return;
            }
            for output in outputs {
                match output {
                    Output::Send { to, bytes, due } => {
                        self.send(to, bytes, due, now)
                    }
                    Output::Close(id) => _ = self.queues.remove(&id),
                    Output::Log(event) => self.record(event, now),
                }
            }
        }
    }

    /// Queues a message. A connection whose queue is full is closed instead.
    fn send(
        &mut self,
        to: ConnectionId,
        bytes: Vec<u8>,
        due: Option<Duration>,
        now: Duration,
    ) {
        let Some(queue) = self.queues.get(&to) else { return };
        let size = (bytes.len() + MESSAGE_OVERHEAD) as u32;
        if let Ok(_space) = queue.space.clone().try_acquire_many_owned(size) {
            // If the socket's task has ended, the hub is about to hear of it.
            _ = queue.messages.send(Outgoing { bytes, due, _space });
        } else {
            self.queues.remove(&to);
            self.hub.refuse(to, Refusal::NotReading, now);
        }
    }

    /// Counts and logs `event`.
    fn record(&mut self, event: Event, now: Duration) {
        self.metrics.count_event(event);
        self.log.write(event, now);
    }
}

/// 128 bits from the system's secure generator.
fn random() -> Result<u128, getrandom::Error> {
    let mut bytes = [0; size_of::<u128>()];
    getrandom::fill(&mut bytes)?;
    Ok(u128::from_le_bytes(bytes))
}

#[cfg(test)]
impl SharedHub {
    /// Queues `bytes` for the connection `to`, as if the hub had sent them.
    pub(crate) fn send(&self, to: ConnectionId, bytes: Vec<u8>) {
        self.change(|state, now| state.send(to, bytes, None, now));
    }

    /// The connections that still have a queue.
    pub(crate) fn queued(&self) -> Vec<ConnectionId> {
        self.state().queues.keys().copied().collect()
    }
}
