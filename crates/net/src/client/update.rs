//! What a client does sixty times a second.

use std::time::Duration;

use laberinto_play::Session;
use laberinto_rules::{Certainty, Input, TICKS_PER_SECOND};

use super::timeline::MAX_LAG;
use super::{Client, Ending, News, Status};
use crate::protocol::{ClientMessage, Ping};

/// The time between two pings.
const PING_INTERVAL: Duration = Duration::from_millis(160);
/// The shortest time between two changes of the settings.
const SETTINGS_INTERVAL: Duration = Duration::from_millis(250);
/// A client asks for a bot when it is more than [`MAX_LAG`] ticks behind the
/// server, and takes its seats back when it is only this many behind.
const MAX_LAG_TO_RETURN: u32 = 5 * TICKS_PER_SECOND / 4;
/// How often one match is rebuilt before the client gives up.
const MAX_REBUILDS: u32 = 3;

impl Client {
    /// Talks to the server, and moves the match on by a tick.
    ///
    /// `inputs` are in the order of the seats, and only the member's own count.
    /// `watch` is called after each step that has not been reported before in
    /// the same way, first for those that are confirmed.
    pub fn update(
        &mut self,
        now: Duration,
        inputs: &[Input],
        mut watch: impl FnMut(&Session, Certainty),
    ) {
        self.follow_server(now, true, &mut watch);
        let is_present = self.play_ahead(now, inputs, &mut watch);
        self.ping(now, is_present.unwrap_or(self.said_present));
    }

    /// Talks to the server while nobody can see the game, as in a hidden tab.
    /// Call it about once a second. A bot plays for the member meanwhile.
    pub fn update_unseen(&mut self, now: Duration) {
        self.follow_server(now, false, &mut |_, _| {});
        self.ping(now, false);
    }

    /// Handles what has arrived, and plays the ticks that it confirms.
    fn follow_server(
        &mut self,
        now: Duration,
        is_watched: bool,
        watch: &mut dyn FnMut(&Session, Certainty),
    ) {
        let passed = now.saturating_sub(self.updated_at);
        self.updated_at = now;
        self.exchange_messages(now);
        self.connection.count_outage(passed);
        if self.unsent_settings.is_some() && now >= self.next_settings {
            self.next_settings = now + SETTINGS_INTERVAL;
            self.send_settings();
        }
        if let Some(timeline) = &mut self.timeline
            && !self.is_rebuilding
            && timeline.confirm(is_watched, watch).is_err()
        {
            self.rebuild();
        }
    }

    /// Sends the `inputs` and predicts their effect, if the member is playing.
    /// Returns whether he can see the game as it is now, if that is known yet.
    fn play_ahead(
        &mut self,
        now: Duration,
        inputs: &[Input],
        watch: &mut dyn FnMut(&Session, Certainty),
    ) -> Option<bool> {
        let has_ended = matches!(self.status(), Status::Ended(_));
        let is_connected = *self.status() == Status::Connected;
        let timeline = self.timeline.as_mut().filter(|_| !has_ended);
        let Some(timeline) = timeline.filter(|it| !it.is_over()) else {
            // The running match has not arrived, or there is none.
            return (is_connected && !self.roster.is_playing).then_some(true);
        };
        if !timeline.is_steerable() {
            return Some(true);
        }
        let number = timeline.start().number;
        let target = self.clock.target(number, now);
        if let Some(target) = target {
            let (tick, inputs) = timeline.steer(target, inputs);
            if !inputs.is_empty() {
                let message = ClientMessage::Inputs { number, tick, inputs };
                self.connection.send(&message);
            }
        }
        if !self.is_rebuilding {
            timeline.predict(watch);
        }
        let lag = target?.saturating_sub(timeline.confirmed_ticks());
        Some(lag <= if self.said_present { MAX_LAG } else { MAX_LAG_TO_RETURN })
    }

    /// Asks for the match again, because the game here differs from the true
    /// one. If that has not helped before, it gives up.
    fn rebuild(&mut self) {
        self.divergences += 1;
        self.is_rebuilding = true;
        if self.divergences > MAX_REBUILDS {
            return self.connection.end(Ending::Diverged);
        }
        match self.status().clone() {
            Status::Connected => self.connection.send(&ClientMessage::Resend),
            Status::Ended(_) => {}
            // Its hello may have asked only for the rest of the match.
            status => self.connection.restart(status, self.updated_at),
        }
        self.post(News::Rebuilding);
    }

    /// Sends a ping if one is due, or if the member's presence has changed.
    fn ping(&mut self, now: Duration, is_present: bool) {
        if now < self.next_ping && is_present == self.said_present {
            return;
        }
        (self.next_ping, self.said_present) = (now + PING_INTERVAL, is_present);
        let ping = Ping {
            sent: now.as_millis() as u64,
            answered: self.answered,
            progress: self.progress(),
            round_trip: self.clock.round_trip(),
            is_present,
        };
        self.connection.ping(ping, now);
    }
}
