//! Saves what is kept of a mode with a map: its medals, the stages that are
//! open, and its difficulty.

use laberinto_views::scene::Progress;

use super::Cabinet;
use crate::catalogue::{Choice, Medals, Plan};
use crate::saved::SavedLobby;

impl Cabinet {
    /// Reads the medals and the stages reached again, in case another copy of
    /// the program has added to them.
    pub(crate) fn refresh_journeys(&mut self) {
        let results = [
            self.medals.refresh(&*self.storage),
            self.progress.refresh(&*self.storage),
        ];
        results.into_iter().for_each(|result| self.after_refresh(result));
    }

    /// The stages that are open on the map of `choice`, and their medals at its
    /// difficulty.
    pub(crate) fn progress_on_map(&self, choice: &Choice) -> Progress {
        let (table, medals) = (choice.table_name(), self.medals.get());
        let stages = 1..=choice.journey().map_or(0, |journey| journey.stages);
        Progress {
            reached: self.reached(choice),
            medals: stages.map(|stage| medals.get(&table, stage)).collect(),
        }
    }

    /// Saves the `medals` that a game of `choice` has won by clearing `stage`,
    /// and opens the next stage. A stage that only a command or a link has
    /// opened does not open the next.
    pub(crate) fn clear_stage(
        &mut self,
        choice: &Choice,
        stage: u32,
        medals: Medals,
    ) {
        let table = choice.table_name();
        let job = self.medals.change(move |all| all.add(&table, stage, medals));
        self.submit(job);
        if choice.is_ranked || stage <= self.reached(choice).max(1) {
            self.reach(choice, stage + 1);
        }
    }

    /// Gives `choice` the difficulty that was last chosen in its mode, unless
    /// it asks for an exact game.
    pub(crate) fn recall_difficulty(&mut self, choice: &mut Choice) {
        if let Some(journey) = choice.mode.journey
            && !choice.is_exact()
            && let Some(saved) = self.read_lobby(choice)
        {
            choice.setup.options = saved.plan(journey.party).options;
        }
    }

    /// Saves the difficulty of `plan`, for later games in the mode of `choice`.
    pub(crate) fn keep_difficulty(&mut self, choice: &Choice, plan: &Plan) {
        let lobby = SavedLobby::new(choice.mode_name(), plan, String::new());
        self.change_lobbies(move |all| all.put(&lobby));
    }
}
