//! The victory and game-over screen.

use laberinto_media::picture::{Style, palette};
use laberinto_rules::{Outcome, Status, TICKS_PER_SECOND};
use laberinto_views::keys::{Action, Command, Prompt, Tap};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};
use laberinto_views::scene::{Cue, clock_face};

use super::{Answer, Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Title};
use crate::input::Press;

/// How long the screen stays if nobody presses anything.
const TICKS: u32 = 7 * TICKS_PER_SECOND;
/// For this long, a press to continue is ignored: it was meant for the game.
const INPUT_DELAY_TICKS: u32 = TICKS_PER_SECOND / 3;
/// The keys that work here.
const HINTS: &[Hint] = &[
    Hint(Prompt::CONFIRM, "hint-continue"),
    Hint::of(Action::Restart, "hint-again"),
    Hint::LEAVE,
];

/// The message at the end of a game, over its last frame.
pub(super) struct Ending {
    title: &'static Title,
    /// Whether the game may be rewound. If so, the screen stays until a press.
    is_practice: bool,
    /// The game's final status.
    status: Status,
    /// The score that the game is ranked by.
    score: u32,
    /// Ticks since the screen opened.
    age: u32,
}

impl Ending {
    /// Opens with the game's jingle for that outcome.
    pub(super) fn new(
        choice: &Choice,
        status: Status,
        score: u32,
        cabinet: &Cabinet,
    ) -> Self {
        let Choice { title, is_practice, .. } = *choice;
        let ending = Self { title, is_practice, status, score, age: 0 };
        cabinet.speaker.play(title.sounds, Cue::Jingle(ending.outcome_name()));
        ending
    }

    /// The name of the texts, the picture and the jingle for this outcome.
    fn outcome_name(&self) -> &'static str {
        if self.status.outcome == Outcome::Won { "won" } else { "lost" }
    }
}

impl Screen for Ending {
    fn press(&mut self, press: Press, _cabinet: &mut Cabinet) -> Flow {
        match answer(press, self.is_practice) {
            Some(Answer::Finish) if self.age < INPUT_DELAY_TICKS => Flow::Stay,
            answer => answer.map_or(Flow::Stay, Flow::Answer),
        }
    }

    fn tick(&mut self, _cabinet: &mut Cabinet) -> Flow {
        self.age = (self.age + 1).min(u16::MAX.into());
        if self.age < TICKS || self.is_practice {
            Flow::Stay
        } else {
            Flow::Answer(Answer::Finish)
        }
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        let won = self.status.outcome == Outcome::Won;
        painter.dim();
        if won {
            painter.confetti(self.age);
        }
        let drop = (10 - self.age.min(10) as i32).pow(2) / 3;
        let panel = SCREEN.centred(300, 214).moved(0, -10 - drop);
        let (middle, name) =
            (panel.centre().0, self.title.part(self.outcome_name()));
        let (rim, letters) = if won {
            (palette::GOLD, palette::YELLOW)
        } else {
            (palette::WINE, palette::PINK)
        };
        painter.panel(panel, rim);
        painter.say(
            Pen::HEADING.coloured(letters),
            self.outcome_name(),
            middle,
            panel.y + 12,
        );
        let picture = self.title.art.looped(&name, self.age / 20);
        painter.canvas.draw_centred(
            picture,
            (middle, panel.y + 86),
            Style::PLAIN,
        );
        painter.say(Pen::SMALL.centred(), &name, middle, panel.y + 142);
        let score =
            painter.texts().counted(&self.title.part("score"), self.score);
        painter.write(Pen::LARGE.centred(), &score, middle, panel.y + 164);
        let time = clock_face(self.status.tick);
        let mut time = painter.texts().with("time-played", &[("time", &time)]);
        if !won && self.status.stage > 1 {
            let stage = painter.texts().get(&self.title.part("stage"));
            time = format!("{stage} {} · {time}", self.status.stage);
        }
        painter.write(
            Pen::SMALL.centred().coloured(palette::STEEL),
            &time,
            middle,
            panel.y + 187,
        );
        draw_keys(painter, self.is_practice);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some(self.outcome_name())
    }
}

/// What `press` asks for when a game is over.
pub(super) fn answer(press: Press, is_practice: bool) -> Option<Answer> {
    Some(match (press.command, press.action) {
        (_, Some(Action::Restart)) => Answer::Restart,
        (_, Some(Action::Rewind)) if is_practice => Answer::Rewind,
        (_, Some(Action::Quit)) => Answer::Leave,
        (Some(Command::Confirm | Command::Back), _) => Answer::Finish,
        _ => return None,
    })
}

/// Draws the hints for the keys that work when a game is over.
pub(super) fn draw_keys(painter: &mut Painter, is_practice: bool) {
    painter.spot(SCREEN, Tap::Command(Command::Confirm));
    let rewind: &[Hint] = if is_practice { &[Hint::REWIND] } else { &[] };
    painter.hint_bar(&[&[rewind, HINTS].concat()]);
}
