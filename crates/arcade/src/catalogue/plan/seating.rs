//! Turns a plan into the setup and the lineup of a match on one arena.

use std::cmp::Reverse;

use laberinto_rules::board::Cell;
use laberinto_rules::{Random, Setup};
use laberinto_views::keys::Device;

use super::{Member, Plan};
use crate::catalogue::{Choice, Lineup};

impl Choice {
    /// Gets ready for a new match, if there is a plan. A random arena is drawn
    /// now, from the seed.
    pub(crate) fn prepare_match(&mut self) {
        if let Some(plan) = self.plan.as_mut().filter(|plan| plan.is_random) {
            self.setup.stage = plan.draw_stage(&self.setup);
        }
        self.seat_players();
    }

    /// Makes the setup and the lineup follow the plan, if there is one. Bots
    /// for whom the board has no start are left out.
    pub(crate) fn seat_players(&mut self) {
        let Some(plan) = &self.plan else { return };
        let starts = plan.party.starts_of(&self.setup, plan.players);
        let order = plan.player_order(&starts);
        let members: Vec<Member> =
            order.iter().map(|&player| plan.members[player]).collect();

        self.setup.players = Some(order.len());
        self.setup.options = plan.options.clone();
        let teams = plan.teams_of(order.len());
        if let Some(key) = plan.party.teams_key().filter(|_| !teams.is_empty())
        {
            let team = |&player: &usize| teams[player].to_string();
            let list = Vec::from_iter(order.iter().map(team)).join(",");
            plan.party.set(&mut self.setup.options, key, &list);
        }
        let cast = members.iter().map(|member| member.character as u8);
        // The usual characters need no entry in a replay.
        let is_usual = cast.clone().eq(0..order.len() as u8);
        self.setup.cast = if is_usual { Vec::new() } else { cast.collect() };

        let seat_of = |person| order.iter().position(|&own| own == person);
        self.lineup = Lineup {
            people: match plan.people[..] {
                [_] => vec![Device::Any],
                _ => plan.people.clone(),
            },
            places: (0..plan.people.len()).filter_map(seat_of).collect(),
            strength: plan.members[order.len() - 1].strength,
            strengths: members.iter().map(|member| member.strength).collect(),
        };
    }
}

impl Plan {
    /// The player who gets each of the `starts`. They take them in order,
    /// except that two who share the keyboard start on their own sides of it.
    fn player_order(&self, starts: &[Cell]) -> Vec<usize> {
        let seats = 0..starts.len();
        let halves = [Device::FirstHalf, Device::SecondHalf];
        let [Some(right), Some(left)] = halves.map(|own| self.person_with(own))
        else {
            return seats.collect();
        };
        let mut by_column: Vec<usize> = seats.clone().collect();
        by_column.sort_by_key(|&seat| starts[seat].x);
        let leftmost = by_column.remove(0);
        let rightmost =
            by_column.into_iter().min_by_key(|&seat| Reverse(starts[seat].x));
        let mut others =
            seats.clone().filter(|&own| own != left && own != right);
        let player_at = |seat| match seat {
            _ if seat == leftmost => Some(left),
            _ if Some(seat) == rightmost => Some(right),
            _ => others.next(),
        };
        seats.filter_map(player_at).collect()
    }

    /// Draws a built-in arena that has room for all the players. A rematch does
    /// not get the arena of the last match, which `setup` still has.
    fn draw_stage(&mut self, setup: &Setup) -> u32 {
        let is_repeat = |stage| self.draws > 0 && stage == setup.stage;
        let fits = |stage| {
            self.party.room(&setup.clone().at_stage(stage)) >= self.players
        };
        let mut stages: Vec<u32> = self.party.stages().collect();
        stages.retain(|&stage| fits(stage) && !is_repeat(stage));
        let mut random = Random::new(setup.seed.wrapping_add(self.draws));
        self.draws += 1;
        random.pick(stages.into_iter()).unwrap_or(setup.stage)
    }
}
