//! The parameters of a link, such as `?game=bomberman&seed=7`.

mod mistake;

use laberinto_arcade::{App, Arguments, Choice, Language, Launch, Texts};
use laberinto_rules::Setup;

use mistake::Mistake;

/// The parameters that say what to play.
const PLAY_PARAMETERS: [&str; 4] = ["game", "mode", "stage", "seed"];
/// Values are cut to this many characters, so that an error message about one
/// fits on the screen. No valid value is this long.
const MAX_VALUE_CHARS: usize = 32;
/// The values of `mute` that turn the sound off. `?mute` has the first.
const YES: [&str; 3] = ["", "1", "true"];
/// The values of `mute` that leave the sound on.
const NO: [&str; 2] = ["0", "false"];

/// Starts the application with `launch`, changed by the link's parameters. Each
/// invalid parameter is shown as a warning.
pub(crate) fn follow(
    parameter: impl Fn(&str) -> Option<String>,
    mut launch: Launch,
) -> App {
    let language = parameter("lang").as_deref().and_then(Language::of_locale);
    launch.language = language.unwrap_or(launch.language);
    launch.insists_on_language = language.is_some();
    launch.muted = parameter("mute").is_some_and(|word| YES.contains(&&*word));
    let mut app = App::new(launch);

    let words = PLAY_PARAMETERS.into_iter().chain(["lang", "mute"]);
    let words = words.filter_map(|name| Some((name, tidy(&parameter(name)?))));
    let link = Link { words: words.collect(), texts: app.texts() };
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
        let choice = self.choice_on(None).map_err(|_| {
            // No mode has a stage 0, and its refusal names the last stage.
            let refusal =
                Choice::new(title, mode, Setup::default().at_stage(0));
            Mistake::Stage(title, refusal.err().map_or(1, |error| error.last))
        })?;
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

    fn label(&self, name: &str) -> String {
        name.to_owned()
    }

    fn texts(&self) -> &Texts {
        self.texts
    }
}

#[cfg(test)]
mod tests;
