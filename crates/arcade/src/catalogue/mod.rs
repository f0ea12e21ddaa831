//! The available games, each described as data.

mod bomberman;
mod choice;
mod daily;
mod day;
mod file_kind;
mod fit;
mod journey;
mod judgement;
mod level_file;
mod levels;
mod lineup;
mod medal;
mod mode_name;
mod pacman;
mod palette;
mod par;
mod party;
mod plan;
mod room;
mod sharing;
mod table_name;
mod tomjerry;

use laberinto_play::Session;
use laberinto_rules::generate::Generator;
use laberinto_rules::level::{Draft, Legend};
use laberinto_rules::{Button, Game, NoSuchStage, OptionKey, Setup};
use laberinto_views::assets::{Art, Sounds};
use laberinto_views::paint::Hint;
use laberinto_views::scene::Cutscene;

pub use choice::Choice;
pub(crate) use choice::SavedGames;
pub(crate) use day::Day;
pub(crate) use file_kind::{is_part_of_replay, other_kind};
pub(crate) use journey::{Briefing, Journey, Medals};
pub use judgement::Verdict;
pub(crate) use judgement::{Clues, Judgement};
pub use level_file::LevelFile;
pub(crate) use levels::{LoadError, Source, describe};
pub(crate) use lineup::{Lineup, strength_name};
pub(crate) use medal::Medal;
pub(crate) use mode_name::ModeName;
pub(crate) use palette::Palette;
pub(crate) use party::{Defaults, Party, Preset, Rule};
pub(crate) use plan::{Plan, Teams};
pub(crate) use table_name::TableName;

/// Every game, in the menu's order.
static TITLES: &[&Title] =
    &[&pacman::TITLE, &bomberman::TITLE, &tomjerry::TITLE];

/// All that the menus know of one game.
///
/// Its texts and sprites are named after it: the start page of `pacman` shows
/// the sprite `pacman.title`. Every game has the tunes `title`, `won` and
/// `lost`.
#[derive(Debug)]
pub struct Title {
    /// The game's name on the command line.
    pub(crate) name: &'static str,
    /// The game's modes. The first is the default. A new one goes last, because
    /// other programs may find a mode by its index.
    pub(crate) modes: &'static [Mode],
    /// The symbols that show that a level file is meant for it.
    typical_symbols: &'static str,
    /// Its logos and poster, kept separate so that the menu need not parse the
    /// rest.
    pub(crate) front: &'static Art,
    /// All its other art.
    pub(crate) art: &'static Art,
    /// Its music and effects.
    pub(crate) sounds: &'static Sounds,
    /// Whether it closes after a win or a loss, instead of returning to its
    /// start page.
    pub(crate) closes_at_end: bool,
    /// Whether the keys that restart and close it end its game at once and for
    /// good, with no question and no way to continue it.
    pub(crate) keys_end_game: bool,
    /// The hints for the keys that control the game.
    pub(crate) keys: &'static [Hint],
    /// What to count on a level: sets of symbols, each with the name of a text.
    pub(crate) counted_symbols: &'static [(&'static str, &'static str)],
}

impl Title {
    /// Every game, in the menu's order.
    pub fn all() -> &'static [&'static Self] {
        TITLES
    }

    /// The game with this name on the command line.
    pub fn named(name: &str) -> Option<&'static Self> {
        TITLES.iter().copied().find(|title| title.name == name)
    }

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The ways to play it, the default first.
    pub fn modes(&self) -> &'static [Mode] {
        self.modes
    }

    /// Its modes in the order of its start page, where a match between players
    /// comes last.
    pub(crate) fn tabs(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        let modes = self.modes.iter();
        let matches = modes.clone().filter(|mode| mode.party.is_some());
        modes.filter(|mode| mode.party.is_none()).chain(matches)
    }

    /// Its mode with this `name` on the command line.
    pub(crate) fn mode_named(&self, name: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.name == name)
    }

    /// The default choice for each of its modes.
    #[cfg(test)]
    pub(crate) fn choices(&'static self) -> impl Iterator<Item = Choice> {
        self.modes
            .iter()
            .map(move |mode| Choice::default_for(self).in_mode(mode))
    }

    /// The name of one of its texts or sprites.
    pub(crate) fn part(&self, part: &str) -> String {
        format!("{}.{part}", self.name)
    }
}

