//! Saves the games in progress, and finds them again.

use super::Cabinet;
use crate::catalogue::Choice;
use crate::saved::{Games, SavedGame};

impl Cabinet {
    /// The saved games, as last read.
    pub(crate) fn games(&self) -> &Games {
        self.games.get()
    }

    /// Reads the saved games again, in case another copy of the program has
    /// changed them.
    pub(crate) fn refresh_games(&mut self) {
        let result = self.games.refresh(&*self.storage);
        self.after_refresh(result);
    }

    /// The saved games in the mode of `choice`, the newest first.
    pub(crate) fn games_of(
        &self,
        choice: &Choice,
    ) -> impl Iterator<Item = &SavedGame> {
        let name = choice.mode_name();
        self.games().newest_first().filter(move |game| game.name == name)
    }

    /// Whether a game that is left now can be continued in a later run.
    pub(crate) fn can_keep_games(&self) -> bool {
        !self.games.has_failed()
    }

    /// Saves `game`, unless the player has given it up.
    pub(crate) fn save_game(&mut self, game: SavedGame) {
        if !self.discarded_games.contains(&game.id) {
            let job =
                self.games.change_latest(game.id, move |all| all.put(&game));
            self.submit(job);
        }
    }

    /// Removes the saved game with this `id`, because it is over.
    pub(crate) fn remove_game(&mut self, id: u32) {
        if self.games().newest_first().any(|game| game.id == id) {
            let job = self.games.change_latest(id, move |all| all.remove(id));
            self.submit(job);
        }
    }

    /// Gives up the game in progress that has this `id`. Closing its screen
    /// will not save it again.
    pub(crate) fn discard_game(&mut self, id: u32) {
        self.discarded_games.push(id);
        self.remove_game(id);
    }

    /// Gives up `game` to make way for a new one. If another copy of the
    /// program has played on in it, it stays.
    pub(crate) fn replace_game(&mut self, game: SavedGame) {
        self.discarded_games.push(game.id);
        let job = self.games.change(move |all| all.remove_unchanged(&game));
        self.submit(job);
    }

    /// Gives `game` a new id in order to continue it, and returns it with that
    /// id. Another copy of the program may still be playing under the old one.
    pub(crate) fn take_over_game(&mut self, game: SavedGame) -> SavedGame {
        let own = SavedGame { id: self.fresh_id(), ..game.clone() };
        let saved = own.clone();
        let job = self.games.change(move |all| {
            all.remove_unchanged(&game);
            all.put(&saved);
        });
        self.submit(job);
        own
    }
}
