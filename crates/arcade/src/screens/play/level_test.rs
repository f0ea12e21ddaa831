//! A game on the editor's level, by the player or by the bot.
//!
//! It has no tape, so nothing of it is saved or ranked. It has no pause menu
//! and no ending either: one press, or the end of the game, leads back to the
//! editor.

use std::time::Duration;

use laberinto_bots::Strength;
use laberinto_media::picture::Rect;
use laberinto_play::{Attempt, Ending, Solver};
use laberinto_rules::{MAX_PLAYERS, Pause, PauseKind};
use laberinto_views::Texts;
use laberinto_views::keys::{Action, Command, Key, PadButton, Prompt};
use laberinto_views::paint::{Hint, Painter, SCREEN};
use laberinto_views::scene::{Loops, clock_face};

use super::Play;
use super::saver::Saver;
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::game::ViewedSession;
use crate::input::{Control, Layout, Press};
use crate::screens::standby::Standby;
use crate::screens::{Answer, Flow, Screen};

/// The speeds at which the bot can be watched, each with the name of its text.
const SPEEDS: [(u32, &str); 3] = [
    (1, "editor-test.speed-1"),
    (4, "editor-test.speed-4"),
    (32, "editor-test.speed-32"),
];
/// The longest that the bot may play within one tick of the screen.
const MAX_TICK_TIME: Duration = Duration::from_millis(10);
/// The hint for the way back from the player's game.
const RETURN: Hint = Hint(
    Prompt::Fixed(&[Key::Escape], &[PadButton::Select]),
    "editor-test.return",
);

/// A game that tries out a level.
pub(in crate::screens) struct LevelTest {
    play: Play,
    /// While the bot plays, an index into [`SPEEDS`].
    bot_speed: Option<usize>,
    /// The tick at which the bot is stopped.
    tick_limit: u32,
    /// How the game was decided, once it has been.
    attempt: Option<Attempt>,
    /// Receives a sentence about the result, if the game gets that far.
    report: Box<dyn Fn(String)>,
}

impl LevelTest {
    /// Begins a game on the level of `choice`. A battle is one round, with a
    /// bot on every start that the player does not take.
    pub(in crate::screens) fn new(
        mut choice: Choice,
        is_bot: bool,
        report: Box<dyn Fn(String)>,
        cabinet: &mut Cabinet,
    ) -> Self {
        choice.setup.seed = cabinet.fresh_seed();
        choice.setup.players = match choice.mode.party {
            Some(_) => Some(MAX_PLAYERS),
            None => choice.mode.journey.map(|_| 1),
        };
        // The strongest bots would often draw a round, and beat most people.
        if choice.mode.party.is_some() {
            choice.lineup.strength = Strength::Fair;
        }
        if is_bot {
            choice.lineup.people.clear();
        }
        let tick_limit = if is_bot {
            Solver::tick_limit_of(&choice.setup)
        } else {
            u32::MAX
        };
        let game = ViewedSession::start(&choice);
        let saver = Saver::new(&choice, cabinet);
        let play = Play::of(choice, game, saver, cabinet);
        let play = if is_bot { play.without_intro() } else { play };
        Self {
            play,
            bot_speed: is_bot.then_some(0),
            tick_limit,
            attempt: None,
            report,
        }
    }

    /// Whether the game is decided, and its last animation is over. A mode that
    /// would go on to another round or level is tested only once.
    fn is_over(&mut self) -> bool {
        let session = &self.play.game.session;
        if self.attempt.is_none() {
            self.attempt = Attempt::of(session, self.tick_limit);
        }
        let is_between = |pause: Pause| pause.kind == PauseKind::Ready;
        self.attempt.is_some() && session.pause().is_none_or(is_between)
    }

