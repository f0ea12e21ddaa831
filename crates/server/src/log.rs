//! The log of a server, as one line of `key=value` pairs for each event.
//!
//! A thread of its own writes the lines, so a full disk or a stuck pipe never
//! delays a tick. Lines that come too fast are dropped, and the next line that
//! is written says how many.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, SystemTime};

use laberinto_net::Event;

/// The most lines that wait to be written.
const MAX_WAITING_LINES: usize = 1024;
/// The most refusals that are logged in a second. Anybody can cause them, so
/// they must not crowd out the other events.
const REFUSALS_PER_SECOND: u32 = 10;
/// The most other events that are logged in a second.
const EVENTS_PER_SECOND: u32 = 100;
/// How long the last lines have to be written.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(100);

/// A log. The default one writes nothing.
#[derive(Default)]
pub(crate) struct Log {
    /// The way to the thread, and a channel that ends when the thread does.
    thread: Option<(SyncSender<String>, Receiver<()>)>,
    /// The second that the next two fields are about.
    second: u64,
    refusals: u32,
    events: u32,
    /// How many lines have been dropped since the last one that was not.
    dropped: u64,
}

impl Log {
    /// A log that goes to `output`, if there is one.
    pub(crate) fn start(
        output: Option<Box<dyn Write + Send>>,
    ) -> io::Result<Self> {
        let Some(mut output) = output else { return Ok(Self::default()) };
        let (sender, lines) = mpsc::sync_channel::<String>(MAX_WAITING_LINES);
        let (running, ended) = mpsc::channel();
        thread::Builder::new().name("log".to_owned()).spawn(move || {
            for line in lines {
                _ = output.write_all(line.as_bytes());
            }
            drop(running);
        })?;
        Ok(Self { thread: Some((sender, ended)), ..Self::default() })
    }

    /// Logs an `event` that happens `now`, or drops it. It never waits.
    pub(crate) fn write(&mut self, event: Event, now: Duration) {
        let Some((sender, _)) = &self.thread else { return };
        if now.as_secs() != self.second {
            (self.second, self.refusals, self.events) = (now.as_secs(), 0, 0);
        }
        let (count, max) = match event {
            Event::Refused(..) => (&mut self.refusals, REFUSALS_PER_SECOND),
            _ => (&mut self.events, EVENTS_PER_SECOND),
        };
        *count += 1;
        let is_written =
            *count <= max && sender.try_send(line(event, self.dropped)).is_ok();
        self.dropped = if is_written { 0 } else { self.dropped + 1 };
    }

    /// Ends the log, after a short wait for its last lines.
    pub(crate) fn close(self) {
        if let Some((sender, ended)) = self.thread {
            drop(sender);
            _ = ended.recv_timeout(CLOSE_TIMEOUT);
        }
    }
}

/// The line for `event`, which follows this many `dropped` ones.
fn line(event: Event, dropped: u64) -> String {
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let details = match event {
        Event::RoomOpened(room) => format!("room-opened room={room}"),
        Event::RoomClosed(room) => format!("room-closed room={room}"),
        Event::MatchStarted(room) => format!("match-started room={room}"),
        Event::MatchEnded(room, ticks) => {
            format!("match-ended room={room} ticks={ticks}")
        }
        Event::Returned(room) => format!("returned room={room}"),
        Event::Diverged(room) => format!("diverged room={room}"),
        Event::Refused(address, reason) => {
            format!("refused address={address} reason={}", reason.name())
        }
    };
    match dropped {
        0 => format!("time={time} event={details}\n"),
        _ => format!("time={time} event={details} dropped={dropped}\n"),
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use laberinto_net::protocol::Refusal;

    use super::*;

    #[test]
    fn a_flood_of_refusals_is_counted_and_hides_no_other_event() {
        let (reader, writer) = io::pipe().unwrap();
        let mut log = Log::start(Some(Box::new(writer))).unwrap();
        let refusal =
            Event::Refused(Ipv4Addr::LOCALHOST.into(), Refusal::Malformed);
        (0..100).for_each(|_| log.write(refusal, Duration::ZERO));
        log.write(Event::RoomOpened(7), Duration::ZERO);
        log.write(refusal, Duration::from_secs(1));
        log.close();
        let text = io::read_to_string(reader).unwrap();
        assert_eq!(text.matches("reason=malformed\n").count(), 11);
        assert!(text.contains("event=room-opened room=7 dropped=90\n"));
    }

    #[test]
    fn an_output_that_nobody_reads_never_makes_the_server_wait() {
        let (_reader, writer) = io::pipe().unwrap();
        let mut log = Log::start(Some(Box::new(writer))).unwrap();
        for second in 0..50_000 {
            log.write(Event::RoomOpened(1), Duration::from_secs(second));
        }
        assert!(log.dropped > 0);
        log.close();
    }
}
