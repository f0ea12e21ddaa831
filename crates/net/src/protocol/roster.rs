//! Who is in a room, and who will play its next match.

use laberinto_bots::Strength;
use laberinto_rules::{MAX_PLAYERS, MAX_TEAMS};
use serde::{Deserialize, Serialize};

use super::Name;
use crate::limits::MAX_MEMBERS;

/// Tells the members of one room apart.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub struct MemberId(pub u32);

/// A room as all its members see it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// The members, in the order in which they joined.
    pub members: Vec<Member>,
    /// The member who chooses the settings, and may remove others.
    pub host: MemberId,
    /// The players of the next match, by seat. The people come first.
    pub places: Vec<Place>,
    /// The stage of the next match. It differs from that of the settings if
    /// that one has too few starts, or if the last match got farther.
    pub stage: u32,
    /// Whether new members are refused.
    pub is_locked: bool,
    /// Whether a match is running.
    pub is_playing: bool,
}

/// One device in a room. It may have several people, or none who plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Its id.
    pub id: MemberId,
    /// Its name, which may be empty.
    pub name: Name,
    /// How many of its people want to play. With none, it is a spectator.
    pub people: u8,
    /// Whether it is ready for the next match.
    pub is_ready: bool,
    /// Whether it cannot play now, so that bots take its seats.
    pub is_away: bool,
    /// The round trip between it and the server, in milliseconds.
    pub round_trip: u16,
}

impl Member {
    /// How well a bot plays in place of a member who is away or has left.
    pub const SUBSTITUTE: Strength = Strength::Fair;
}

/// One player of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The member who has it, or `None` for a bot.
    pub owner: Option<MemberId>,
    /// The number of the player's character.
    pub character: u8,
    /// The player's team, if there are teams.
    pub team: Option<u8>,
}

impl Roster {
    /// The member with this `id`.
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// The seats that the member with this `id` has in the next match.
    pub fn seats_of(&self, id: MemberId) -> impl Iterator<Item = usize> {
        let seats = 0..self.places.len();
        seats.filter(move |&seat| self.places[seat].owner == Some(id))
    }

    /// The members who keep the next match from starting: the host and the
    /// players who are not ready. Nobody waits for a guest who is away.
    pub fn awaited(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| {
            let plays = self.seats_of(member.id).next().is_some();
            !member.is_ready
                && (member.id == self.host || plays && !member.is_away)
        })
    }

    /// Whether its numbers are in range, so that a screen may index with them.
    pub(crate) fn is_valid(&self) -> bool {
        let is_valid = |place: &Place| {
            usize::from(place.character) < MAX_PLAYERS
                && place.team.is_none_or(|it| (1..=MAX_TEAMS).contains(&it))
        };
        let fits = |member: &Member| usize::from(member.people) <= MAX_PLAYERS;
        self.places.len() <= MAX_PLAYERS
            && self.places.iter().all(is_valid)
            && self.members.len() <= MAX_MEMBERS
            && self.members.iter().all(fits)
    }
}
