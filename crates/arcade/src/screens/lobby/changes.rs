//! What left and right do to each row of the lobby.

use laberinto_bots::Strength;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Device, PadButton};

use super::{Item, Lobby};
use crate::cabinet::Cabinet;
use crate::catalogue::Teams;
use crate::input::Control;
use crate::screens::widgets::neighbour;

impl Lobby {
    /// Changes the setting under the cursor by one step in `direction`.
    pub(super) fn change(
        &mut self,
        direction: Direction,
        cabinet: &mut Cabinet,
    ) {
        let (plan, players) = (&mut self.plan, self.players);
        match self.list.current() {
            Item::Arena => self.arenas.step(direction, plan.people.len()),
            Item::Players => {
                let fewest = plan.people.len().max(plan.party.min_players);
                let counts = Vec::from_iter(fewest..=plan.members.len());
                plan.players = step(&counts, &players, direction);
                self.has_moved = self.arenas.make_room(plan.players);
            }
            Item::Bots => {
                let strength = match plan.common_strength(players) {
                    Some(old) => step(Strength::ALL, &old, direction),
                    None => Strength::Fair,
                };
                plan.members.iter_mut().for_each(|own| own.strength = strength);
            }
            Item::Preset => self.change_preset(direction),
            Item::Rule(index) => {
                let (rule, defaults) =
                    (&plan.party.rules[index], &self.defaults);
                let old = plan.value(rule, defaults).to_owned();
                let value = step(&plan.values(rule, defaults), &old, direction);
                plan.set_value(rule, &value, defaults);
            }
            Item::Teams => {
                let even = Teams::even(players);
                let old = even[plan.count_teams(players).saturating_sub(1)];
                plan.teams = step(even, &old, direction);
            }
            Item::Character(player) => self.change_character(player, direction),
            Item::Strength(player) => {
                let strength = &mut plan.members[player].strength;
                *strength = step(Strength::ALL, strength, direction);
            }
            Item::Team(player) => {
                let old = plan.teams_of(players).get(player).copied();
                let team =
                    step(&plan.teams_for(player, players), &old, direction);
                plan.set_team(player, team, players);
            }
            Item::EditRules | Item::Online | Item::Continue | Item::Card(_) => {
                return;
            }
        }
        cabinet.play_menu_sound("move");
        self.keep_change(cabinet);
    }

    /// Changes the character of whoever holds the pad, if `control` is one of
    /// its shoulder buttons. Returns whether it was.
    pub(super) fn change_own_character(
        &mut self,
        control: Control,
        cabinet: &mut Cabinet,
    ) -> bool {
        let (pad, direction) = match control {
            Control::Button(pad, PadButton::L1) => (pad, Direction::Left),
            Control::Button(pad, PadButton::R1) => (pad, Direction::Right),
            _ => return false,
        };
        if let Some(person) = self.plan.person_with(Device::Pad(pad)) {
            self.change_character(person, direction);
            cabinet.play_menu_sound("move");
            self.keep_change(cabinet);
        }
        true
    }

    /// Gives `player` the next character in `direction`.
    fn change_character(&mut self, player: usize, direction: Direction) {
        let old = self.plan.members[player].character;
        let next = step(&self.plan.characters_for(player), &old, direction);
        self.plan.give_character(player, next);
    }

    /// Selects the next preset in `direction`. Custom rules stay among the
    /// choices, so that a step past them loses nothing.
    fn change_preset(&mut self, direction: Direction) {
        let plan = &mut self.plan;
        let old = plan.preset(&self.defaults);
        if old.is_none() {
            self.custom = Some((plan.options.clone(), plan.teams));
        }
        let mut all = Vec::from_iter((0..plan.party.presets.len()).map(Some));
        all.extend(self.custom.is_some().then_some(None));
        if let Some(index) = step(&all, &old, direction) {
            plan.set_preset(index);
        } else if let Some(custom) = self.custom.take() {
            (plan.options, plan.teams) = custom;
        }
    }
}

/// The one of `values` that is next to `current` in `direction`.
fn step<T: Clone + PartialEq>(
    values: &[T],
    current: &T,
    direction: Direction,
) -> T {
    neighbour(values, |own| own == current, direction).clone()
}
