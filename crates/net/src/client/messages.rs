//! What a client does with each message of the server.

use std::time::Duration;

use super::{Client, Ending, News, Status, Timeline};
use crate::protocol::{
    ClientMessage, Hello, MatchStart, Progress, Refusal, Request,
    ServerMessage, Versions,
};

impl Client {
    /// Opens the connection if that is due, and handles all that has arrived.
    pub(super) fn exchange_messages(&mut self, now: Duration) {
        while let Some(message) = self.connection.receive(now) {
            if let Err(ending) = self.handle(message, now) {
                self.connection.end(ending);
            }
        }
        if self.connection.must_open(now) {
            let own = self.progress();
            if let Request::Return { progress, .. } = &mut self.request {
                *progress = own;
            }
            let hello = ClientMessage::Hello(Hello {
                versions: Versions::OWN,
                name: self.profile.name.clone(),
                people: self.profile.people,
                request: self.request.clone(),
            });
            self.connection.open(&self.server.socket(self.code()), &hello, now);
        }
    }

    /// How much of the match it has, and can go on from.
    pub(super) fn progress(&self) -> Progress {
        let timeline = self.timeline.as_ref().filter(|_| !self.is_rebuilding);
        timeline.map(Timeline::progress).unwrap_or_default()
    }

    /// Handles one `message`.
    fn handle(
        &mut self,
        message: ServerMessage,
        now: Duration,
    ) -> Result<(), Ending> {
        match message {
            ServerMessage::Refused(refusal) => self.follow(refusal, now)?,
            ServerMessage::Welcome { code, member, token } => {
                let progress = Progress::default();
                self.request = Request::Return { code, token, progress };
                self.member = Some(member);
                self.connection.status = Status::Connected;
                self.next_ping = now;
                self.timeline.iter_mut().for_each(Timeline::forget_sent_inputs);
                self.post(News::Welcomed(code, token));
            }
            ServerMessage::Settings(settings) => self.settings = Some(settings),
            ServerMessage::Roster(roster) => self.roster = roster,
            ServerMessage::Match(start) => self.begin(start, now)?,
            // These follow the ticks that gave the wrong checksum.
            ServerMessage::Ticks(_) if self.is_rebuilding => {}
            ServerMessage::Ticks(ticks) => {
                self.timeline.as_mut().ok_or(Ending::Garbled)?.receive(ticks)?
            }
            ServerMessage::Pong(pong) => {
                self.answered = pong.sent;
                self.clock.follow(pong, now);
            }
            ServerMessage::Emote(from, emote) => {
                self.post(News::Emote(from, emote))
            }
        }
        Ok(())
    }

    /// Follows a `refusal`. Some only call for a new connection.
    fn follow(
        &mut self,
        refusal: Refusal,
        now: Duration,
    ) -> Result<(), Ending> {
        let status = self.status().clone();
        match (refusal, self.code()) {
            (Refusal::Silent | Refusal::NotReading, _) => {
                self.connection.break_off(String::new(), now)
            }
            // The member was away for so long that the room has forgotten him.
            (Refusal::WrongToken, Some(code)) => {
                self.request = Request::Join(code);
                self.is_rebuilding = true;
                self.connection.restart(status, now);
            }
            _ => return Err(Ending::Refused(refusal)),
        }
        Ok(())
    }

    /// Begins a match, or begins it again in order to rebuild it.
    fn begin(
        &mut self,
        start: MatchStart,
        now: Duration,
    ) -> Result<(), Ending> {
        let last = self.timeline.as_ref().map(|last| last.start().number);
        if last != Some(start.number) {
            self.divergences = 0;
        }
        let member = self.member.ok_or(Ending::Garbled)?;
        self.timeline = Some(Timeline::new(start, member)?);
        (self.is_rebuilding, self.next_ping) = (false, now);
        Ok(())
    }
}
