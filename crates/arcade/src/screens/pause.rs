//! The pause menu.

use laberinto_media::picture::palette;
use laberinto_rules::{Outcome, Status};
use laberinto_views::Texts;
use laberinto_views::keys::{Action, Device, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::{Answer, Flow, Screen, confirm, manual, options, top_ten};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::Press;
use crate::screens::widgets::{List, Row};

/// The keys that work here.
const HINTS: &[Hint] = &[
    Hint::CHOOSE,
    Hint::ACCEPT,
    Hint(Prompt::RESUME, "resume"),
    Hint::BACK,
    Hint::SOUND,
    Hint::FULLSCREEN,
];
/// The same for a finger.
const TOUCH_HINTS: &[Hint] = &[Hint(Prompt::BACK, "resume")];
/// The keys that work under the debug view, where the list is hidden.
const DEBUG_HINTS: &[Hint] = &[
    Hint::of(Action::Step, "hint-step"),
    Hint::of(Action::Debug, "hint-debug"),
    Hint::of(Action::Pause, "resume"),
];

/// A row of the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// Closes the menu.
    Resume,
    /// Opens the manual.
    Manual,
    /// Opens the Top 10.
    Scores,
    /// Opens the options.
    Options,
    /// Restarts, leaves or ends the game.
    Answer(Answer),
}

/// The menu over a paused game.
pub(super) struct Pause {
    choice: Choice,
    /// The game's status when it was paused.
    status: Status,
    list: List<Item>,
}

impl Pause {
    /// Opens the menu, and plays the pause sound.
    pub(super) fn new(
        choice: &Choice,
        status: Status,
        cabinet: &Cabinet,
    ) -> Self {
        cabinet.speaker.stop_effects();
        cabinet.play_menu_sound("pause");
        let mut rows = vec![Item::Resume, Item::Manual];
        rows.extend(choice.mode.has_scores().then_some(Item::Scores));
        rows.push(Item::Options);
        rows.extend([Answer::Restart, Answer::Leave].map(Item::Answer));
        let end = Item::Answer(Answer::End);
        rows.extend(can_save_or_end(choice).then_some(end));
        Self { choice: choice.clone(), status, list: List::new(rows) }
    }

    /// Each row that has a shortcut, with the action of that key.
    fn shortcuts(&self) -> [(Item, Action); 5] {
        let quit = match self.choice.has_agents {
            true => Answer::Leave,
            false => Answer::quit(self.choice.title),
        };
        [
            (Item::Resume, Action::Pause),
            (Item::Manual, Action::Manual),
            (Item::Scores, Action::Scores),
            (Item::Answer(Answer::Restart), Action::Restart),
            (Item::Answer(quit), Action::Quit),
        ]
    }

    /// The row that shows `item`.
    fn row(&self, item: Item, texts: &Texts) -> Row {
        let row = Row::new(texts.get(match item {
            Item::Resume => "resume",
            Item::Manual => "manual",
            Item::Scores => "top",
            Item::Options => "options",
            Item::Answer(Answer::Restart) => "restart",
            Item::Answer(Answer::End) => "end-game",
            Item::Answer(_) if can_save_or_end(&self.choice) => {
                "continue.leave"
            }
            Item::Answer(_) => "leave",
        }))
        .also_in_bar(item == Item::Resume);
        match self.shortcuts().into_iter().find(|pair| pair.0 == item) {
            Some((_, action)) => row.with_key(action),
            None => row,
        }
    }
}

/// Whether the menu has two ways out of a game of `choice`: one that keeps it,
/// and one that ends it.
const fn can_save_or_end(choice: &Choice) -> bool {
    choice.title.keys_end_game && !choice.has_agents
}

impl Screen for Pause {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let is_for_list = press.command.is_some() || press.is_pointing();
        let item = if press.resumes() {
            Some(Item::Resume)
        } else if press.action == Some(Action::Step) {
            return Flow::StepGame;
        } else if is_for_list && !cabinet.debug {
            self.list.press(press, cabinet)
        } else {
            let mut shortcuts = self.shortcuts().into_iter();
            shortcuts
                .find(|pair| Some(pair.1) == press.action)
                .map(|pair| pair.0)
        };
        let Self { choice, status, .. } = self;
        match item {
            Some(Item::Resume) => {
                cabinet.play_menu_sound("resume");
                Flow::Close
            }
            Some(Item::Manual) => {
                manual::open(choice, Some(status.score), cabinet)
            }
            Some(Item::Scores) => top_ten::open(choice, cabinet),
            Some(Item::Options) => options::open(cabinet),
            Some(Item::Answer(answer)) => {
                confirm::before_answer(answer, choice, *status, cabinet)
                    .unwrap_or(Flow::Answer(answer))
            }
            None => Flow::Stay,
        }
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        if cabinet.debug {
            return painter.hint_bar(DEBUG_HINTS);
        }
        let is_saved = cabinet.can_keep_games()
            && !self.choice.has_agents
            && self.status.tick > 0
            && self.status.outcome == Outcome::Playing;
        let height = self.list.height() + if is_saved { 62 } else { 46 };
        let (panel, texts) = (SCREEN.centred(220, height), painter.texts());
        let middle = panel.centre().0;
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, "paused", middle, panel.y + 10);
        let rows = panel.inset(10).moved(0, 26);
        self.list.draw(painter, rows, |item| self.row(item, texts));
        if is_saved {
            let pen = Pen::SMALL.centred().coloured(palette::STEEL);
            painter.say(pen, "continue.saved", middle, panel.bottom() - 21);
        }
        // A phone's own Back leaves the game, so the button has another name.
        let is_touch = painter.context.keys.is_touch();
        let mut hints = if is_touch { TOUCH_HINTS } else { HINTS }.to_vec();
        // On a shared keyboard, Space is how the second person accepts.
        if self.choice.lineup.has(Device::SecondHalf) {
            hints.retain(|hint| hint.0 != Prompt::RESUME);
        }
        painter.hint_bar(&hints);
    }

    fn go_back(&mut self, cabinet: &mut Cabinet) -> Flow {
        confirm::before_answer(
            Answer::Leave,
            &self.choice,
            self.status,
            cabinet,
        )
        .unwrap_or(Flow::Answer(Answer::Leave))
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("paused")
    }
}
