//! The arenas that a lobby offers, and which of them is selected.

use laberinto_rules::board::Direction;
use laberinto_views::Texts;

use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Party, Source};
use crate::screens::widgets::neighbour;

/// How the saved file names the random arena.
const RANDOM: &str = "random";

/// One arena on offer.
#[derive(Clone)]
pub(super) struct Arena {
    /// A match on it.
    pub(super) choice: Choice,
    /// How many players it has starts for.
    pub(super) room: usize,
    /// Whether it only stands in for the arena that each match will draw.
    pub(super) is_random: bool,
}

impl Arena {
    /// The arena of `choice`.
    fn new(choice: Choice, party: &Party) -> Self {
        Self { room: party.room(&choice.setup), choice, is_random: false }
    }

    /// The name of its text, unless it is a level file.
    fn text(&self) -> Option<String> {
        let Choice { setup, mode, .. } = &self.choice;
        match (self.is_random, &setup.level) {
            (true, _) => Some("lobby.random".to_owned()),
            (_, None) => (mode.party?.arena)(setup.stage),
            (_, Some(_)) => None,
        }
    }

    /// Its display name.
    pub(super) fn name(&self, texts: &Texts) -> String {
        let name = self.text().map(|text| texts.get(&text));
        name.or_else(|| self.choice.level_name(texts)).unwrap_or_default()
    }

    /// A line that describes it.
    pub(super) fn about(&self, texts: &Texts) -> String {
        let text = self.text().unwrap_or_else(|| "lobby.file".to_owned());
        texts.get(&format!("{text}-about"))
    }

    /// How the saved file names it.
    fn saved_name(&self) -> String {
        match &self.choice.source {
            _ if self.is_random => RANDOM.to_owned(),
            Source::File(file) => file.name(),
            _ => self.choice.setup.stage.to_string(),
        }
    }
}

/// The levels that were opened, the built-in arenas, the player's files that
/// suit the mode, and last the random arena.
pub(super) struct Arenas {
    all: Vec<Arena>,
    /// The index of the arena that will be played.
    selected: usize,
    /// The index of the arena that the player chose. It is not the selected one
    /// while it has too few starts.
    chosen: usize,
}

impl Arenas {
    /// The arenas for matches like `choice`, with the first selected.
    pub(super) fn new(
        choice: &Choice,
        party: &Party,
        cabinet: &Cabinet,
    ) -> Self {
        let usual = Choice {
            is_practice: choice.is_practice,
            ..choice.in_mode(choice.mode)
        };
        let built_in = party.stages().map(|stage| Choice {
            setup: usual.setup.clone().at_stage(stage),
            ..usual.clone()
        });
        let mut all: Vec<Arena> =
            built_in.map(|choice| Arena::new(choice, party)).collect();
        let largest = all.iter().max_by_key(|arena| arena.room).cloned();
        let files = cabinet.own_levels(choice).into_iter();
        let files =
            files.filter_map(|file| usual.load(Source::File(file)).ok());
        all.extend(files.map(|(choice, _)| Arena::new(choice, party)));
        all.extend(largest.map(|arena| Arena { is_random: true, ..arena }));
        Self { all, selected: 0, chosen: 0 }
    }

    /// The arena that will be played.
    pub(super) fn selected(&self) -> &Arena {
        &self.all[self.selected]
    }

    /// The arena that the player chose, even if it has too few starts.
    pub(super) fn chosen(&self) -> &Arena {
        &self.all[self.chosen]
    }

    /// How the saved file names the selected arena.
    pub(super) fn saved_name(&self) -> String {
        self.selected().saved_name()
    }

    /// Selects the arena that the saved file calls `name`. Returns whether
    /// there is one.
    pub(super) fn select_saved(&mut self, name: &str) -> bool {
        let found = self.all.iter().position(|own| own.saved_name() == name);
        found.inspect(|&index| self.select(index)).is_some()
    }

    /// Selects the arena of `choice`. A level goes to the front of the list, in
    /// place of any file of the same name.
    pub(super) fn select_board_of(&mut self, choice: &Choice, party: &Party) {
        if choice.plan.as_ref().is_some_and(|plan| plan.is_random) {
            return self.select(self.all.len() - 1);
        }
        let Some(level) = choice.setup.level.clone() else {
            let is_stage = |arena: &Arena| {
                let setup = &arena.choice.setup;
                setup.level.is_none() && setup.stage == choice.setup.stage
            };
            return self
                .select(self.all.iter().position(is_stage).unwrap_or(0));
        };
        let mut own = self.all[0].choice.clone();
        own.setup = own.setup.at_stage(1).on(level);
        own.source = choice.source.clone();
        let own = Arena::new(own, party);
        self.all.retain(|other| {
            other.text().is_some() || other.saved_name() != own.saved_name()
        });
        self.all.insert(0, own);
        self.select(0);
    }

    /// Selects the next arena in `direction` that has room for the `people`.
    pub(super) fn step(&mut self, direction: Direction, people: usize) {
        let fits = |&index: &usize| self.all[index].room >= people;
        let indices: Vec<usize> = (0..self.all.len()).filter(fits).collect();
        let is_selected = |&index: &usize| index == self.selected;
        self.select(*neighbour(&indices, is_selected, direction));
    }

    /// Selects the chosen arena if it has room for this many `players`, or else
    /// the first that has. Returns whether the chosen one has just given way.
    pub(super) fn make_room(&mut self, players: usize) -> bool {
        let before = self.selected;
        let mut indices = [self.chosen].into_iter().chain(0..self.all.len());
        let found = indices.find(|&index| self.all[index].room >= players);
        self.selected = found.unwrap_or(before);
        self.selected != before && self.selected != self.chosen
    }

    /// Makes the arena at `index` the player's choice.
    fn select(&mut self, index: usize) {
        self.selected = index;
        self.chosen = index;
    }
}
