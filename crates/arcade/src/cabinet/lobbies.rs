//! Saves the settings of a lobby, and finds them again.

use super::Cabinet;
use crate::catalogue::Choice;
use crate::saved::SavedLobby;

impl Cabinet {
    /// Reads what the lobby of the mode of `choice` was last set to.
    pub(crate) fn read_lobby(&mut self, choice: &Choice) -> Option<SavedLobby> {
        let result = self.lobbies.refresh(&*self.storage);
        self.after_refresh(result);
        self.lobbies.get().get(&choice.mode_name()).cloned()
    }

    /// Saves the settings of a `lobby` for later runs.
    pub(crate) fn save_lobby(&mut self, lobby: SavedLobby) {
        let job = self.lobbies.change(move |all| all.put(&lobby));
        self.submit(job);
    }
}
