//! What a client does with each message of the server.

use std::time::Duration;

use super::{Client, Ending, News, Status, Timeline};
use crate::protocol::{
    ClientMessage, Hello, MatchStart, Progress, Refusal, Request, Roster,
    ServerMessage, Versions,
};

/// The most messages that are handled in one update, so that no server can keep
/// it from returning.
const MAX_MESSAGES_PER_UPDATE: usize = 2000;
/// The same for the messages that may hold a level.
const MAX_LEVELS_PER_UPDATE: usize = 8;

impl Client {
    /// Opens the connection if that is due, and handles all that has arrived.
    pub(super) fn exchange_messages(&mut self, now: Duration) {
        let mut levels = 0;
        for _ in 0..MAX_MESSAGES_PER_UPDATE {
            let Some(message) = self.connection.receive(now) else { break };
            if let ServerMessage::Match(_) | ServerMessage::Settings(_) =
                message
            {
                levels += 1;
            }
            if let Err(ending) = self.handle(message, now) {
                self.connection.end(ending);
            }
            if levels == MAX_LEVELS_PER_UPDATE {
                break;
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
        let timeline = timeline.filter(|it| Some(it.member()) == self.member);
        timeline.map(Timeline::progress).unwrap_or_default()
    }

    /// Handles one `message`.
    fn handle(
        &mut self,
        message: ServerMessage,
        now: Duration,
    ) -> Result<(), Ending> {
        match message {
            ServerMessage::Refused(refusal) => {
                self.follow_refusal(refusal, now)?
            }
            ServerMessage::Welcome { code, member, token } => {
                let progress = Progress::default();
                self.request = Request::Return { code, token, progress };
                self.member = Some(member);
                if let Some(timeline) = &mut self.timeline {
                    timeline.resume_as(member);
                }
                self.post(News::Welcomed(code, token));
            }
            ServerMessage::Settings(settings) => {
                settings.setup.read().map_err(|_| Ending::Garbled)?;
                self.settings = Some(settings);
            }
            ServerMessage::Roster(roster) => self.follow_roster(roster, now)?,
            ServerMessage::Match(start) => self.begin_match(start, now)?,
            // These follow the ticks that gave the wrong checksum.
            ServerMessage::Ticks(_) if self.is_rebuilding => {}
            ServerMessage::Ticks(ticks) => {
                self.timeline.as_mut().ok_or(Ending::Garbled)?.receive(ticks)?
            }
            ServerMessage::Pong(pong) => {
                self.answered = pong.sent;
                self.connection.note_answer();
                self.clock.follow(pong, now);
            }
            ServerMessage::Emote(from, emote) => {
                self.post(News::Emote(from, emote))
            }
        }
        Ok(())
    }

    /// Keeps a `roster`. The first on a connection completes the welcome, so a
    /// client never acts on what it knew before, such as being the host.
    fn follow_roster(
        &mut self,
        roster: Roster,
        now: Duration,
    ) -> Result<(), Ending> {
        if !roster.is_valid() || self.member.is_none() {
            return Err(Ending::Garbled);
        }
        self.roster = roster;
        if self.connection.status != Status::Connected {
            self.connection.status = Status::Connected;
            self.connection.note_answer();
            self.next_ping = now;
        }
        Ok(())
    }

    /// Follows a `refusal`. Some only call for a new connection.
    fn follow_refusal(
        &mut self,
        refusal: Refusal,
        now: Duration,
    ) -> Result<(), Ending> {
        let status = self.status().clone();
        match (refusal, &self.request) {
            (Refusal::Silent | Refusal::NotReading, _) => {
                self.connection.break_off(String::new(), now)
            }
            // The member was away for so long that the room has forgotten him.
            (Refusal::WrongToken, &Request::Return { code, .. })
                if status != Status::Connected =>
            {
                self.request = Request::Join(code);
                self.connection.restart(status, now);
            }
            _ => return Err(Ending::Refused(refusal)),
        }
        Ok(())
    }

    /// Begins a match, or begins it again in order to rebuild it.
    fn begin_match(
        &mut self,
        start: MatchStart,
        now: Duration,
    ) -> Result<(), Ending> {
        let member = self.member.ok_or(Ending::Garbled)?;
        let mut timeline = Timeline::new(start, member)?;
        match &self.timeline {
            Some(last) if last.start() == timeline.start() => {
                timeline.take_over_from(last)
            }
            _ => self.divergences = 0,
        }
        self.timeline = Some(timeline);
        (self.is_rebuilding, self.next_ping) = (false, now);
        Ok(())
    }
}
