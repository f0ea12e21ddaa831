//! What each lobby was last set to.
//!
//! An entry holds names and plain lists, and nothing in it is trusted: a value
//! that this release does not offer is skipped, and the rest still count.

use laberinto_bots::Strength;
use serde::{Deserialize, Serialize};

use super::file::Document;
use super::salvage;
use crate::catalogue::{ModeName, Party, Plan, Teams};

/// The saved lobby of each mode that has one.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lobbies {
    lobbies: Vec<SavedLobby>,
}

/// The settings of one lobby. The lists have one item for each card.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedLobby {
    #[serde(flatten)]
    name: ModeName,
    /// The arena: a stage, the name of a level file, or `random`.
    #[serde(default)]
    pub(crate) arena: String,
    players: Option<usize>,
    /// Each option as `key=value`, or `None` for the first preset.
    options: Option<Vec<String>>,
    #[serde(default)]
    teams: Teams,
    /// The names of the characters' sprites.
    #[serde(default)]
    characters: Vec<String>,
    #[serde(default)]
    strengths: Vec<Strength>,
    #[serde(default)]
    chosen_teams: Vec<u8>,
}

impl Document for Lobbies {
    const NAME: &'static str = "lobby";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        // No entry has an object inside it, so each brace begins a new one.
        let entries = text.split('{').filter_map(SavedLobby::salvage);
        Self { lobbies: entries.collect() }
    }
}

impl Lobbies {
    /// The lobby of the mode with this `name`, if one was saved.
    pub(crate) fn get(&self, name: &ModeName) -> Option<&SavedLobby> {
        self.lobbies.iter().rfind(|lobby| lobby.name == *name)
    }

    /// Saves `lobby` in place of the last one of its mode.
    pub(crate) fn put(&mut self, lobby: &SavedLobby) {
        self.lobbies.retain(|old| old.name != lobby.name);
        self.lobbies.push(lobby.clone());
    }

    /// Saves only the characters and the strengths of `lobby`.
    pub(crate) fn put_members(&mut self, lobby: &SavedLobby) {
        let SavedLobby { name, characters, strengths, .. } = lobby.clone();
        let old = self.get(&name).cloned().unwrap_or(SavedLobby::empty(name));
        self.put(&SavedLobby { characters, strengths, ..old });
    }
}

impl SavedLobby {
    /// The entry for `plan` on this `arena`, in the mode with this `name`.
    pub(crate) fn new(name: ModeName, plan: &Plan, arena: String) -> Self {
        let (members, cast) = (plan.members.iter(), plan.party.cast);
        let options = plan.options.iter();
        let options = options.map(|(key, value)| format!("{key}={value}"));
        Self {
            name,
            arena,
            players: Some(plan.players),
            options: Some(options.collect()),
            teams: plan.teams,
            characters: (members.clone())
                .map(|member| cast[member.character].sprite.to_owned())
                .collect(),
            strengths: members.clone().map(|member| member.strength).collect(),
            chosen_teams: members.map(|member| member.team).collect(),
        }
    }

    /// An entry in which every setting has its default.
    fn empty(name: ModeName) -> Self {
        Self {
            name,
            arena: String::new(),
            players: None,
            options: None,
            teams: Teams::None,
            characters: Vec::new(),
            strengths: Vec::new(),
            chosen_teams: Vec::new(),
        }
    }

    /// The plan that it describes, with nobody joined yet.
    pub(crate) fn plan(&self, party: &'static Party) -> Plan {
        let mut plan = Plan::new(party);
        let allowed = party.min_players..=party.cast.len();
        let players = self.players.filter(|count| allowed.contains(count));
        plan.players = players.unwrap_or(plan.players);
        plan.teams = party.teams_key().map_or(Teams::None, |_| self.teams);
        if let Some(options) = &self.options {
            plan.options = Default::default();
            let pairs = options.iter().filter_map(|own| own.split_once('='));
            for (key, value) in pairs {
                party.set(&mut plan.options, key, value);
            }
            // The teams have fields of their own.
            plan.options.remove(party.teams_key().unwrap_or_default());
        }
        for player in 0..plan.members.len() {
            let sprite = self.characters.get(player).map(String::as_str);
            let mut cast = party.cast.iter();
            if let Some(found) = cast.position(|own| Some(own.sprite) == sprite)
            {
                plan.give_character(player, found);
            }
            if let Some(&strength) = self.strengths.get(player) {
                plan.members[player].strength = strength;
            }
            if let Some(&team) = self.chosen_teams.get(player) {
                plan.put_in_team(player, team);
            }
        }
        plan
    }

    /// Recovers each field that is still whole from the `text` of one entry.
    fn salvage(text: &str) -> Option<Self> {
        let name = |key| {
            let name: String = salvage::field(text, key)?;
            Some(name.trim().to_lowercase())
        };
        Some(Self {
            name: ModeName { game: name("game")?, mode: name("mode")? },
            arena: salvage::field(text, "arena").unwrap_or_default(),
            players: salvage::field(text, "players"),
            options: salvage::list(text, "options", String::new()),
            teams: salvage::field(text, "teams").unwrap_or_default(),
            characters: salvage::list(text, "characters", String::new())
                .unwrap_or_default(),
            strengths: salvage::list(text, "strengths", Strength::Fair)
                .unwrap_or_default(),
            chosen_teams: salvage::list(text, "chosen_teams", 0)
                .unwrap_or_default(),
        })
    }
}
