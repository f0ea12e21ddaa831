//! What the lobby offers for a mode with several players.

use std::collections::BTreeMap;

use laberinto_rules::board::Cell;
use laberinto_rules::{OptionKey, OptionValues, Options, Setup};
use laberinto_views::Texts;
use laberinto_views::bomberman::Team;
use laberinto_views::keys::Device;
use laberinto_views::paint::Hint;
use laberinto_views::scene::Character;

/// The value that each option has when it is not given, by its key. A level
/// may give it a value that the option itself would refuse.
pub(crate) type Defaults = BTreeMap<&'static str, String>;

/// All that the lobby knows of a mode for several players.
#[derive(Debug)]
pub(crate) struct Party {
    /// The characters to choose from. There is one for each possible player.
    pub(crate) cast: &'static [Character],
    /// The smallest number of players in a match.
    pub(crate) min_players: usize,
    /// The number of players until somebody asks for another.
    pub(crate) usual_players: usize,
    /// Returns the name of the text for a stage's arena, if there is such an
    /// arena. Adding `-about` gives the text that describes it.
    pub(crate) arena: fn(u32) -> Option<String>,
    /// Returns the cell on which each player of a setup starts.
    pub(crate) starts: fn(&Setup) -> Vec<Cell>,
    /// The side of a cell in the picture of a board, in pixels.
    pub(crate) cell_side: i32,
    /// Returns the name and the mark of the team with this number.
    pub(crate) team: fn(u8) -> &'static Team,
    /// The keys of the mode's options.
    pub(crate) option_keys: &'static [OptionKey],
    /// The options that the lobby has a row for, besides the teams.
    pub(crate) rules: &'static [Rule],
    /// Returns the value that each of the `rules` has on a setup's board when
    /// no option is given.
    pub(crate) defaults: fn(&Setup) -> Defaults,
    /// The named sets of options. The menu first offers the first one.
    pub(crate) presets: &'static [Preset],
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

/// An option of the mode, as a row of the lobby.
#[derive(Debug)]
pub(crate) struct Rule {
    /// The option's key.
    pub(crate) key: &'static str,
    /// The name of the row's text. Its `.about` explains the option.
    pub(crate) text: &'static str,
    /// The values that the row steps through.
    pub(crate) values: &'static [&'static str],
    /// Returns a value as the player reads it.
    pub(crate) describe: fn(&str, &Texts) -> String,
}

/// A set of options that has a name.
#[derive(Debug)]
pub(crate) struct Preset {
    /// The name of its text, whose `.about` describes it.
    pub(crate) text: &'static str,
    /// Returns its options.
    pub(crate) options: fn() -> Options,
}

impl Party {
    /// The stages of the built-in arenas.
    pub(crate) fn stages(&self) -> impl Iterator<Item = u32> {
        (1..).take_while(|&stage| (self.arena)(stage).is_some())
    }

    /// Where this many `players` start on the board of `setup`. The list is
    /// shorter if the board has fewer starts.
    pub(crate) fn starts_of(&self, setup: &Setup, players: usize) -> Vec<Cell> {
        let setup = setup.clone().with_options(Options::default());
        (self.starts)(&setup.with_players(players))
    }

    /// How many players the board of `setup` has room for.
    pub(crate) fn room(&self, setup: &Setup) -> usize {
        self.starts_of(setup, self.cast.len()).len()
    }

    /// The hints for how the second person at one keyboard steers and lays a
    /// bomb.
    pub(crate) fn second_keys(&self) -> impl Iterator<Item = Hint> {
        let prompts = (self.own_keys)(Device::SecondHalf).map(|hint| hint.0);
        let hints = self.shared_keys.iter().copied();
        hints.filter(move |hint| prompts.contains(&hint.0))
    }

    /// The key of the option that lists the teams, if the mode has teams.
    pub(crate) fn teams_key(&self) -> Option<&'static str> {
        let mut keys = self.option_keys.iter();
        let key = keys.find(|key| matches!(key.values, OptionValues::Teams));
        key.map(|key| key.name)
    }

    /// Sets `key` to `value` in `options`, unless the mode does not accept
    /// that. Only a saved file can hold such a value.
    pub(crate) fn set(&self, options: &mut Options, key: &str, value: &str) {
        let _ = options.set(self.option_keys, key, value);
    }
}