/// One way to play a game, and what the menus offer for it.
#[derive(Debug)]
pub struct Mode {
    /// Its game's name on the command line.
    game: &'static str,
    /// The mode's name on the command line.
    name: &'static str,
    /// The symbols that its level files may contain.
    legend: &'static Legend,
    /// Whether to ask for confirmation before even a short game is lost, since
    /// its games are usually long.
    pub(crate) asks_first: bool,
    /// The name of a message with advice for a newcomer who has lost.
    pub(crate) advice: Option<&'static str>,
    /// What is shown before a new game at the first stage, to the game's tune
    /// `opening`.
    pub(crate) opening: Option<&'static Cutscene>,
    /// The game buttons that it uses. The keys of the others are free to steer.
    pub(crate) buttons: &'static [Button],
    /// Whether a swipe stays in force after the finger is lifted, which suits a
    /// hero who never stops by himself.
    pub(crate) keeps_swipes: bool,
    /// The stages that a game may start at once they have been reached, each
    /// with the name of its text.
    pub(crate) worlds: &'static [(u32, &'static str)],
    /// Its levels other than the default one: the name of a text, and a file.
    pub(crate) extras: &'static [(&'static str, &'static str)],
    /// The pages of its manual, except those that every manual has.
    pub(crate) manual: &'static [Page],
    /// What the level editor offers for it.
    pub(crate) palette: &'static Palette,
    /// Returns its built-in level with a number, counted from 1.
    built_in: fn(u32) -> Option<Draft>,
    /// The lobby's settings, if the mode is a match between players.
    pub(crate) party: Option<&'static Party>,
    /// The map and the team, if the mode's stages lie on a map.
    pub(crate) journey: Option<&'static Journey>,
}

impl Mode {
    /// The mode whose rules are `G`.
    const fn of<G: Game>() -> Self {
        Self {
            game: G::NAME,
            name: G::MODE,
            legend: G::LEGEND,
            asks_first: false,
            advice: None,
            opening: None,
            buttons: &[],
            keeps_swipes: false,
            worlds: &[],
            extras: &[],
            manual: &[],
            palette: &Palette::PLAIN,
            built_in: G::built_in_level,
            party: None,
            journey: None,
        }
    }

    /// Sets the `worlds` in which a later game may start.
    pub(crate) const fn with_worlds(
        self,
        worlds: &'static [(u32, &'static str)],
    ) -> Self {
        Self { worlds, ..self }
    }

    /// Sets the game `buttons` that it uses.
    pub(crate) const fn with_buttons(self, buttons: &'static [Button]) -> Self {
        Self { buttons, ..self }
    }

    /// Makes a swipe stay in force until the player steers again.
    pub(crate) const fn keeping_swipes(self) -> Self {
        Self { keeps_swipes: true, ..self }
    }

    /// Sets the cutscene that is shown before a new game.
    pub(crate) const fn with_opening(self, opening: &'static Cutscene) -> Self {
        Self { opening: Some(opening), ..self }
    }

    /// Sets the extra levels.
    pub(crate) const fn with_extras(
        self,
        extras: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { extras, ..self }
    }

    /// Sets the pages of the manual.
    pub(crate) const fn with_manual(self, manual: &'static [Page]) -> Self {
        Self { manual, ..self }
    }

    /// Sets what the level editor offers.
    pub(crate) const fn with_palette(self, palette: &'static Palette) -> Self {
        Self { palette, ..self }
    }

    /// Makes it a mode for several players, who meet in a lobby.
    pub(crate) const fn for_party(self, party: &'static Party) -> Self {
        Self { party: Some(party), ..self }
    }

    /// Makes it a mode in which a team crosses a map.
    pub(crate) const fn for_journey(self, journey: &'static Journey) -> Self {
        Self { journey: Some(journey), ..self }
    }

    /// Sets the name of its message with advice for newcomers.
    pub(crate) const fn with_advice(self, advice: &'static str) -> Self {
        Self { advice: Some(advice), ..self }
    }

    /// Makes it ask for confirmation before even a short game is lost.
    pub(crate) const fn asking_first(self) -> Self {
        Self { asks_first: true, ..self }
    }

    /// Its players, if it is for several: rivals or a team.
    pub(crate) fn any_party(&self) -> Option<&'static Party> {
        self.party.or(self.journey.map(|journey| journey.party))
    }

    /// Begins a game.
    pub(crate) fn start(&self, setup: &Setup) -> Result<Session, NoSuchStage> {
        self.playable().start(setup)
    }

    /// A copy of its built-in level with this `number`, if it has one.
    pub(crate) fn built_in(&self, number: u32) -> Option<Draft> {
        (self.built_in)(number)
    }

    /// The options that it accepts.
    #[doc(hidden)]
    pub fn options(&self) -> &'static [OptionKey] {
        self.playable().options()
    }

    /// Its generator of levels.
    pub(crate) fn generator(&self) -> &'static Generator {
        self.playable().generator()
    }

    /// The same mode in the crate that plays it.
    pub(crate) fn playable(&self) -> &'static laberinto_play::Mode {
        let mode = laberinto_play::Mode::named(self.game, self.name);
        mode.expect("every mode in the catalogue can be played")
    }

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether it has a Top 10. A match between players has no score.
    pub fn has_scores(&self) -> bool {
        self.party.is_none()
    }

    /// The symbols that its level files may contain.
    pub fn legend(&self) -> &'static Legend {
        self.legend
    }
}

/// A page of a manual.
#[derive(Debug)]
pub(crate) struct Page {
    /// The name of its heading's text.
    pub(crate) heading: &'static str,
    /// Up to eight pairs of a sprite, and a text with a `.text` attribute. A
    /// `.touch` attribute replaces that for a player with a touch screen.
    pub(crate) entries: &'static [(&'static str, &'static str)],
}
