//! A match as the lobby has set it up: who plays, as whom, and by which rules.
//!
//! A plan does not depend on the arena. Its players are in the order of the
//! lobby's cards, with the people first. They get their seats, which are the
//! game's own numbers for its starts, only once the arena is known.

mod people;
mod rules;
mod seating;
mod teams;

use laberinto_bots::Strength;
use laberinto_rules::Options;
use laberinto_views::keys::Device;

pub(crate) use teams::Teams;

use super::{Choice, Party};

/// The line-up and the options of a match.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// What the mode offers.
    pub(crate) party: &'static Party,
    /// The device of each person who has joined.
    pub(crate) people: Vec<Device>,
    /// One entry for each character, so that a player who is removed and added
    /// again is as before. No two have the same character.
    pub(crate) members: Vec<Member>,
    /// How many players are asked for. An arena may have room for fewer.
    pub(crate) players: usize,
    /// How the players are divided into teams.
    pub(crate) teams: Teams,
    /// The options, except for the teams.
    pub(crate) options: Options,
    /// Whether each match draws its own arena.
    pub(crate) is_random: bool,
    /// How many arenas have been drawn.
    draws: u64,
}

/// One player of a plan.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    /// The index of the player's character in the cast.
    pub(crate) character: usize,
    /// How well a bot plays, if no person takes this place.
    pub(crate) strength: Strength,
    /// The player's team, if the teams are [`Teams::Chosen`].
    pub(crate) team: u8,
}

impl Plan {
    /// The first preset, with the usual number of players and nobody joined.
    pub(crate) fn new(party: &'static Party) -> Self {
        let member = |character| Member {
            character,
            strength: Strength::Fair,
            team: 1 + (character % 2) as u8,
        };
        Self {
            party,
            people: Vec::new(),
            members: (0..party.cast.len()).map(member).collect(),
            players: party.usual_players,
            teams: Teams::None,
            options: (party.presets[0].options)(),
            is_random: false,
            draws: 0,
        }
    }

    /// Takes the options, the teams and the number of players from the setup of
    /// `choice`, and the characters too if it names them.
    pub(crate) fn follow_setup(&mut self, choice: &Choice) {
        let (party, setup) = (self.party, &choice.setup);
        let players = choice.start().seats().len();
        let seats = choice.lineup.seat_order(players);
        self.is_random = false;
        self.players = (setup.players.unwrap_or(players))
            .clamp(party.min_players, party.cast.len());
        self.options = setup.options.clone();
        self.teams = Teams::None;
        if let Some(key) = party.teams_key()
            && let Some(teams) = setup.options.teams()
        {
            self.options.remove(key);
            self.follow_teams(&teams, &seats);
        }
        for (player, &seat) in seats.iter().enumerate() {
            if let Some(&character) = setup.cast.get(seat) {
                self.give_character(player, character.into());
            }
        }
    }

    /// The plan of a match of `choice` that was continued from a saved game.
    pub(crate) fn of_match(party: &'static Party, choice: &Choice) -> Self {
        let mut plan = Self::new(party);
        plan.follow_setup(choice);
        plan.people.clone_from(&choice.lineup.people);
        plan.people.truncate(plan.players);
        let seats = choice.lineup.seat_order(plan.players);
        for (member, seat) in plan.members.iter_mut().zip(seats) {
            member.strength = choice.lineup.strength_of(seat);
        }
        plan
    }

    /// Gives `character` to `player`, if there is such a character. Whoever had
    /// it gets that player's old one.
    pub(crate) fn give_character(&mut self, player: usize, character: usize) {
        if let Some(owner) = self.owner_of(character) {
            self.members[owner].character = self.members[player].character;
            self.members[player].character = character;
        }
    }

    /// The characters that `player` may take, in the order of the cast. Those
    /// of other people are left alone, unless no other is left.
    pub(crate) fn characters_for(&self, player: usize) -> Vec<usize> {
        let (all, people) = (self.members.len(), self.people.len());
        let is_free = |&character: &usize| {
            self.owner_of(character)
                .is_none_or(|owner| owner == player || owner >= people)
        };
        let free: Vec<usize> = (0..all).filter(is_free).collect();
        if free.len() > 1 { free } else { (0..all).collect() }
    }

    /// The player who has `character`.
    fn owner_of(&self, character: usize) -> Option<usize> {
        self.members.iter().position(|member| member.character == character)
    }

    /// The strength of the bots among the first `players`, if they all have the
    /// same. With no bots, it is that of the last player.
    pub(crate) fn common_strength(&self, players: usize) -> Option<Strength> {
        let last = self.members[players - 1].strength;
        let mut bots = self.members[..players].iter().skip(self.people.len());
        bots.all(|bot| bot.strength == last).then_some(last)
    }
}
