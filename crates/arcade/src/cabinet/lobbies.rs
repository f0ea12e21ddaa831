//! Saves the settings of a lobby, and finds them again.

use super::Cabinet;
use crate::catalogue::Choice;
use crate::saved::{Lobbies, SavedLobby};

impl Cabinet {
    /// Reads what the lobby of the mode of `choice` was last set to.
    pub(crate) fn read_lobby(&mut self, choice: &Choice) -> Option<SavedLobby> {
        let result = self.lobbies.refresh(&*self.storage);
        self.after_refresh(result);
        self.lobbies.get().get(&choice.mode_name()).cloned()
    }

    /// Makes a `change` to the lobbies that are saved for later runs.
    pub(crate) fn change_lobbies(
        &mut self,
        change: impl Fn(&mut Lobbies) + Send + Sync + 'static,
    ) {
        let job = self.lobbies.change(change);
        self.submit(job);
    }
}
