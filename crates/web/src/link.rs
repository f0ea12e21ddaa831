//! The parameters of a link, such as `?game=bomberman&seed=7`.

mod mistake;

use laberinto_arcade::{
    App, Arguments, Choice, Language, Launch, Mode, PartyArguments, Texts,
    Title,
};
use laberinto_net::protocol::Code;
use laberinto_net::sharing::{CodeError, SharedLevel};
use laberinto_net::{Link as RoomLink, ServerUrl};
use laberinto_rules::Setup;

use mistake::Mistake;

/// The parameters that say what to play.
const PLAY_PARAMETERS: [&str; 4] = ["game", "mode", "stage", "seed"];
/// Values are cut to this many characters, so that an error message about one
/// fits on the screen. No valid value is this long.
const MAX_VALUE_CHARS: usize = 32;
/// The values of `mute` that turn the sound off. `?mute` has the first.
const YES: [&str; 3] = ["", "1", "true"];
/// The values of `mute` that leave the sound on, and of `watch` that play.
const NO: [&str; 2] = ["0", "false"];

/// Starts the application with `launch`, changed by the link's parameters. Each
/// invalid parameter is shown as a warning. `values` gives all the values of
/// the parameter with a name.
pub(crate) fn follow(
    values: impl Fn(&str) -> Vec<String>,
    mut launch: Launch,
) -> App {
    let parameter = |name: &str| values(name).into_iter().next();
    let language = parameter("lang").as_deref().and_then(Language::of_locale);
    launch.language = language.unwrap_or(launch.language);
    launch.insists_on_language = language.is_some();
    launch.muted = parameter("mute").is_some_and(|word| YES.contains(&&*word));
    let mut app = App::new(launch);

    let words_of =
        |name| values(name).into_iter().map(move |word| (name, tidy(&word)));
    let modes = Title::all().iter().flat_map(|title| title.modes());
    let options = modes.flat_map(Mode::options).map(|key| key.name);
    let others = ["players", "set", "lang", "mute"];
    let names = PLAY_PARAMETERS.into_iter().chain(others).chain(options);
    let words = names.flat_map(words_of).collect();
    let link = Link { words, texts: app.texts() };
    let (choice, bad_choice) = match link.choice() {
        Ok(choice) => (choice, None),
        Err(mistake) => (None, Some(mistake)),
    };
    let bad_language = link.check_language().err().map(|_| Mistake::Language);
    let mistakes = [bad_choice, bad_language, link.check_mute()];
    let describe = |mistake: Mistake| {
        mistake.describe(link.word(mistake.parameter()), link.texts)
    };
    let warnings = Vec::from_iter(mistakes.into_iter().flatten().map(describe));
    warnings.into_iter().for_each(|warning| app.warn(warning));
    app.reopen(choice);
    app
}

/// Opens the level in a link's `fragment`, or says what is wrong with it. A
/// fragment that has nothing to do with a level is ignored.
pub(crate) fn follow_fragment(fragment: &str, app: &mut App) {
    if SharedLevel::decode(fragment).err() != Some(CodeError::Missing) {
        app.open_link(fragment);
    }
}

/// The room on `server` that the link names, if any, and whether the player
/// only wants to watch. An error is the name of a text that says what is wrong.
pub(crate) fn room(
    values: impl Fn(&str) -> Vec<String>,
    server: Option<&ServerUrl>,
) -> Option<Result<(RoomLink, bool), &'static str>> {
    let code = Code::parse(values("room").first()?);
    let is_spectator =
        values("watch").first().is_some_and(|word| !NO.contains(&&**word));
    Some(match (server.cloned(), code) {
        (None, _) => Err("offline.no-server"),
        (_, None) => Err("offline.bad-code"),
        (Some(server), Some(code)) => {
            Ok((RoomLink { server, code }, is_spectator))
        }
    })
}

/// `word` on one line, and no longer than [`MAX_VALUE_CHARS`].
fn tidy(word: &str) -> String {
    let plain = |letter: char| if letter.is_control() { '?' } else { letter };
    word.chars().take(MAX_VALUE_CHARS).map(plain).collect()
}

/// The parameters that mean something here. Others may be a tracker's.
struct Link<'a> {
    /// The name and value of each parameter.
    words: Vec<(&'static str, String)>,
    /// The texts, in the application's language.
    texts: &'a Texts,
}

impl Link<'_> {
    /// The game that the link asks for, if any. The parsing is the command
    /// line's, but its error messages are not used.
    fn choice(&self) -> Result<Option<Choice>, Mistake> {
        if PLAY_PARAMETERS.iter().all(|name| self.word(name).is_none()) {
            return Ok(None);
        }
        let title = self.title().map_err(|_| Mistake::Game)?;
        let mode = self.mode(title).map_err(|_| Mistake::Mode(title))?;
        self.number("seed", 0..=u64::MAX).map_err(|_| Mistake::Seed)?;
        // No mode has a stage 0, and its refusal names the last stage.
        let refusal = Choice::new(title, mode, Setup::default().at_stage(0));
        let last = refusal.err().map_or(1, |error| error.last);
        let bad_stage = |_| Mistake::Stage(title, last);
        let stage = self.number("stage", 1..=last.into()).map_err(bad_stage)?;
        let setup = Setup::default().at_stage(stage.unwrap_or(1) as u32);
        let party = self.party().apply(mode, setup, stage.is_some());
        party.map_err(Mistake::Party)?;
        let choice = self.choice_on(None).map_err(bad_stage)?;
        Ok(Some(self.for_play(choice).for_link()))
    }

    /// The mistake in the `mute` parameter, if any.
    fn check_mute(&self) -> Option<Mistake> {
        let word = self.word("mute")?;
        let is_known = YES.contains(&word) || NO.contains(&word);
        (!is_known).then_some(Mistake::Mute)
    }
}

impl Arguments for Link<'_> {
    fn word(&self, name: &str) -> Option<&str> {
        self.words.iter().find(|word| word.0 == name).map(|word| &*word.1)
    }

    /// An option is written as `set=wins=2`, or more simply as `wins=2`. The
    /// second form counts only in a mode that has that option.
    fn party(&self) -> PartyArguments {
        let mode = self.title().and_then(|title| self.mode(title));
        let keys = mode.map_or(&[][..], Mode::options);
        let option = |(name, value): &(&str, String)| match *name {
            "set" => Some(value.clone()),
            _ if keys.iter().any(|key| key.name == *name) => {
                Some(format!("{name}={value}"))
            }
            _ => None,
        };
        PartyArguments {
            players: self.word("players").map(str::to_owned),
            options: self.words.iter().filter_map(option).collect(),
        }
    }

    fn label(&self, name: &str) -> String {
        name.to_owned()
    }

    fn texts(&self) -> &Texts {
        self.texts
    }
}

#[cfg(test)]
mod tests;
