//! A small drawn battle in which bomber 0 is handed to a bot, once scripts have
//! set the scene. A bomber crosses a cell in 15 ticks.

use laberinto_bots::{BattleBot, Bot, Script, Strength};
use laberinto_rules::bomberman;
use laberinto_rules::bomberman::battle::{Battle, Bomber, Event};
use laberinto_rules::level::Level;
use laberinto_rules::{Game, Input, Setup};

/// Blows up the soft wall on the right from under a shield, and takes its tile.
/// The shield has run out by then.
pub(crate) const TAKE: &str = "space wait:600 right:15";

#[derive(Clone)]
pub(crate) struct Duel {
    pub(crate) battle: Battle,
    /// Every event so far.
    history: Vec<Event>,
}

impl Duel {
    /// Starts on `rows`, after level keys and options such as `kick=1` and
    /// `revenge=on`.
    pub(crate) fn new(settings: &str, rows: &[&str]) -> Self {
        Self::seeded(0, settings, rows)
    }

    pub(crate) fn seeded(seed: u64, settings: &str, rows: &[&str]) -> Self {
        let (mut setup, mut file) = (Setup::default(), String::new());
        for setting in settings.split_whitespace() {
            let (name, value) = setting.split_once('=').unwrap();
            if setup.options.set(Battle::OPTIONS, name, value).is_err() {
                file += &format!("{name} = {value}\n");
            }
        }
        file += &rows.join("\n");
        let level = Level::read(file.as_bytes(), Battle::LEGEND).unwrap().level;
        let battle = Battle::new(&setup.seeded(seed).on(level)).unwrap();
        Self { battle, history: Vec::new() }
    }

    /// Plays a script for each of the first bombers, side by side.
    pub(crate) fn script(mut self, scripts: &[&str]) -> Self {
        let tracks = Vec::from_iter(scripts.iter().map(|text| inputs(text)));
        for tick in 0..tracks.iter().map(Vec::len).max().unwrap() {
            let input = |track: &Vec<Input>| {
                track.get(tick).copied().unwrap_or_default()
            };
            self.step(&Vec::from_iter(tracks.iter().map(input)));
        }
        self
    }

    /// A copy in which a bot has played bomber 0 while bomber 1 followed his
    /// `script`, unless the round ended first.
    pub(crate) fn bot(&self, strength: Strength, script: &str) -> Self {
        let (mut duel, mut bot) = (self.clone(), BattleBot::new(strength));
        for input in inputs(script) {
            if duel.battle.round().number() == 1 {
                duel.step(&[bot.choose(&duel.battle.sight_of(0)), input]);
            }
        }
        duel
    }

    /// Whether bomber 0 dies if he stands still during the rival's `script`,
    /// but not if a bot of that `strength` plays him.
    pub(crate) fn is_saved_by(&self, strength: Strength, script: &str) -> bool {
        assert!(self.clone().script(&["", script]).has_died(0), "no danger");
        !self.bot(strength, script).has_died(0)
    }

    pub(crate) fn bomber(&self, number: usize) -> Bomber {
        self.battle.round().bombers()[number]
    }

    pub(crate) fn has_died(&self, number: usize) -> bool {
        self.history.iter().any(|event| match *event {
            Event::Died { bomber, .. } => bomber == number,
            _ => false,
        })
    }

    /// Whether bomber 0 has won the round, and never died.
    pub(crate) fn is_won(&self) -> bool {
        self.battle.standings()[0].wins == 1 && !self.has_died(0)
    }

    /// How many of the events so far are `wanted`.
    pub(crate) fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.history.iter().filter(|event| wanted(event)).count()
    }

    /// Whether a `wanted` event has happened on the field.
    pub(crate) fn saw(&self, wanted: fn(&bomberman::Event) -> bool) -> bool {
        self.count(|event| matches!(event, Event::Field(it) if wanted(it))) > 0
    }

    fn step(&mut self, inputs: &[Input]) {
        self.battle.step(inputs);
        self.history.extend(self.battle.events());
    }
}

fn inputs(script: &str) -> Vec<Input> {
    script.parse::<Script>().unwrap().inputs().collect()
}
