//! The victory and game-over screen.

mod award;
mod retry;

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_play::Session;
use laberinto_rules::{Outcome, Record, Status, TICKS_PER_SECOND};
use laberinto_views::Texts;
use laberinto_views::keys::Action;
use laberinto_views::paint::{Group, Painter, Pen, SCREEN};
use laberinto_views::scene::{Cue, clock_face};

use award::Award;
use retry::Retry;

use super::exits::Exits;
use super::name_entry::NameEntry;
use super::{Answer, Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::{Control, Layout, Press};
use crate::saved::Attempt;

/// How long the screen stays if nobody presses anything.
const TICKS: u32 = 7 * TICKS_PER_SECOND;
/// How much longer it stays if there is advice or an award to read.
const ADVICE_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// For this long, a press to move on is ignored: it was meant for the game.
const INPUT_DELAY_TICKS: u32 = TICKS_PER_SECOND / 3;
/// The width of the panel.
const WIDTH: i32 = 320;

/// The message at the end of a game, over its last frame.
pub(super) struct Ending {
    choice: Choice,
    /// The game's final status.
    status: Status,
    /// The result that the game is ranked by.
    record: Record,
    /// The id of the game's Top 10 entry, if it has earned a place.
    entry: Option<u32>,
    /// Its medal and its best result, if it was played on a level.
    award: Option<Award>,
    exits: Exits,
    /// The offer to play the stage again, which a lost journey has in place of
    /// those exits.
    retry: Option<Retry>,
    /// Ticks since the screen opened.
    age: u32,
}

impl Ending {
    /// Opens with the game's jingle for the outcome of `session`. `entry` is
    /// the id of its Top 10 entry, if it has earned a place.
    pub(super) fn new(
        choice: &Choice,
        session: &Session,
        entry: Option<u32>,
        cabinet: &Cabinet,
    ) -> Self {
        let finish = match (entry, choice.way_back) {
            (Some(_), _) => "name.sign",
            _ if choice.journey().is_some() => "journey.map",
            (_, Some(way_back)) => way_back,
            _ if choice.title.closes_at_end => "leave",
            _ => "start-page",
        };
        let is_lost = session.status().outcome == Outcome::Lost;
        let ending = Self {
            choice: choice.clone(),
            status: session.status(),
            record: session.record(),
            entry,
            award: None,
            exits: Exits { is_practice: choice.is_practice, finish },
            retry: choice.journey().filter(|_| is_lost).map(|_| Retry::new()),
            age: 0,
        };
        let jingle = Cue::Jingle(ending.outcome_name());
        cabinet.speaker.play(choice.title.sounds, jingle);
        ending
    }

    /// Adds the medal and the best result of an `attempt` at a level.
    pub(super) fn with_award(
        self,
        attempt: Option<&Attempt>,
        cabinet: &Cabinet,
    ) -> Self {
        let award = attempt.map(|own| Award::new(own, &self.choice, cabinet));
        Self { award, ..self }
    }

    /// Whether the player has won.
    fn is_won(&self) -> bool {
        self.status.outcome == Outcome::Won
    }

    /// The name of the texts, the picture and the jingle for this outcome.
    pub(super) fn outcome_name(&self) -> &'static str {
        if self.is_won() { "won" } else { "lost" }
    }

    /// The name of the message that advises the player, after a loss on the
    /// default board.
    fn advice(&self) -> Option<&'static str> {
        let applies = !self.is_won()
            && self.choice.setup.level.is_none()
            && !self.choice.has_agents;
        self.choice.mode.advice.filter(|_| applies)
    }

    /// The line under the score: the time played, and after a loss the stage
    /// on which that score was reached.
    fn details(&self, texts: &Texts) -> String {
        let time = clock_face(self.status.tick);
        let time = texts.with("time-played", &[("time", &time)]);
        if self.is_won() || self.record.stage <= 1 {
            return time;
        }
        let stage = texts.get(&self.choice.title.part("stage"));
        format!("{stage} {} · {time}", self.record.stage)
    }

    /// Draws the outcome and the score alone, `age` ticks after the end.
    pub(super) fn draw_alone(&mut self, painter: &mut Painter, age: u32) {
        self.age = age;
        painter.dim();
        self.draw_result(painter, SCREEN.centred(WIDTH, 214));
    }

    /// Draws the outcome and the score in the top of `panel`.
    fn draw_result(&self, painter: &mut Painter, panel: Rect) {
        let (title, texts) = (self.choice.title, painter.texts());
        let (middle, name) =
            (panel.centre().0, title.part(self.outcome_name()));
        let (rim, letters) = if self.is_won() {
            (palette::GOLD, palette::YELLOW)
        } else {
            (palette::WINE, palette::PINK)
        };
        painter.panel(panel, rim);
        let pen = Pen::HEADING.coloured(letters);
        painter.say(pen, self.outcome_name(), middle, panel.y + 12);
        let picture = title.art.looped(&name, self.age / 20);
        let centre = (middle, panel.y + 86);
        painter.group(Group::Aside, |painter| {
            painter.sprite_centred(picture, centre, Style::PLAIN)
        });
        painter.say(Pen::SMALL.centred(), &name, middle, panel.y + 142);
        let score = texts.counted(&title.part("score"), self.record.score);
        painter.write(Pen::LARGE.centred(), &score, middle, panel.y + 164);
        let quiet = Pen::SMALL.centred().coloured(palette::STEEL);
        painter.write(quiet, &self.details(texts), middle, panel.y + 187);
    }
}

