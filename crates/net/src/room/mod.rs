//! A room: its members, the host's settings, and one match after another.

mod board;
mod commands;
mod game;
mod lineup;
mod matches;
mod member;
mod membership;

use std::time::Duration;

use laberinto_rules::Random;

use board::Board;
use game::{Game, MAX_LATENESS};
use lineup::Lineup;
use member::Member;
pub(crate) use member::Newcomer;

use crate::limits::{IDLE_TIMEOUT, TAKEOVER_TIMEOUT};
use crate::outbox::{Event, Outbox};
use crate::protocol::{
    Code, MemberId, Refusal, Roster, ServerMessage, Settings,
};

/// How often a room looks for members who are gone.
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// The shortest time between two rosters, however fast the room changes.
const MIN_ROSTER_INTERVAL: Duration = Duration::from_millis(50);
/// The time between two rosters that differ only in their round trips.
const ROUND_TRIP_INTERVAL: Duration = Duration::from_secs(2);

/// A group of devices that play together.
pub(crate) struct Room {
    /// Its number in the server's log.
    number: u64,
    code: Code,
    /// The members, in the order in which they joined.
    members: Vec<Member>,
    /// How many members there have been.
    members_seen: u32,
    host: MemberId,
    /// Whether another member may take over from a host who is gone.
    can_change_host: bool,
    /// Whether another match may start.
    can_start: bool,
    is_locked: bool,
    board: Board,
    lineup: Lineup,
    /// The running match, or else the last one.
    game: Option<Game>,
    /// Draws seeds and stages.
    random: Random,
    /// When a member last did something, or a match was last running.
    active_at: Duration,
    /// When it last found that no member was connected.
    deserted_at: Duration,
    /// Until this time, no connected member is newly marked as away.
    grace_until: Duration,
    /// When the roster was last sent.
    roster_sent_at: Duration,
    /// Whether the roster has changed since then.
    has_changed: bool,
    /// When it next looks for members who are gone.
    next_check: Duration,
}

impl Room {
    /// A room with no members. The first will be its host.
    pub(crate) fn new(
        number: u64,
        code: Code,
        settings: Settings,
        seed: u64,
        now: Duration,
    ) -> Result<Self, Refusal> {
        let board = Board::new(settings)?;
        Ok(Self {
            number,
            code,
            members: Vec::new(),
            members_seen: 0,
            host: MemberId(1),
            can_change_host: true,
            can_start: true,
            is_locked: false,
            lineup: Lineup::new(&board),
            board,
            game: None,
            random: Random::new(seed),
            active_at: now,
            deserted_at: now,
            grace_until: now,
            roster_sent_at: now,
            has_changed: false,
            next_check: now,
        })
    }

    /// Makes its first member the host for as long as he is a member.
    pub(crate) fn keep_first_host(&mut self) {
        self.can_change_host = false;
    }

    /// Lets no more matches start.
    pub(crate) fn forbid_matches(&mut self) {
        self.can_start = false;
    }

    /// Whether a match is running.
    pub(crate) fn is_playing(&self) -> bool {
        self.tick_due().is_some()
    }

    /// Whether every member has left.
    pub(crate) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Whether nothing has happened in it for too long.
    pub(crate) fn is_idle(&self, now: Duration) -> bool {
        now > self.active_at + IDLE_TIMEOUT
    }

    /// Whether no match is running, and everybody who is connected has been
    /// sent the end of the last one.
    pub(crate) fn has_sent_everything(&self) -> bool {
        let is_waiting = |game: &Game, member: &Member| {
            member.connection.is_some() && !member.feed.has_sent(game)
        };
        self.game.as_ref().is_none_or(|game| {
            game.due.is_none()
                && !self.members.iter().any(|member| is_waiting(game, member))
        })
    }

    /// When [`Room::advance`] has something to do.
    pub(crate) fn next_due(&self) -> Duration {
        let times = [Some(self.roster_due()), self.tick_due()];
        times.into_iter().flatten().fold(self.next_check, Duration::min)
    }

    /// Does what is due by `now`.
    pub(crate) fn advance(&mut self, now: Duration, outbox: &mut Outbox) {
        self.note_who_is_away(now);
        if now >= self.next_check {
            self.next_check = now + CHECK_INTERVAL;
            self.drop_absent_members(now, outbox);
        }
        if self.has_changed && self.roster().awaited().next().is_none() {
            self.start_match(now, outbox);
        }
        self.advance_match(now, outbox);
        if now >= self.roster_due() {
            (self.roster_sent_at, self.has_changed) = (now, false);
            self.broadcast(&ServerMessage::Roster(self.roster()), outbox);
        }
    }

    /// Closes the room, and gives its members the `reason`.
    pub(crate) fn close(mut self, reason: Refusal, outbox: &mut Outbox) {
        self.stop_match(outbox);
        let connections = self.members.iter().filter_map(|it| it.connection);
        outbox.closing.extend(connections.map(|id| (id, Some(reason))));
        outbox.log(Event::RoomClosed(self.number));
    }

    /// Finds the members who cannot play `now`. After the server itself has
    /// stalled, those who are connected get some time to be heard again.
    fn note_who_is_away(&mut self, now: Duration) {
        if self.tick_due().is_some_and(|due| now > due + MAX_LATENESS) {
            self.grace_until = now + TAKEOVER_TIMEOUT;
        }
        for member in &mut self.members {
            let has_grace = now < self.grace_until
                && member.connection.is_some()
                && !member.public.is_away;
            let is_away = !has_grace && !member.is_present(now);
            self.has_changed |= member.public.is_away != is_away;
            member.public.is_away = is_away;
        }
    }

    /// When the next tick is closed, if a match is running.
    fn tick_due(&self) -> Option<Duration> {
        self.game.as_ref()?.due
    }

    /// When the next roster is sent.
    fn roster_due(&self) -> Duration {
        let interval = if self.has_changed {
            MIN_ROSTER_INTERVAL
        } else {
            ROUND_TRIP_INTERVAL
        };
        self.roster_sent_at + interval
    }

    /// The member with this `id`.
    fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.public.id == id)
    }

    /// The room as its members see it.
    fn roster(&self) -> Roster {
        let places = self.lineup.places().to_vec();
        Roster {
            members: self.members.iter().map(|it| it.public.clone()).collect(),
            host: self.host,
            stage: self.board.stage(places.len()),
            places,
            is_locked: self.is_locked,
            is_playing: self.is_playing(),
        }
    }

    /// Gives the places of the next match to those who want them.
    fn reseat(&mut self) {
        let wish = |member: &Member| (member.public.id, member.public.people);
        let wanted: Vec<_> = self.members.iter().map(wish).collect();
        self.lineup.seat(&wanted, &self.board);
        self.has_changed = true;
    }

    /// Sends `message` to every member who is connected.
    fn broadcast(&self, message: &ServerMessage, outbox: &mut Outbox) {
        for to in self.members.iter().filter_map(|member| member.connection) {
            outbox.send(to, message);
        }
    }
}
