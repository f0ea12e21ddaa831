//! Decides what a lobby opens on: what it had earlier in this run, what a
//! command or a link asks for, or what was saved.

use super::{Arenas, Item, Lobby, Page};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Defaults, Party, Plan};
use crate::screens::joining;
use crate::screens::online::{self, Handle};
use crate::screens::widgets::{List, Preview};

impl Lobby {
    /// Opens the lobby of `choice`, on its level if it has one.
    pub(in crate::screens) fn new(
        choice: &Choice,
        party: &'static Party,
        cabinet: &mut Cabinet,
    ) -> Self {
        let has_level = choice.setup.level.is_some();
        Self::open_on(choice, has_level, party, cabinet)
    }

    /// Opens the lobby on the arena of `choice`, which the player has picked.
    pub(in crate::screens) fn on_arena(
        choice: &Choice,
        party: &'static Party,
        cabinet: &mut Cabinet,
    ) -> Self {
        Self::open_on(choice, true, party, cabinet)
    }

    /// Opens the lobby after a match of `choice` that was continued from a
    /// saved game, with that match's players, rules and arena.
    pub(in crate::screens) fn after_saved_match(
        choice: &Choice,
        party: &'static Party,
        cabinet: &mut Cabinet,
    ) -> Self {
        let mut arenas = Arenas::new(choice, party, cabinet);
        arenas.select_board_of(choice, party);
        Self::of(Plan::of_match(party, choice), arenas, cabinet)
    }

    /// Opens the lobby to change the settings of an online `room`, which has
    /// this `choice` and `plan`.
    pub(in crate::screens) fn for_room(
        room: Handle,
        (choice, plan): (&Choice, &Plan),
        cabinet: &Cabinet,
    ) -> Self {
        let mut arenas = Arenas::new(choice, plan.party, cabinet);
        arenas.select_board_of(choice, plan.party);
        let mut lobby = Self::of(plan.clone(), arenas, cabinet);
        lobby.room = Some(room);
        lobby.update_match(cabinet);
        lobby
    }

    /// The match that it is set to, if that is on the level of `choice`.
    pub(in crate::screens) fn match_on(
        &self,
        choice: &Choice,
    ) -> Option<Choice> {
        let is_selected = self.choice.setup.level == choice.setup.level;
        is_selected.then(|| self.choice.clone())
    }

    /// Opens the lobby of `choice`, and selects its arena if that `is_picked`.
    /// An arena that has no start for one of the people is refused.
    fn open_on(
        choice: &Choice,
        is_picked: bool,
        party: &'static Party,
        cabinet: &mut Cabinet,
    ) -> Self {
        let mut arenas = Arenas::new(choice, party, cabinet);
        let plan = resume(choice, &mut arenas, cabinet)
            .unwrap_or_else(|| begin(choice, party, &mut arenas, cabinet));
        let (room, people) = (party.room(&choice.setup), plan.people.len());
        if is_picked && room >= people {
            arenas.select_board_of(choice, party);
        } else if is_picked {
            let values: [(_, &dyn ToString); 2] =
                [("room", &room), ("people", &people)];
            let text = cabinet.texts.with("lobby.too-small", &values);
            cabinet.notices.post(text);
        }
        Self::of(plan, arenas, cabinet)
    }

    /// The lobby of `plan`, on an arena that has room for its people.
    fn of(mut plan: Plan, mut arenas: Arenas, cabinet: &Cabinet) -> Self {
        joining::follow_lone_player(&mut plan, cabinet);
        if arenas.selected().room < plan.people.len() {
            arenas.make_room(plan.people.len());
        }
        let mut lobby = Self {
            choice: arenas.selected().choice.clone(),
            players: 0,
            defaults: Defaults::new(),
            preview: Preview::default(),
            custom: None,
            page: Page::Main,
            list: List::new(vec![Item::Arena]),
            has_moved: false,
            can_host: online::can_host(cabinet),
            can_continue: false,
            room: None,
            plan,
            arenas,
        };
        lobby.update_match(cabinet);
        lobby
    }
}

/// The plan that this lobby had earlier in this run, with its arena selected.
/// The menu and a command or a link do not share one.
fn resume(
    choice: &Choice,
    arenas: &mut Arenas,
    cabinet: &mut Cabinet,
) -> Option<Plan> {
    let last = cabinet.last_lobby.take().filter(|last| {
        std::ptr::eq(last.mode, choice.mode)
            && last.is_requested == choice.is_requested
    })?;
    let plan = last.plan.clone()?;
    arenas.select_board_of(&last, plan.party);
    Some(plan)
}

/// The saved plan, with its arena selected. A command or a link keeps only its
/// characters and the strengths of its bots.
fn begin(
    choice: &Choice,
    party: &'static Party,
    arenas: &mut Arenas,
    cabinet: &mut Cabinet,
) -> Plan {
    let saved = cabinet.read_lobby(choice);
    let mut plan = match &saved {
        Some(saved) => saved.plan(party),
        None => Plan::new(party),
    };
    if choice.is_requested {
        plan.follow_setup(choice);
        arenas.select_board_of(choice, party);
    } else if !saved.is_some_and(|saved| arenas.select_saved(&saved.arena)) {
        arenas.make_room(plan.players);
    }
    plan
}
