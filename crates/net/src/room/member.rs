//! One device in a room, and how much of the match it has been sent.

use std::time::Duration;

use super::game::Game;
use crate::limits::{MAX_UNACKNOWLEDGED_BYTES, TAKEOVER_TIMEOUT};
use crate::outbox::{ConnectionId, Outbox, Output};
use crate::protocol::{self, Name, Progress, ServerMessage, Token};

/// Somebody who wants to become a member.
pub(crate) struct Newcomer {
    /// His name.
    pub(crate) name: Name,
    /// How many of his people want to play.
    pub(crate) people: u8,
    /// The token that he is given.
    pub(crate) token: Token,
}

/// A member of a room, who may or may not be connected.
pub(super) struct Member {
    /// What the other members see of him.
    pub(super) public: protocol::Member,
    /// What he must show to come back.
    pub(super) token: Token,
    /// His connection, if he has one.
    pub(super) connection: Option<ConnectionId>,
    /// When he last sent a message, or lost his connection.
    pub(super) heard_at: Duration,
    /// Whether he says that he can see the game as it is now.
    pub(super) says_present: bool,
    /// When he may show his next emote.
    pub(super) next_emote: Duration,
    /// How much of which match he has been sent.
    pub(super) feed: Feed,
}

impl Member {
    /// Whether he can play `now`.
    pub(super) fn is_present(&self, now: Duration) -> bool {
        self.connection.is_some()
            && self.says_present
            && now <= self.heard_at + TAKEOVER_TIMEOUT
    }

    /// Whether he has had no connection for longer than `time`.
    pub(super) fn is_absent_for(&self, time: Duration, now: Duration) -> bool {
        self.connection.is_none() && now > self.heard_at + time
    }
}

/// Sends one match to one member, as fast as he receives it.
#[derive(Default)]
pub(super) struct Feed {
    /// What has been sent.
    sent: Progress,
    /// How many of those ticks the member has received.
    acknowledged: u32,
    /// Whether the end of the match has been sent.
    is_complete: bool,
    /// The number of the match that had ended before the member joined, or 0.
    missed: u32,
}

impl Feed {
    /// A feed for a new member. He is sent `game` only if it is still running.
    pub(super) fn for_newcomer(game: Option<&Game>) -> Self {
        let ended = game.filter(|game| game.due.is_none());
        Self {
            missed: ended.map_or(0, |it| it.start.number),
            ..Self::default()
        }
    }

    /// Goes on from this much of `game`, which the member still has. One who
    /// claims to have more than there is gets it again from the start.
    pub(super) fn resume(&mut self, progress: Progress, game: Option<&Game>) {
        let is_valid = game.is_some_and(|game| {
            progress.number == game.start.number
                && progress.ticks <= game.ticks()
        });
        self.sent = if is_valid { progress } else { Progress::default() };
        (self.acknowledged, self.is_complete) = (self.sent.ticks, false);
    }

    /// Notes that the member has received this much.
    pub(super) fn acknowledge(&mut self, progress: Progress) {
        if progress.number == self.sent.number {
            self.acknowledged = progress.ticks.min(self.sent.ticks);
        }
    }

    /// Whether nothing of `game` is left to send.
    pub(super) fn has_sent(&self, game: &Game) -> bool {
        let number = game.start.number;
        self.missed == number || self.is_complete && self.sent.number == number
    }

    /// Sends the next ticks of `game` on the connection `to`, unless too many
    /// are on their way. `due` is when the oldest new tick was due, if any.
    pub(super) fn send(
        &mut self,
        game: &Game,
        to: ConnectionId,
        due: Option<Duration>,
        outbox: &mut Outbox,
    ) {
        if self.has_sent(game) {
            return;
        }
        let number = game.start.number;
        if self.sent.number != number {
            *self = Self::default();
            self.sent.number = number;
            outbox.send(to, &ServerMessage::Match(game.start.clone()));
        }
        let on_their_way = (self.sent.ticks - self.acknowledged) as usize;
        let has_news = self.sent.ticks < game.ticks() || game.due.is_none();
        if !has_news
            || on_their_way * game.start.owners.len() > MAX_UNACKNOWLEDGED_BYTES
        {
            return;
        }
        let (ticks, end) = game.ticks_after(self.sent.ticks);
        (self.sent.ticks, self.is_complete) = (end, ticks.is_last);
        let bytes = ServerMessage::Ticks(ticks).encode();
        outbox.outputs.push(Output::Send { to, bytes, due });
    }
}
