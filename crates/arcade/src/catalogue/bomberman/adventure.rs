//! Bomberman's adventure, as the menus and the map offer it.

use std::any::Any;

use laberinto_rules::bomberman::adventure::{Adventure, Event, Goal};
use laberinto_rules::{Game, MOST_PLAYERS, Options, Setup};
use laberinto_views::bomberman::CAST;
use laberinto_views::bomberman::scenes::{ADVENTURE_OPENING, map};

use super::adventure_manual::MANUAL;
use super::battle::{self, BUTTONS};
use super::palettes;
use crate::catalogue::{
    Briefing, Defaults, Journey, Medals, Mode, Party, Preset, Rule,
};

/// The mode's entry in the catalogue.
pub(super) const MODE: Mode = Mode::of::<Adventure>()
    .with_buttons(BUTTONS)
    .with_manual(MANUAL)
    .with_opening(&ADVENTURE_OPENING)
    .with_palette(&palettes::ADVENTURE)
    .for_journey(&JOURNEY)
    .asking_first();

/// The map, the difficulties and the medals.
static JOURNEY: Journey = Journey {
    party: &PARTY,
    stages: Adventure::STAGES,
    difficulty: Rule {
        key: "difficulty",
        text: "journey.difficulty",
        values: &["easy", "normal", "hard"],
        describe: |value, texts| {
            texts.get(&format!("adventure-difficulties.{value}"))
        },
    },
    usual_difficulty: "normal",
    draw_map: map::draw,
    map_area: map::AREA,
    stop_area: map::stop_area,
    briefing,
    medal_sprites: ["medal.cleared", "medal.fast", "medal.unhurt"],
    medal_texts: ["journey-cleared", "journey-fast", "journey-unhurt"],
    team_sprite: "icon.coop",
    cleared,
};

/// The team. Its players look and steer as those of a battle do.
pub(super) static PARTY: Party = Party {
    cast: CAST.split_at(MOST_PLAYERS).0,
    min_players: 1,
    usual_players: 1,
    arena: |stage| {
        let name = Adventure::stage_name(stage);
        (!name.is_empty()).then(|| format!("adventure-stages.{name}"))
    },
    starts: |setup| {
        let game = Adventure::new(setup);
        let bombers = game.iter().flat_map(|own| own.round().bombers());
        bombers.map(|bomber| bomber.body.cell).collect()
    },
    option_keys: Adventure::OPTIONS,
    rules: &[],
    defaults: |_| Defaults::new(),
    presets: &[Preset { text: "preset-classic", options: Options::default }],
    counted_symbols: &[
        ("1234567890JU", "facts.enemies"),
        ("Z", "journey.bosses"),
        ("*XSBRWFIDMKHNLCG", "facts.soft"),
        ("+", "facts.steel"),
        ("SBRWFIDMKHNLC", "facts.tiles"),
    ],
    ..battle::PARTY
};

/// The goal and the par time of the stage of `setup`.
fn briefing(setup: &Setup) -> Briefing {
    let Ok(game) = Adventure::new(setup) else { return Briefing::default() };
    let name = match game.round().main_goal() {
        Goal::Enemies => "enemies",
        Goal::Survive => "survive",
        Goal::Escort => "escort",
        Goal::Beacons => "beacons",
        Goal::Boss => "boss",
        _ => "door",
    };
    Briefing {
        goal: format!("adventure-goals.{name}"),
        goal_sprite: format!("goal.{name}"),
        par: game.round().par().left(),
    }
}

/// The stage that `game` has cleared in its last step, and its medals.
fn cleared(game: &dyn Any) -> Option<(u32, Medals)> {
    let game: &Adventure = game.downcast_ref()?;
    let is_cleared = game.events().contains(&Event::Cleared);
    let round = game.ended_round().filter(|_| is_cleared)?;
    Some((round.stage(), round.result()?.medals.to_array()))
}
