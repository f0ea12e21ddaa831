//! How members enter a room, lose their connections, come back and leave.

use std::time::Duration;

use laberinto_rules::MAX_PLAYERS;

use super::member::Feed;
use super::{Member, Newcomer, Room};
use crate::limits::{ABSENCE_TIMEOUT, HOST_TIMEOUT, MAX_MEMBERS};
use crate::outbox::{ConnectionId, Event, Outbox};
use crate::protocol::{
    self, MemberId, Progress, Refusal, ServerMessage, Token,
};

impl Room {
    /// Makes a member of the `newcomer` on the connection `id`.
    pub(crate) fn admit(
        &mut self,
        id: ConnectionId,
        Newcomer { name, people, token }: Newcomer,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        if self.is_locked {
            return Err(Refusal::Locked);
        }
        if self.members.len() >= MAX_MEMBERS {
            return Err(Refusal::RoomFull);
        }
        self.members_seen += 1;
        if self.is_empty() {
            self.host = MemberId(self.members_seen);
        }
        self.members.push(Member {
            public: protocol::Member {
                id: MemberId(self.members_seen),
                name,
                people: people.min(MAX_PLAYERS as u8),
                is_ready: false,
                is_away: false,
                round_trip: 0,
            },
            token,
            connection: Some(id),
            heard_at: now,
            says_present: true,
            next_emote: now,
            feed: Feed::for_newcomer(self.game.as_ref()),
        });
        self.active_at = now;
        self.reseat();
        self.welcome(id, &self.members[self.members.len() - 1], outbox);
        Ok(())
    }

    /// Gives the connection `id` to the member who has this `token`, and who
    /// still has this much of the match.
    pub(crate) fn readmit(
        &mut self,
        id: ConnectionId,
        token: Token,
        progress: Progress,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let index = self.members.iter().position(|own| own.token == token);
        let index = index.ok_or(Refusal::WrongToken)?;
        let is_playing = self.is_playing();
        let member = &mut self.members[index];
        // A try that he has given up may arrive after the one that succeeded.
        if member.connection.is_some_and(|own| own > id) {
            outbox.closing.push((id, None));
            return Ok(());
        }
        if let Some(old) = member.connection.replace(id) {
            outbox.closing.push((old, Some(Refusal::Replaced)));
        }
        member.heard_at = now;
        // The bot stays in his seat until he has caught up.
        member.says_present = !is_playing;
        member.feed.resume(progress, self.game.as_ref());
        self.has_changed = true;
        self.welcome(id, &self.members[index], outbox);
        outbox.log(Event::Returned(self.number));
        Ok(())
    }

    /// Handles the end of the connection `id`.
    pub(crate) fn disconnect(&mut self, id: ConnectionId, now: Duration) {
        if let Some(index) = self.index_of(id) {
            let member = &mut self.members[index];
            (member.connection, member.heard_at) = (None, now);
            self.has_changed = true;
        }
    }

    /// The index of the member who has the connection `id`.
    pub(super) fn index_of(&self, id: ConnectionId) -> Option<usize> {
        self.members.iter().position(|own| own.connection == Some(id))
    }

    /// Removes the member `id` for good, and gives him the `reason` if any. A
    /// bot plays the rest of his match.
    pub(super) fn remove(
        &mut self,
        id: MemberId,
        reason: Option<Refusal>,
        outbox: &mut Outbox,
    ) {
        for member in self.members.extract_if(.., |own| own.public.id == id) {
            outbox.closing.extend(member.connection.map(|own| (own, reason)));
        }
        if id == self.host {
            self.choose_host();
        }
        self.reseat();
    }

    /// Replaces a host who has been gone for a while, and removes the members
    /// who have been gone for longer. The time in which nobody is connected
    /// does not count: the host may be sending the link from another app.
    pub(super) fn drop_absent_members(
        &mut self,
        now: Duration,
        outbox: &mut Outbox,
    ) {
        let is_gone = |own: &Member| own.is_absent_for(ABSENCE_TIMEOUT, now);
        if self.members.iter().all(|member| member.connection.is_none()) {
            self.deserted_at = now;
            if self.members.iter().all(is_gone) {
                self.stop_match(outbox);
            }
            return;
        }
        let attended_for = now.saturating_sub(self.deserted_at);
        let host = self.member(self.host);
        if self.can_change_host
            && attended_for > HOST_TIMEOUT
            && host.is_some_and(|host| host.is_absent_for(HOST_TIMEOUT, now))
        {
            self.choose_host();
        }
        let running = self.game.as_ref().filter(|game| game.due.is_some());
        let has_seat = |id| {
            running.is_some_and(|game| game.start.seats_of(id).next().is_some())
        };
        let gone = self.members.iter().filter(|own| is_gone(own));
        let mut ids = gone.map(|member| member.public.id);
        if attended_for > ABSENCE_TIMEOUT
            && let Some(id) = ids.find(|&id| id != self.host && !has_seat(id))
        {
            self.remove(id, None, outbox);
        }
    }

    /// Makes the oldest member the host, preferring one who is connected, and
    /// then one who plays.
    fn choose_host(&mut self) {
        let rank =
            |own: &&Member| (own.connection.is_none(), own.public.people == 0);
        if let Some(member) = self.members.iter().min_by_key(rank) {
            self.host = member.public.id;
            self.has_changed = true;
        }
    }

    /// Tells `member`, on the connection `to`, all about the room.
    fn welcome(&self, to: ConnectionId, member: &Member, outbox: &mut Outbox) {
        let (code, token) = (self.code, member.token);
        for message in [
            ServerMessage::Welcome { code, member: member.public.id, token },
            ServerMessage::Settings(self.board.settings.clone()),
            ServerMessage::Roster(self.roster()),
        ] {
            outbox.send(to, &message);
        }
    }
}
