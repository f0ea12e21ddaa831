//! One mode of a game, described as data for the menus.

use laberinto_play::Session;
use laberinto_rules::generate::Generator;
use laberinto_rules::level::{Draft, Legend};
use laberinto_rules::{Button, Game, NoSuchStage, OptionKey, Setup};
use laberinto_views::scene::Cutscene;

use super::{Journey, Palette, Party};

/// One way to play a game, and what the menus offer for it.
#[derive(Debug)]
pub struct Mode {
    /// Its game's name on the command line.
    pub(super) game: &'static str,
    /// The mode's name on the command line.
    pub(super) name: &'static str,
    /// The symbols that its level files may contain.
    pub(super) legend: &'static Legend,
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
    pub(super) const fn of<G: Game>() -> Self {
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