impl Screen for Ending {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let is_early = self.age < INPUT_DELAY_TICKS;
        let answer = match &mut self.retry {
            Some(_) if is_early && press.command.is_some() => None,
            Some(retry) => retry.answer(press, &self.exits, cabinet),
            None => self.exits.answer(press, cabinet),
        };
        match answer {
            Some(Answer::Finish) if is_early => Flow::Stay,
            Some(answer) => self.before_leaving(Flow::Answer(answer), cabinet),
            None => Flow::Stay,
        }
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.age = (self.age + 1).min(u16::MAX.into());
        let is_good_news = self.award.as_ref().is_some_and(Award::is_good_news);
        if is_good_news && self.age == award::LANDING_AGE {
            cabinet.play_menu_sound("unmute");
        }
        let has_more = is_good_news || self.advice().is_some();
        let ticks = TICKS + if has_more { ADVICE_TICKS } else { 0 };
        let waits = self.choice.is_practice || self.choice.has_agents;
        if self.age < ticks || waits || self.retry.is_some() {
            return Flow::Stay;
        }
        self.before_leaving(Flow::Answer(Answer::Finish), cabinet)
    }

    fn before_leaving(&mut self, flow: Flow, cabinet: &mut Cabinet) -> Flow {
        let Some(id) = self.entry else { return flow };
        let choice = self.choice.clone();
        let screen = NameEntry::new(choice, id, self.is_won(), flow, cabinet);
        Flow::Replace(Box::new(screen))
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        painter.dim();
        if self.is_won() {
            painter.confetti(self.age);
        }
        let place = self.entry.and_then(|id| cabinet.scores().place(id));
        let height = 214
            + place.map_or(0, |_| 22)
            + self.advice().map_or(0, |_| 32)
            + self.award.as_ref().map_or(0, |own| own.height(painter.texts()))
            + self.retry.as_ref().map_or(0, |_| 6);
        let drop = (10 - self.age.min(10) as i32).pow(2) / 3;
        let panel = SCREEN.centred(WIDTH, height).moved(0, 6 - drop);
        self.draw_result(painter, panel);
        let mut below = Rect { y: panel.y + 206, ..panel.inset(12) };
        if let Some(place) = place {
            let text = painter.texts().counted("top.earned", place as u32 + 1);
            let pen = Pen::LARGE.centred().coloured(palette::YELLOW);
            painter.write(pen, &text, below.centre().0, below.y);
            below.y += 22;
        }
        if let Some(award) = &self.award {
            award.draw(painter, below, self.age);
        }
        if let Some(advice) = self.advice() {
            let pen = Pen::SMALL.centred().coloured(palette::SKY);
            let text = painter.texts().get(advice);
            painter.paragraph(pen, &text, below);
        }
        match &self.retry {
            Some(retry) => retry.draw(painter, panel, &self.exits),
            None => self.exits.draw(painter, cabinet),
        }
    }

    fn blocks(&self, _: Action, _: Control, _: &Layout) -> bool {
        false
    }

    fn is_after_game(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some(self.outcome_name())
    }
}
