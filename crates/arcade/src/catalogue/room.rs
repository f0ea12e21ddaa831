//! Turns a choice into the settings of an online room, and back.

use laberinto_net::protocol::{GameSetup, Roster, Settings};
use laberinto_views::keys::Device;

use super::{Choice, Plan, find_mode};

impl Choice {
    /// The settings of a room that plays its games, unless its mode is for one
    /// player.
    #[doc(hidden)]
    pub fn room_settings(&self) -> Option<Settings> {
        self.mode.any_party()?;
        let mut choice = self.clone();
        // A room seats its people in the order of their cards.
        if let Some(plan) = &mut choice.plan {
            plan.people.fill(Device::Keyboard);
        }
        choice.seat_players();
        Some(Settings {
            setup: GameSetup::new(self.mode.playable(), &choice.setup),
            strengths: choice.lineup.strengths,
            has_random_stage: choice.plan.is_some_and(|plan| plan.is_random),
            has_random_seed: self.reseeded,
        })
    }

    /// The choice of a `setup` that a server has sent, if it can be played.
    pub(crate) fn from_server(setup: &GameSetup) -> Option<Self> {
        let (mode, setup) = setup.read().ok()?;
        let (title, mode) = find_mode(mode.game(), mode.name())?;
        Some(Self::new(title, mode, setup).ok()?.unranked())
    }

    /// The choice that a room's `settings` stand for, with the stage, the
    /// people, the characters and the teams of its `roster`.
    pub(crate) fn of_room(
        settings: &Settings,
        roster: &Roster,
    ) -> Option<Self> {
        let Self { title, mode, setup, .. } =
            Self::from_server(&settings.setup)?;
        let (party, places) = (mode.any_party()?, &roster.places);
        let cast = places.iter().map(|place| place.character).collect();
        let mut setup = setup
            .at_stage(roster.stage)
            .with_players(places.len())
            .with_cast(cast);
        if let Some(key) = party.teams_key() {
            let teams = places.iter().filter_map(|place| place.team);
            let teams = Vec::from_iter(teams.map(|team| team.to_string()));
            party.set(&mut setup.options, key, &teams.join(","));
        }
        let mut choice = Self::new(title, mode, setup).ok()?.unranked();
        let mut plan = Plan::new(party);
        plan.follow_setup(&choice);
        let people = places.iter().filter(|it| it.owner.is_some());
        let people = people.count().clamp(1, plan.members.len());
        plan.people = vec![Device::Keyboard; people];
        plan.players = plan.players.max(people);
        plan.is_random = settings.has_random_stage;
        for (seat, member) in plan.members.iter_mut().enumerate() {
            member.strength = settings.strength_of(seat);
        }
        choice.reseeded = settings.has_random_seed;
        choice.plan = Some(plan);
        Some(choice)
    }
}
