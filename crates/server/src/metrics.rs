//! Counts what a server does, for Prometheus.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use laberinto_net::{Event, Load};

/// The upper bounds of the histogram of lateness, in microseconds. The fifth is
/// one tick.
const BUCKETS: [u32; 9] =
    [1000, 2000, 4000, 8000, 16_667, 33_333, 66_667, 250_000, 1_000_000];

/// The counters of one server.
#[derive(Default)]
pub(crate) struct Metrics {
    rooms_opened: u64,
    matches_started: u64,
    matches_ended: u64,
    returns: u64,
    divergences: u64,
    /// The refusals, by the name of their reason.
    refusals: BTreeMap<&'static str, u64>,
    received_messages: u64,
    received_bytes: u64,
    sent_messages: u64,
    sent_bytes: u64,
    /// How many ticks fell in each bucket, and then how many in none.
    ticks: [u64; BUCKETS.len() + 1],
    /// The lateness of all those ticks together.
    lateness: Duration,
}

impl Metrics {
    /// Counts `event`.
    pub(crate) fn count_event(&mut self, event: Event) {
        let counter = match event {
            Event::RoomOpened(_) => &mut self.rooms_opened,
            Event::MatchStarted(_) => &mut self.matches_started,
            Event::MatchEnded(..) => &mut self.matches_ended,
            Event::Returned(_) => &mut self.returns,
            Event::Diverged(_) => &mut self.divergences,
            Event::Refused(_, reason) => {
                self.refusals.entry(reason.name()).or_default()
            }
            Event::RoomClosed(_) => return,
        };
        *counter += 1;
    }

    /// Counts a message of this `length` that has arrived.
    pub(crate) fn count_received(&mut self, length: usize) {
        self.received_messages += 1;
        self.received_bytes += length as u64;
    }

    /// Counts a message of this `length` that has been written. One that holds
    /// a tick has a `lateness`.
    pub(crate) fn count_sent(
        &mut self,
        length: usize,
        lateness: Option<Duration>,
    ) {
        self.sent_messages += 1;
        self.sent_bytes += length as u64;
        if let Some(lateness) = lateness {
            let micros = lateness.as_micros();
            self.ticks[BUCKETS.partition_point(|&it| micros > it.into())] += 1;
            self.lateness += lateness;
        }
    }

    /// The counters and the server's state, in Prometheus's text format.
    pub(crate) fn render(&self, load: Load, is_draining: bool) -> String {
        let mut page = Page::default();
        for (name, help, value) in [
            ("connections", "Open WebSockets", load.connections),
            ("rooms", "Open rooms", load.rooms),
            ("matches", "Running matches", load.matches),
            ("draining", "Whether it is stopping", is_draining.into()),
        ] {
            page.describe(name, "gauge", help);
            page.sample(name, value);
        }
        for (name, help, value) in [
            ("rooms_opened", "Rooms opened", self.rooms_opened),
            ("matches_started", "Matches started", self.matches_started),
            ("matches_ended", "Matches ended", self.matches_ended),
            ("returns", "Members who came back", self.returns),
            ("divergences", "Wrong checksums", self.divergences),
            ("received_messages", "Messages read", self.received_messages),
            ("received_bytes", "Payload read", self.received_bytes),
            ("sent_messages", "Messages written", self.sent_messages),
            ("sent_bytes", "Payload written", self.sent_bytes),
        ] {
            let name = format!("{name}_total");
            page.describe(&name, "counter", help);
            page.sample(&name, value);
        }
        page.describe("refusals_total", "counter", "Connections refused");
        for (reason, count) in &self.refusals {
            page.sample(&format!("refusals_total{{reason={reason:?}}}"), count);
        }
        self.render_lateness(&mut page);
        page.0
    }

    /// Adds the histogram to `page`.
    fn render_lateness(&self, page: &mut Page) {
        let name = "tick_lateness_seconds";
        page.describe(name, "histogram", "How late each tick was written");
        let bounds = BUCKETS.map(|it| (f64::from(it) / 1e6).to_string());
        let bounds = bounds.into_iter().chain(["+Inf".to_owned()]);
        let mut total = 0;
        for (bound, count) in bounds.zip(self.ticks) {
            total += count;
            page.sample(&format!("{name}_bucket{{le={bound:?}}}"), total);
        }
        page.sample(&format!("{name}_sum"), self.lateness.as_secs_f64());
        page.sample(&format!("{name}_count"), total);
    }
}

/// A text in Prometheus's format. Every name in it starts with the program's.
#[derive(Default)]
struct Page(String);

impl Page {
    /// Introduces the metric called `name`.
    fn describe(&mut self, name: &str, kind: &str, help: &str) {
        self.0 += &format!("# HELP laberinto_{name} {help}.\n");
        self.0 += &format!("# TYPE laberinto_{name} {kind}\n");
    }

    /// Adds a `value`. Its `name` includes any labels.
    fn sample(&mut self, name: &str, value: impl Display) {
        self.0 += &format!("laberinto_{name} {value}\n");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bucket_counts_the_ticks_that_were_at_most_that_late() {
        let mut metrics = Metrics::default();
        for millis in [1, 16, 17, 5000] {
            metrics.count_sent(1, Some(Duration::from_millis(millis)));
        }
        metrics.count_sent(1, None);
        let page = metrics.render(Load::default(), false);
        for line in [
            "_bucket{le=\"0.001\"} 1\n",
            "_bucket{le=\"0.016667\"} 2\n",
            "_bucket{le=\"1\"} 3\n",
            "_bucket{le=\"+Inf\"} 4\n",
            "_seconds_sum 5.034\n",
            "_seconds_count 4\n",
        ] {
            assert!(page.contains(line), "no {line} in {page}");
        }
    }
}
