//! The cutscene that comes before a new game of some modes.

use laberinto_views::keys::{Prompt, Tap};
use laberinto_views::paint::{Hint, Painter};
use laberinto_views::scene::{Cutscene, Loops};

use super::play::Play;
use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::Press;

/// A mode's opening. The game takes its place when it ends, or at any press.
pub(super) struct Opening {
    /// The game that follows.
    choice: Choice,
    cutscene: &'static Cutscene,
    /// Ticks since it began.
    age: u32,
    /// Whether the player may have left, so that the game awaits a press.
    is_interrupted: bool,
}

impl Opening {
    /// The opening for a new game of `choice`. There is one only before the
    /// first built-in stage, and not in practice.
    pub(super) fn before(choice: &Choice) -> Option<Self> {
        let cutscene = choice.mode.opening?;
        let is_due = choice.setup.stage == 1
            && choice.setup.level.is_none()
            && !choice.is_practice;
        is_due.then(|| Self {
            choice: choice.clone(),
            cutscene,
            age: 0,
            is_interrupted: false,
        })
    }

    /// Whether every panel has been shown.
    const fn is_over(&self) -> bool {
        self.age >= self.cutscene.ticks()
    }

    /// Gives way to the game.
    fn start_game(&self, cabinet: &mut Cabinet) -> Flow {
        Flow::Replace(Box::new(Play::new(self.choice.clone(), cabinet)))
    }
}

impl Screen for Opening {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        // If it stayed down, the control would steer or lay a bomb.
        cabinet.controls.release(press.control);
        self.start_game(cabinet)
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        if !self.is_over() {
            self.age += 1;
        }
        if self.is_over() && !self.is_interrupted {
            return self.start_game(cabinet);
        }
        Flow::Stay
    }

    fn interrupt(&mut self, _cabinet: &mut Cabinet) -> Flow {
        self.is_interrupted = true;
        Flow::Stay
    }

    fn go_back(&mut self, cabinet: &mut Cabinet) -> Flow {
        Flow::back(cabinet)
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        // In a document, only a button takes a tap.
        painter.group(Tap::Choice(0, None), |painter| {
            self.cutscene.draw(painter, self.age, &[]);
        });
        let words = if self.is_over() { "hint-play" } else { "opening.skip" };
        painter.hint_bar(&[Hint(Prompt::CONFIRM, words)]);
    }

    fn loops(&self) -> Loops {
        Loops::music(self.choice.title.sounds, "opening")
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn caption(&self) -> Option<&'static str> {
        Some("opening")
    }
}
