//! The lobby's settings for a mode with several players.

use laberinto_views::keys::Device;
use laberinto_views::paint::Hint;
use laberinto_views::scene::Character;

/// All that the lobby knows of a mode for several players.
#[derive(Debug)]
pub(crate) struct Party {
    /// The character of each player, in order.
    pub(crate) cast: &'static [Character],
    /// Returns the name of the text for a stage's arena, if there is such an
    /// arena. Adding `-about` gives the text that describes it.
    pub(crate) arena: fn(u32) -> Option<String>,
    /// The hints for the keys that control the game.
    pub(crate) keys: &'static [Hint],
    /// The hints for two people at one keyboard.
    pub(crate) shared_keys: &'static [Hint],
    /// Returns the hints on a person's card in the lobby, given their device.
    pub(crate) own_keys: fn(Device) -> [Hint; 2],
    /// What to count on one of its level files, as in a
    /// [`Title`](crate::Title).
    pub(crate) counted_symbols: &'static [(&'static str, &'static str)],
    /// The sprite behind the lobby.
    pub(crate) backdrop: &'static str,
}
