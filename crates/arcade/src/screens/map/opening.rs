//! Decides which stage and which team a map opens with.

use laberinto_views::bomberman::scenes::map::Token;

use super::{Map, SETTINGS};
use crate::cabinet::Cabinet;
use crate::catalogue::{Briefing, Choice, Journey, Plan};
use crate::screens::joining;
use crate::screens::online::Handle;
use crate::screens::widgets::List;

impl Map {
    /// Opens the map of `choice`. One that asks for an exact game opens on its
    /// stage, even if that has not been reached.
    pub(in crate::screens) fn new(
        choice: &Choice,
        journey: &'static Journey,
        cabinet: &mut Cabinet,
    ) -> Self {
        cabinet.refresh_journeys();
        let mut plan = Plan::new(journey.party);
        plan.follow_setup(choice);
        let stage = match cabinet.reached(choice) {
            _ if choice.is_exact() => choice.setup.stage,
            reached if reached <= journey.stages => reached.max(1),
            _ => 1,
        };
        let mut map = Self {
            journey,
            plan: plan.clone(),
            choice: choice.clone(),
            open_stages: vec![stage],
            briefing: Briefing::default(),
            token: Token::at(stage),
            list: List::new(SETTINGS.into()),
            room: None,
        };
        map.arrive(plan, stage, cabinet);
        map
    }

    /// Opens the map after a `game` that was continued from a saved one, with
    /// that game's team and difficulty.
    pub(in crate::screens) fn after_saved_game(
        game: &Choice,
        journey: &'static Journey,
        cabinet: &mut Cabinet,
    ) -> Self {
        let usual = game.in_mode(game.mode);
        let usual = if game.is_practice { usual.as_practice() } else { usual };
        let mut map = Self::new(&usual, journey, cabinet);
        map.follow_game(game, cabinet);
        map
    }

    /// Opens the map to change the settings of an online `room`, which has this
    /// `choice` and `plan`.
    pub(in crate::screens) fn for_room(
        room: Handle,
        (choice, plan): (&Choice, &Plan),
        journey: &'static Journey,
        cabinet: &mut Cabinet,
    ) -> Self {
        let mut map = Self::new(choice, journey, cabinet);
        map.room = Some(room);
        map.arrive(plan.clone(), choice.setup.stage, cabinet);
        map
    }

    /// Takes the team and the stage that `game` has ended with.
    pub(super) fn follow_game(&mut self, game: &Choice, cabinet: &Cabinet) {
        let plan = Plan::of_match(self.journey.party, game);
        self.arrive(plan, game.setup.stage, cabinet);
    }

    /// Puts the team of `plan` on `stage`, if that is open.
    fn arrive(&mut self, mut plan: Plan, stage: u32, cabinet: &Cabinet) {
        joining::follow_lone_player(&mut plan, cabinet);
        self.plan = plan;
        let reached = cabinet.reached(&self.choice).min(self.journey.stages);
        self.open_stages.extend(1..=reached);
        self.open_stages.sort_unstable();
        self.open_stages.dedup();
        if self.open_stages.contains(&stage) {
            self.token = Token::at(stage);
        }
        self.list = self.items(cabinet);
        self.update_game();
    }
}
