//! Who plays a room's next match, as which character and in which team.

use laberinto_rules::MAX_TEAMS;

use super::board::Board;
use crate::protocol::{MemberId, Place};

/// The players of the next match.
pub(super) struct Lineup {
    /// One place for each character, with those of the people first. A person
    /// keeps his character and his team while others come and go.
    places: Vec<Place>,
    /// How many of them take part.
    players: usize,
}

impl Lineup {
    /// The bots of `board`, with the characters and the teams of its setup.
    pub(super) fn new(board: &Board) -> Self {
        let place = |character| Place { owner: None, character, team: None };
        let mut lineup = Self {
            places: (0..board.characters() as u8).map(place).collect(),
            players: board.players(0),
        };
        let cast = board.setup.cast.iter().take(lineup.places.len());
        for (seat, &character) in cast.enumerate() {
            lineup.give_character(seat, character);
        }
        lineup.set_teams(board.setup.options.teams());
        lineup
    }

    /// The players, by seat.
    pub(super) fn places(&self) -> &[Place] {
        &self.places[..self.players]
    }

    /// Puts the players in these `teams`, or in none. The list is repeated for
    /// the places beyond its end.
    pub(super) fn set_teams(&mut self, teams: Option<Vec<u8>>) {
        let mut teams = teams.into_iter().flatten().cycle();
        self.places.iter_mut().for_each(|place| place.team = teams.next());
    }

    /// Gives each member as many places as he has people who are `wanted`,
    /// while the board has room. Nobody loses a place to a newcomer.
    pub(super) fn seat(&mut self, wanted: &[(MemberId, u8)], board: &Board) {
        let capacity = board.capacity().min(self.places.len());
        for seat in (0..self.people()).rev() {
            let owner = self.places[seat].owner;
            let own = wanted.iter().find(|pair| Some(pair.0) == owner);
            let people = own.map_or(0, |pair| pair.1.into());
            if seat >= capacity || self.count(owner) > people {
                let end = self.people();
                self.places[seat].owner = None;
                self.places[seat..end].rotate_left(1);
            }
        }
        for &(member, people) in wanted {
            while self.count(Some(member)) < people.into()
                && self.people() < capacity
            {
                let seat = self.people();
                self.places[seat].owner = Some(member);
            }
        }
        self.players = board.players(self.people()).min(self.places.len());
        if !self.has_rivals() {
            self.next_team(self.players - 1, true);
        }
    }

    /// Gives the player in `seat` the next character in that direction. Those
    /// of people are left alone, unless no other is left.
    pub(super) fn next_character(&mut self, seat: usize, is_forwards: bool) {
        let (all, old) = (self.places.len() as u8, self.places[seat].character);
        let mut others = others_in_order(old, all, is_forwards);
        let is_free = |&character: &u8| {
            let has_it = |place: &&Place| place.character == character;
            self.places.iter().filter(has_it).all(|it| it.owner.is_none())
        };
        if let Some(next) = others.clone().find(is_free).or(others.next()) {
            self.give_character(seat, next);
        }
    }

    /// Moves the player in `seat` to the next team in that direction, if there
    /// are teams. A team that would then have all the players is passed over.
    pub(super) fn next_team(&mut self, seat: usize, is_forwards: bool) {
        let Some(old) = self.places[seat].team else { return };
        for index in others_in_order(old - 1, MAX_TEAMS, is_forwards) {
            self.places[seat].team = Some(index + 1);
            if self.has_rivals() {
                return;
            }
        }
    }

    /// Gives `character` to the player in `seat`, if there is such a character.
    /// Whoever had it gets that player's old one.
    fn give_character(&mut self, seat: usize, character: u8) {
        let has_it = |place: &Place| place.character == character;
        if let Some(other) = self.places.iter().position(has_it) {
            self.places[other].character = self.places[seat].character;
            self.places[seat].character = character;
        }
    }

    /// Whether the players are not all in one team.
    fn has_rivals(&self) -> bool {
        let first = self.places[0].team;
        first.is_none() || self.places().iter().any(|it| it.team != first)
    }

    /// How many places belong to `owner`.
    fn count(&self, owner: Option<MemberId>) -> usize {
        self.places.iter().filter(|place| place.owner == owner).count()
    }

    /// How many places belong to people.
    fn people(&self) -> usize {
        self.places.len() - self.count(None)
    }
}

/// The numbers below `count` other than `own`, going round from it in that
/// direction.
fn others_in_order(
    own: u8,
    count: u8,
    is_forwards: bool,
) -> impl Iterator<Item = u8> + Clone {
    let step = move |steps| if is_forwards { steps } else { count - steps };
    (1..count).map(move |steps| (own + step(steps)) % count)
}
