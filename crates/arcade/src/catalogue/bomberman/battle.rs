//! Bomberman's battles, as the menus and the lobby offer them.

use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::{Button, Game, Options, Setup, TICKS_PER_SECOND};
use laberinto_views::Texts;
use laberinto_views::bomberman::{CAST, DETONATE, LAY, SIDE, Team};
use laberinto_views::keys::{Device, Prompt};
use laberinto_views::paint::Hint;
use laberinto_views::scene::{clock_face, seconds};

use super::battle_manual::MANUAL;
use super::palettes;
use crate::catalogue::{Defaults, Mode, Party, Preset, Rule};

/// The mode's entry in the catalogue.
pub(super) const MODE: Mode = Mode::of::<Battle>()
    .with_buttons(BUTTONS)
    .with_manual(MANUAL)
    .with_palette(&palettes::BATTLE)
    .for_party(&PARTY)
    .asking_first();

/// The game buttons that a battle uses.
pub(super) const BUTTONS: &[Button] = &[Button::Bomb, Button::Detonate];

/// The keys of two people at one keyboard.
const SHARED_KEYS: &[Hint] = &[
    Hint(Prompt::SteerWith(Device::FirstHalf), "hint-move"),
    Hint(Prompt::PressWith(Device::FirstHalf, Button::Bomb), "action.bomb"),
    Hint(
        Prompt::PressWith(Device::FirstHalf, Button::Detonate),
        "action.detonate",
    ),
    Hint(Prompt::SteerWith(Device::SecondHalf), "lobby.second-move"),
    Hint(
        Prompt::PressWith(Device::SecondHalf, Button::Bomb),
        "action.second-bomb",
    ),
    Hint(
        Prompt::PressWith(Device::SecondHalf, Button::Detonate),
        "action.second-detonate",
    ),
];

/// The options that the lobby has a row for.
const RULES: &[Rule] = &[
    Rule {
        key: "items",
        text: "option-items",
        values: &["classic", "party"],
        describe: |value, texts| texts.get(&format!("option-items.{value}")),
    },
    Rule {
        key: "revenge",
        text: "option-revenge",
        values: &["off", "on"],
        describe: |value, texts| texts.get(&format!("option-revenge.{value}")),
    },
    Rule {
        key: "wins",
        text: "option-wins",
        values: &["1", "2", "3", "4", "5"],
        describe: |value, _| value.to_owned(),
    },
    Rule {
        key: "time",
        text: "option-time",
        values: &["30", "45", "60", "90", "120", "150", "180", "240", "300"],
        describe: describe_time,
    },
];

/// The lobby's settings for a battle.
pub(super) static PARTY: Party = Party {
    cast: &CAST,
    min_players: 2,
    usual_players: battle::MOST_BOMBERS,
    arena: |stage| {
        (stage <= Battle::ARENAS)
            .then(|| format!("battle-arenas.{}", Battle::arena_name(stage)))
    },
    starts: |setup| {
        let battle = Battle::new(setup);
        let bombers = battle.iter().flat_map(|own| own.round().bombers());
        bombers.map(|bomber| bomber.body.cell).collect()
    },
    cell_side: SIDE,
    team: Team::numbered,
    option_keys: Battle::OPTIONS,
    rules: RULES,
    defaults,
    presets: &[
        Preset { text: "preset-party", options: battle::party_options },
        Preset { text: "preset-classic", options: Options::default },
    ],
    keys: &[Hint::MOVE, Hint::SWIPE, Hint::also_move(BUTTONS), LAY, DETONATE],
    shared_keys: SHARED_KEYS,
    own_keys: |device| {
        [
            Hint(Prompt::SteerWith(device), "hint-move"),
            Hint(Prompt::PressWith(device, Button::Bomb), "action.bomb"),
        ]
    },
    counted_symbols: &[
        ("P", "facts.starts"),
        ("*XSBRWFIDMKHNLC", "facts.soft"),
        ("+", "facts.steel"),
        ("SBRWIDMKHNLC", "facts.tiles"),
    ],
    backdrop: "stadium",
};

/// The value of each option in a Classic battle on the board of `setup`.
fn defaults(setup: &Setup) -> Defaults {
    let classic = Battle::new(&setup.clone().with_options(Options::default()));
    let time = classic.map_or(battle::ROUND_TIME, |own| own.round().clock());
    Defaults::from([
        ("items", "classic".to_owned()),
        ("revenge", "off".to_owned()),
        ("wins", battle::WINS_NEEDED.to_string()),
        ("time", seconds(time).to_string()),
    ])
}

/// A number of `seconds` as a clock shows it.
fn describe_time(seconds: &str, _: &Texts) -> String {
    clock_face(seconds.parse().unwrap_or(0) * TICKS_PER_SECOND)
}