    /// A sentence about the game so far, if there is anything to say.
    fn result(&self, texts: &Texts) -> Option<String> {
        use Ending::{GivenUp, Lost, Won};
        let is_battle = self.play.choice.mode.party.is_some();
        let (ending, ticks) = match &self.attempt {
            Some(attempt) => (attempt.ending, attempt.ticks),
            None => (GivenUp, self.play.game.session.status().tick),
        };
        let name = match (ending, self.bot_speed.is_some()) {
            (Won, _) if is_battle => "editor-test.battle",
            (Lost, _) if is_battle => "editor-test.draw",
            (Won, true) => "editor-test.bot-won",
            (Lost, true) => "editor-test.bot-lost",
            (GivenUp, true) if !is_battle => "editor-test.bot-stopped",
            (Won, false) => "editor-test.won",
            (Lost, false) => "editor-test.lost",
            (GivenUp, _) => return None,
        };
        Some(texts.with(name, &[("time", &clock_face(ticks))]))
    }
}

/// Whether `control` is one that starts a test, and so ends it too.
const fn is_return_key(control: Control) -> bool {
    matches!(
        control,
        Control::Key(Key::Character('t'))
            | Control::Button(_, PadButton::Select)
    )
}

impl Screen for LevelTest {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let layout = self.play.layout(cabinet);
        let steers = self.claims(press.control, &layout);
        let is_pause =
            matches!(press.action, Some(Action::Pause | Action::Quit));
        if !steers && (is_pause || is_return_key(press.control)) {
            return Flow::back(cabinet);
        }
        match (&mut self.bot_speed, press.command) {
            (None, _) => self.play.tap(press.control, cabinet),
            (Some(_), Some(Command::Back)) => return Flow::back(cabinet),
            (Some(speed), Some(Command::Confirm)) => {
                *speed = (*speed + 1) % SPEEDS.len();
            }
            (Some(_), _) => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        let start = (cabinet.stopwatch)();
        for _ in 0..self.bot_speed.map_or(1, |index| SPEEDS[index].0) {
            self.play.run_tick(cabinet);
            if self.is_over() {
                return Flow::Close;
            }
            // On a large board, the keys must still work.
            if (cabinet.stopwatch)().saturating_sub(start) > MAX_TICK_TIME {
                break;
            }
        }
        if self.bot_speed.is_some_and(|index| index > 0) {
            cabinet.speaker.stop_effects();
        }
        Flow::Stay
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        painter.spectate(|painter| self.play.game.draw(painter, 0));
        let hints = match self.bot_speed {
            Some(index) => {
                vec![
                    Hint(Prompt::CONFIRM, SPEEDS[index].1),
                    Hint(Prompt::BACK, RETURN.1),
                ]
            }
            None => vec![RETURN],
        };
        if self.bot_speed.is_some() && painter.is_described() {
            return painter.hint_bar(&hints);
        }
        // A whole bar would hide the board's last row.
        let width = painter.hints_width(&hints) + 6;
        let tag = Rect::new(0, SCREEN.height - 15, width, 15);
        painter.canvas_only(|painter| {
            painter.document_or_canvas(|painter| {
                painter.blank(tag);
                painter.hints(&hints, 2, tag.y + 1);
            });
        });
    }

    fn interrupt(&mut self, _cabinet: &mut Cabinet) -> Flow {
        if self.is_game() { Flow::open(Standby) } else { Flow::Stay }
    }

    fn answer(&mut self, _answer: Answer, cabinet: &mut Cabinet) -> Flow {
        Flow::back(cabinet)
    }

    fn go_back(&mut self, cabinet: &mut Cabinet) -> Flow {
        Flow::back(cabinet)
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        cabinet.speaker.stop_effects();
        if let Some(text) = self.result(&cabinet.texts) {
            (self.report)(text);
        }
    }

    fn loops(&self) -> Loops {
        self.play.loops()
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.play.choice)
    }

    fn claims(&self, control: Control, layout: &Layout) -> bool {
        self.play.choice.lineup.action_of(control, layout).is_some()
    }

    fn is_game(&self) -> bool {
        self.bot_speed.is_none()
    }

    fn is_after_game(&self) -> bool {
        !self.is_game()
    }

    fn caption(&self) -> Option<&'static str> {
        Some(if self.is_game() { "editor-test" } else { "editor-test.bot" })
    }
}
