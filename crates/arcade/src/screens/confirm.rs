//! Asks for confirmation before a long game is lost.

use std::mem;

use laberinto_media::picture::palette;
use laberinto_rules::{Outcome, Status};
use laberinto_views::keys::{Action, KeyLabels};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::{Answer, Flow, Screen, saved_game};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::Press;
use crate::saved::{LevelKey, SavedGame, is_long};
use crate::screens::widgets::{List, Row};

/// The question to ask before acting on `answer`, in a game of `choice` with
/// this `status`. There is none if little or nothing would be lost. A finger
/// can miss the row that it meant, so it is always asked.
pub(super) fn before_answer(
    answer: Answer,
    choice: &Choice,
    status: Status,
    cabinet: &Cabinet,
) -> Option<Flow> {
    let is_touch = cabinet.is_touch();
    let question = match answer {
        Answer::Restart if is_touch || !choice.title.keys_end_game => {
            Question::Restart
        }
        Answer::End if is_touch => Question::End,
        Answer::Leave if !cabinet.can_keep_games() => Question::Leave,
        _ => return None,
    };
    let is_worth_asking = status.outcome == Outcome::Playing
        && (is_touch || choice.mode.asks_first || is_long(status.tick));
    is_worth_asking.then(|| open(question, Flow::Answer(answer), cabinet))
}

/// Follows `start`, which begins a new game of `choice` in place of the saved
/// one. The player is asked first if that one is long, has cleared a stage of a
/// map, or has begun another level. A trial replaces only another trial, so
/// that it never costs the player a ranked game.
pub(crate) fn before_new_game(
    choice: &Choice,
    start: Flow,
    cabinet: &mut Cabinet,
) -> Flow {
    cabinet.refresh_games();
    let is_same_kind = |game: &&SavedGame| game.is_trial() == choice.is_trial();
    let Some(saved) = cabinet.games_of(choice).find(is_same_kind).cloned()
    else {
        return start;
    };
    let has_advanced =
        choice.mode.journey.is_some() && saved.stage > saved.first_stage;
    if is_long(saved.ticks) || has_advanced || is_elsewhere(&saved, choice) {
        return open(Question::Replace(Box::new(saved)), start, cabinet);
    }
    cabinet.replace_game(saved);
    start
}

/// Whether `saved` is a game on a maze of the day, or one that has scored on
/// any other level, and `choice` is not a new attempt at that same level.
fn is_elsewhere(saved: &SavedGame, choice: &Choice) -> bool {
    let Some(attempt) = &saved.attempt else { return false };
    let level = choice.setup.level.as_ref().map(LevelKey::from);
    let is_new_attempt = !choice.is_practice
        && level.as_ref() == Some(&attempt.level)
        && choice.source.day() == attempt.date;
    (attempt.date.is_some() || saved.score > 0) && !is_new_attempt
}

/// Asks the question whose text is called `heading`, and gives `answer` if the
/// player agrees. The text called `effect` says what would happen.
pub(super) fn ask(
    (heading, effect): (&'static str, &'static str),
    answer: Answer,
    cabinet: &Cabinet,
) -> Flow {
    open(Question::Other(heading, effect), Flow::Answer(answer), cabinet)
}

/// Like [`ask`], for a question about something that the player has given a
/// `name`.
pub(super) fn ask_about(
    name: String,
    (heading, effect): (&'static str, &'static str),
    answer: Answer,
    cabinet: &Cabinet,
) -> Flow {
    open(Question::About(name, heading, effect), Flow::Answer(answer), cabinet)
}

/// Asks `question`, and follows `if_yes` if the player agrees.
fn open(question: Question, if_yes: Flow, cabinet: &Cabinet) -> Flow {
    cabinet.play_menu_sound("pause");
    let mut list = List::new(vec![true, false]);
    // Pressing twice the key that chose the action must not be enough.
    list.point_at(false);
    Flow::open(Confirm { question, if_yes, list })
}

/// What the player is asked.
enum Question {
    /// Whether to restart the game in progress.
    Restart,
    /// Whether to end it for good.
    End,
    /// Whether to leave a game that cannot be saved.
    Leave,
    /// Whether to replace this saved game with a new one.
    Replace(Box<SavedGame>),
    /// Something else, with the names of its heading and of its effect.
    Other(&'static str, &'static str),
    /// The same, about the thing with this name.
    About(String, &'static str, &'static str),
}

/// A yes-or-no dialogue.
struct Confirm {
    question: Question,
    /// What happens if the player agrees.
    if_yes: Flow,
    /// The two rows: yes, then no.
    list: List<bool>,
}

impl Screen for Confirm {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let agreed = match (press.action, &self.question) {
            // Repeated presses of the bomb key must not count as a yes.
            _ if press.resumes() => Some(false),
            (Some(Action::Restart), Question::Restart)
            | (Some(Action::Quit), Question::Leave) => Some(true),
            _ => self.list.press(press, cabinet),
        };
        match agreed {
            Some(true) => {
                if let Question::Replace(saved) = &self.question {
                    cabinet.replace_game(SavedGame::clone(saved));
                }
                mem::take(&mut self.if_yes).after_dialogue()
            }
            Some(false) => Flow::back(cabinet),
            None => Flow::Stay,
        }
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        let texts = painter.texts();
        let (heading, lines) = match &self.question {
            Question::Restart => {
                ("confirm.restart", vec![texts.get("confirm.text")])
            }
            Question::End => ("confirm.end", vec![texts.get("confirm.text")]),
            Question::Leave => {
                ("confirm.leave", vec![texts.get("confirm.unsaved")])
            }
            &Question::Other(heading, effect) => {
                (heading, vec![texts.get(effect)])
            }
            Question::About(name, heading, effect) => {
                (*heading, vec![Pen::SMALL.fit(name, 310), texts.get(effect)])
            }
            Question::Replace(saved) => {
                let lines = vec![
                    texts.get("confirm.replaced"),
                    saved_game::summary(saved, texts),
                ];
                ("confirm.new", lines)
            }
        };
        let text_height = 14 * lines.len() as i32;
        let panel = SCREEN.centred(340, self.list.height() + text_height + 52);
        let middle = panel.centre().0;
        painter.dim();
        painter.panel(panel, palette::ORANGE);
        painter.say(Pen::HEADING, heading, middle, panel.y + 10);
        for (y, line) in (panel.y + 34..).step_by(14).zip(&lines) {
            painter.write(Pen::SMALL.centred(), line, middle, y);
        }
        let label =
            |yes| Row::new(texts.get(if yes { "yes" } else { "confirm.no" }));
        let rows = panel.inset(10).moved(0, text_height + 32);
        self.list.draw(painter, rows, label);
        painter.hint_bar(&[Hint::CHOOSE, Hint::ACCEPT, Hint::BACK]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("confirm")
    }
}
