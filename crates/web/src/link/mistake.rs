//! What can be wrong with a link, and how to say it to somebody who was sent
//! that link and has never seen a command line.

use laberinto_arcade::{Mode, Refusal, Texts, Title, Wanted};
use laberinto_rules::{MAX_TEAMS, OptionValues};

/// A parameter that cannot be followed.
pub(super) enum Mistake {
    /// The game is unknown, or is not named although other parameters need it.
    Game,
    /// This game has no such mode.
    Mode(&'static Title),
    /// This game has no such stage. The number is the mode's last stage.
    Stage(&'static Title, u32),
    /// The seed is not a whole number, or is too large.
    Seed,
    /// The number of players, or an option, was refused.
    Party(Refusal),
    /// The language has no translation.
    Language,
    /// The switch for the sound is neither on nor off.
    Mute,
}

impl Mistake {
    /// The name of the parameter that is wrong.
    pub(super) const fn parameter(&self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Mode(_) => "mode",
            Self::Stage(..) => "stage",
            Self::Seed => "seed",
            Self::Party(Refusal { wanted: Wanted::Players { .. }, .. }) => {
                "players"
            }
            Self::Party(_) => "set",
            Self::Language => "lang",
            Self::Mute => "mute",
        }
    }

    /// Says what is wrong with the parameter's `value`, what would do, and what
    /// opened instead.
    pub(super) fn describe(
        &self,
        value: Option<&str>,
        texts: &Texts,
    ) -> String {
        let outcome = texts.get(match self {
            Self::Language => "link.language-kept",
            Self::Mute => "link.sound-kept",
            _ => "link.menu-opened",
        });
        [self.problem(value, texts), self.advice(texts), outcome].join(" ")
    }

    /// The sentence that says what is wrong with `value`.
    fn problem(&self, value: Option<&str>, texts: &Texts) -> String {
        let name = self.parameter();
        let game = match self {
            Self::Mode(title) | Self::Stage(title, _) => {
                texts.get(title.name())
            }
            _ => String::new(),
        };
        let value = match self {
            Self::Party(refusal) => Some(refusal.written.as_str()),
            _ => value,
        };
        match value {
            None => texts.get("link.no-game"),
            Some("") => texts.with("link.blank", &[("name", &name)]),
            Some(value) => texts.with(
                &format!("link.{name}"),
                &[("value", &value), ("game", &game)],
            ),
        }
    }

    /// The sentence that says which values would work.
    fn advice(&self, texts: &Texts) -> String {
        match self {
            Self::Game => {
                one_of(Title::all().iter().map(|title| title.name()), texts)
            }
            Self::Mode(title) => {
                one_of(title.modes().iter().map(Mode::name), texts)
            }
            Self::Stage(_, last) => number_between(1, *last as usize, texts),
            Self::Party(refusal) => party_advice(&refusal.wanted, texts),
            Self::Seed => texts.get("link.digits"),
            Self::Language => texts.get("link.languages"),
            Self::Mute => texts.get("link.switch"),
        }
    }
}

/// The advice for a number of players, or an option, that was refused.
fn party_advice(wanted: &Wanted, texts: &Texts) -> String {
    match *wanted {
        Wanted::Players { least, most, ref larger_stages } => {
            let range = number_between(least, most, texts);
            let Some(stage) = larger_stages.first() else { return range };
            let larger = texts.with("link.larger-stage", &[("stage", stage)]);
            format!("{range} {larger}")
        }
        Wanted::Key(ref keys) if keys.is_empty() => {
            texts.get("link.no-options")
        }
        Wanted::Key(ref keys) => one_of(keys.iter().copied(), texts),
        Wanted::Value(OptionValues::Words(words)) => {
            one_of(words.iter().copied(), texts)
        }
        Wanted::Value(OptionValues::Numbers { least, most }) => {
            number_between(least as usize, most as usize, texts)
        }
        Wanted::Value(_) => texts.with("link.teams", &[("most", &MAX_TEAMS)]),
        Wanted::Teams(players) => {
            texts.with("link.team-count", &[("players", &players)])
        }
    }
}

/// The advice to use a number from `least` to `most`.
fn number_between(least: usize, most: usize, texts: &Texts) -> String {
    if most == 1 {
        return texts.get("link.only-one");
    }
    let most = texts.number(most as u32);
    texts.with("link.range", &[("least", &least), ("most", &most)])
}

/// The advice to use one of `words`, which are listed as in a sentence.
fn one_of<'a>(words: impl Iterator<Item = &'a str>, texts: &Texts) -> String {
    let quote = |word| texts.with("link.quoted", &[("word", &word)]);
    let mut others = Vec::from_iter(words.map(quote));
    let last = others.pop().unwrap_or_default();
    let words = if others.is_empty() {
        last
    } else {
        let others = others.join(", ");
        texts.with("link.either", &[("others", &others), ("last", &last)])
    };
    texts.with("link.words", &[("words", &words)])
}
