//! The parameters of a link, such as `?game=bomberman&seed=7`.

use laberinto_arcade::{
    App, Arguments, Choice, Language, Launch, Texts, UsageError,
};

/// Those that say what to play.
const OF_PLAY: [&str; 4] = ["game", "mode", "stage", "seed"];
/// A value is cut to so many characters, which no good one has, so that a
/// complaint about it fits on the screen.
const LONGEST: usize = 32;
/// The values of `mute` that turn the sound off. `?mute` has the first.
const YES: [&str; 3] = ["", "1", "true"];
/// Those that leave it on.
const NO: [&str; 2] = ["0", "false"];

/// Switches the arcade on as `launch` says, but for what the link's
/// `parameter`s change. The player is told of each that is bad.
pub(crate) fn follow(
    parameter: impl Fn(&str) -> Option<String>,
    mut launch: Launch,
) -> App {
    let language = parameter("lang").as_deref().and_then(Language::of_locale);
    launch.language = language.unwrap_or(launch.language);
    launch.insists_on_language = language.is_some();
    launch.muted = parameter("mute").is_some_and(|word| YES.contains(&&*word));
    let mut arcade = App::new(launch);

    let words = OF_PLAY.into_iter().chain(["lang", "mute"]);
    let words = words.filter_map(|name| Some((name, tidy(&parameter(name)?))));
    let link = Link { words: words.collect(), texts: arcade.texts() };
    let (choice, bad_choice) = match link.choice() {
        Ok(choice) => (choice, None),
        Err(misuse) => (None, Some(misuse)),
    };
    let misuses = [bad_choice, link.check_language().err(), link.check_mute()];
    let warnings: Vec<String> =
        misuses.iter().flatten().map(|misuse| link.describe(misuse)).collect();
    warnings.into_iter().for_each(|warning| arcade.warn(warning));
    arcade.reopen(choice);
    arcade
}

/// `word` on one line, and no longer than [`LONGEST`].
fn tidy(word: &str) -> String {
    let plain = |letter: char| if letter.is_control() { '?' } else { letter };
    word.chars().take(LONGEST).map(plain).collect()
}

/// The parameters that mean something here. Others may be a tracker's.
struct Link<'a> {
    /// Names and values.
    words: Vec<(&'static str, String)>,
    /// In the arcade's language.
    texts: &'a Texts,
}

impl Link<'_> {
    /// What it says to play, if anything.
    fn choice(&self) -> Result<Option<Choice>, UsageError> {
        if OF_PLAY.iter().all(|name| self.word(name).is_none()) {
            return Ok(None);
        }
        if self.word("game").is_none()
            && let Err(mut misuse) = self.title()
        {
            misuse.message =
                self.texts.with("usage.missing", &[("argument", &"game")]);
            return Err(misuse);
        }
        Ok(Some(self.for_play(self.choice_on(None)?)))
    }

    /// What is wrong with its `mute`, if anything.
    fn check_mute(&self) -> Option<UsageError> {
        let word = self.word("mute")?;
        let is_known = YES.contains(&word) || NO.contains(&word);
        (!is_known).then(|| self.none_of("mute", [NO[0], YES[1]]))
    }

    /// Tells of `misuse`, and how to mend it, as two lines.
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
        let mut arcade = follow(parameter, Launch::default());
        arcade.tick();
        arcade.draw();
        let lines = arcade.writings().iter().map(|line| &*line.text);
        (arcade.caption(), Vec::from_iter(lines).join(" "))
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
