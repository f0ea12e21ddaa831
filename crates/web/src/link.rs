//! The parameters of a link, such as `?game=bomberman&seed=7`.

use laberinto_arcade::{
    App, Arguments, Choice, Language, Launch, Texts, UsageError,
};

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
        Err(error) => (None, Some(error)),
    };
    let errors = [bad_choice, link.check_language().err(), link.check_mute()];
    let warnings: Vec<String> =
        errors.iter().flatten().map(|error| link.describe(error)).collect();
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
    /// The game that the link asks for, if any.
    fn choice(&self) -> Result<Option<Choice>, UsageError> {
        if PLAY_PARAMETERS.iter().all(|name| self.word(name).is_none()) {
            return Ok(None);
        }
        if self.word("game").is_none()
            && let Err(mut error) = self.title()
        {
            error.message =
                self.texts.with("usage.missing", &[("argument", &"game")]);
            return Err(error);
        }
        Ok(Some(self.for_play(self.choice_on(None)?)))
    }

    /// The error in the `mute` parameter, if any.
    fn check_mute(&self) -> Option<UsageError> {
        let word = self.word("mute")?;
        let is_known = YES.contains(&word) || NO.contains(&word);
        (!is_known).then(|| self.none_of("mute", [NO[0], YES[1]]))
    }

    /// Formats an error as two lines: the problem and its fix.
    fn describe(
        &self,
        UsageError { message, help, .. }: &UsageError,
    ) -> String {
        let mistake = self.texts.with("web.bad-link", &[("mistake", message)]);
        format!("{mistake}\n{}: {help}", self.texts.get("report.help"))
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
mod tests {
    use super::*;

    /// The caption, and all that is written, after following `query`.
    fn opened(query: &str) -> (String, String) {
        let parameter = |name: &str| {
            let mut pairs =
                query.split('&').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
        };
        let mut app = follow(parameter, Launch::default());
        app.tick();
        app.draw();
        let lines = app.writings().iter().map(|line| &*line.text);
        (app.caption(), Vec::from_iter(lines).join(" "))
    }

    #[test]
    fn a_good_link_opens_a_start_page_with_no_complaint() {
        let (caption, written) =
            opened("game=bomberman&stage=3&seed=7&lang=es&mute=&from=mail");
        assert_eq!(caption, "Bomberman · Laberinto");
        assert!(written.contains("Opciones") && !written.contains("enlace"));
    }

    #[test]
    fn a_link_to_a_later_stage_says_that_it_earns_no_place() {
        let (_, written) = opened("game=bomberman&stage=50");
        assert!(written.contains("Stage 50 · no Top 10"), "{written}");
    }

    #[test]
    fn a_bad_choice_opens_the_menu_and_says_what_would_do() {
        for (query, advice) in [
            ("game=doom", "pacman, bomberman"),
            ("seed=7", "`game` is missing"),
            ("game=pacman&mode=fast", "standard, arcade"),
            ("game=pacman&seed=-1", "whole number"),
            ("game=bomberman&stage=999", "no stage 999"),
        ] {
            let (caption, written) = opened(query);
            assert_eq!(caption, "Laberinto");
            assert!(written.contains(advice), "{query}: {written}");
        }
    }

    #[test]
    fn a_bad_language_or_switch_does_not_spoil_the_rest() {
        for (query, advice) in [("lang=fr", "es, en"), ("mute=loud", "0, 1")] {
            let (caption, written) = opened(&format!("game=pacman&{query}"));
            assert_eq!(caption, "Pac-Man · Laberinto");
            assert!(written.contains(advice), "{query}: {written}");
        }
    }

    #[test]
    fn a_long_value_of_many_lines_is_quoted_in_one_short_one() {
        let (_, written) = opened(&format!("game={}", "a\n".repeat(500)));
        assert!(written.contains(&format!("`{}`", "a?".repeat(16))));
    }
}
