//! Divides the players of a plan into teams, of which there is never only one.

use laberinto_rules::MAX_TEAMS;
use serde::{Deserialize, Serialize};

use super::Plan;

/// How the players are divided into teams.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Teams {
    /// Everybody plays alone.
    #[default]
    None,
    /// Two teams, as even as the number of players allows.
    Two,
    /// Three even teams.
    Three,
    /// Four even teams.
    Four,
    /// Each player is in the team that was chosen for them.
    Chosen,
}

impl Teams {
    /// The even divisions that suit this many `players`, starting with none.
    pub(crate) fn even(players: usize) -> &'static [Self] {
        let all = &[Self::None, Self::Two, Self::Three, Self::Four];
        &all[..players.min(all.len())]
    }
}

impl Plan {
    /// The team of each of the first `players`, or nothing if there are no
    /// teams.
    pub(crate) fn teams_of(&self, players: usize) -> Vec<u8> {
        self.divide(self.teams, players)
    }

    /// The team of each of the first `players` in this `division`. If all are
    /// in one team, as when their rivals have been removed, the last of them is
    /// moved to another.
    fn divide(&self, division: Teams, players: usize) -> Vec<u8> {
        let split = |teams: usize| {
            let teams = teams.min(players);
            (0..players).map(|own| (1 + own * teams / players) as u8).collect()
        };
        let mut teams: Vec<u8> = match division {
            Teams::None => return Vec::new(),
            Teams::Two => split(2),
            Teams::Three => split(3),
            Teams::Four => split(4),
            Teams::Chosen => {
                self.members[..players].iter().map(|own| own.team).collect()
            }
        };
        if let [others @ .., last] = &mut teams[..]
            && others.iter().all(|team| team == last)
        {
            *last = *last % MAX_TEAMS + 1;
        }
        teams
    }

    /// How many different teams the first `players` are in.
    pub(crate) fn count_teams(&self, players: usize) -> usize {
        let teams = self.teams_of(players);
        (1..=MAX_TEAMS).filter(|team| teams.contains(team)).count()
    }

    /// The teams that `player` may be put in, starting with `None` for no teams
    /// at all. A team that would then have all the `players` is left out.
    pub(crate) fn teams_for(
        &self,
        player: usize,
        players: usize,
    ) -> Vec<Option<u8>> {
        let mut others = self.editable_teams(players);
        others.remove(player);
        let leaves_a_rival = |team: &u8| others.iter().any(|own| own != team);
        let teams = (1..=MAX_TEAMS).filter(leaves_a_rival).map(Some);
        [None].into_iter().chain(teams).collect()
    }

    /// Puts `player` in `team`. With `None` nobody has a team, but the others
    /// get theirs back when that player is given one again.
    pub(crate) fn set_team(
        &mut self,
        player: usize,
        team: Option<u8>,
        players: usize,
    ) {
        let teams = self.editable_teams(players);
        for (member, team) in self.members.iter_mut().zip(teams) {
            member.team = team;
        }
        self.teams = if team.is_some() { Teams::Chosen } else { Teams::None };
        if let Some(team) = team {
            self.put_in_team(player, team);
        }
    }

    /// Sets the chosen `team` of `player`, if there is such a team.
    pub(crate) fn put_in_team(&mut self, player: usize, team: u8) {
        if (1..=MAX_TEAMS).contains(&team) {
            self.members[player].team = team;
        }
    }

    /// Takes the `teams` of a setup, which are in the order of the seats.
    /// `seats` has the seat of each player. Teams that are even stay so when
    /// the number of players changes.
    pub(super) fn follow_teams(&mut self, teams: &[u8], seats: &[usize]) {
        self.teams = Teams::Chosen;
        self.players = self.players.max(teams.len().min(self.members.len()));
        for player in 0..self.players {
            let seat = seats.get(player).copied().unwrap_or(player);
            if let Some(&team) = teams.get(seat) {
                self.put_in_team(player, team);
            }
        }
        let chosen = self.teams_of(self.players);
        let mut even = Teams::even(self.players).iter().copied();
        let same = even.find(|&own| self.divide(own, self.players) == chosen);
        self.teams = same.unwrap_or(Teams::Chosen);
    }

    /// The teams in use, or else those that were last chosen.
    fn editable_teams(&self, players: usize) -> Vec<u8> {
        match self.teams {
            Teams::None => {
                self.members[..players].iter().map(|own| own.team).collect()
            }
            _ => self.teams_of(players),
        }
    }
}
