//! What a mode for several players offers them.

use laberinto_views::keys::Device;
use laberinto_views::paint::Hint;
use laberinto_views::scene::Character;

/// All that the lobby knows of a mode for several players.
#[derive(Debug)]
pub(crate) struct Party {
    /// Who each player is, in order.
    pub(crate) cast: &'static [Character],
    /// The name of the text that names the board of each stage, if it has one.
    /// With `-about`, it is that of a line on its idea.
    pub(crate) arena: fn(u32) -> Option<String>,
    /// The keys that play it.
    pub(crate) keys: &'static [Hint],
    /// The same, for two people at one keyboard.
    pub(crate) shared_keys: &'static [Hint],
    /// Those that a person's card in the lobby shows, given his device.
    pub(crate) own_keys: fn(Device) -> [Hint; 2],
    /// What to count on one of its level files, as in a
    /// [`Title`](crate::Title).
    pub(crate) census: &'static [(&'static str, &'static str)],
    /// The sprite behind the lobby.
    pub(crate) backdrop: &'static str,
}
