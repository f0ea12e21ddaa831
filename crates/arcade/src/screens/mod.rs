//! The screens, and the contract between one and the stack that holds it.

mod confirm;
mod demo;
mod ending;
mod level_list;
mod loading;
mod lobby;
mod manual;
mod menu;
mod options;
mod pause;
mod play;
mod practice;
mod rebinding;
mod rematch;
mod signing;
mod standby;
mod start;
mod table;
mod top_ten;
mod viewer;
pub(crate) mod widgets;

use laberinto_rules::replay::Replay;
use laberinto_views::paint::Painter;
use laberinto_views::scene::Loops;

pub(crate) use loading::{Requester, replay_screen};
pub(crate) use menu::Menu;
pub(crate) use start::StartPage;
pub(crate) use viewer::Viewer;

use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Title};
use crate::input::{Control, Layout, Press};

/// One thing for the player to look at. Only the top one gets keys and ticks.
pub(crate) trait Screen {
    /// A key went down.
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow;

    /// Fills the canvas, or if it is an overlay, draws over what is there.
    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet);

    /// A sixtieth of a second passes.
    fn tick(&mut self, _cabinet: &mut Cabinet) -> Flow {
        Flow::Stay
    }

    /// Whether its next tick may change its picture. What only follows
    /// [`Painter::beat`] does not count.
    fn moves(&self) -> bool {
        false
    }

    /// The screen above has closed with an answer. Unless this one knows what
    /// to do with it, it closes too and passes it down.
    fn answer(&mut self, answer: Answer, _cabinet: &mut Cabinet) -> Flow {
        Flow::Answer(answer)
    }

    /// The screen above has closed with no answer.
    fn come_back(&mut self, _cabinet: &mut Cabinet) {}

    /// It is being taken off the stack, for whatever reason: its last chance to
    /// save anything.
    fn close(&mut self, _cabinet: &mut Cabinet) {}

    /// A character was typed.
    fn type_letter(&mut self, _letter: char, _cabinet: &mut Cabinet) {}

    /// The player has been called away.
    fn interrupt(&mut self, _cabinet: &mut Cabinet) -> Flow {
        Flow::Stay
    }

    /// Plays one tick of its game, though it is not on top.
    fn single_step(&mut self, _cabinet: &mut Cabinet) {}

    /// The game that is played or watched on it, as far as that goes.
    fn replay(&mut self) -> Option<Replay> {
        None
    }

    /// What should be sounding. An overlay is not asked.
    fn loops(&self) -> Loops {
        Loops::default()
    }

    /// Whether the screen under it shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether, though an overlay, it lets the music of a game under it play.
    fn lets_music_play(&self) -> bool {
        false
    }

    /// Whether it gets `control` even if that works everywhere else, as M does.
    fn claims(&self, _control: Control, _layout: &Layout) -> bool {
        false
    }

    /// Whether letters that are typed are written on it.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether a game is played on it, whose music an overlay should hold.
    fn is_game(&self) -> bool {
        false
    }

    /// The game that it is the start page of, or a replay of.
    fn title(&self) -> Option<&'static Title> {
        None
    }

    /// What it plays, or would.
    fn choice(&self) -> Option<&Choice> {
        None
    }

    /// The name of the text that says where the player is.
    fn caption(&self) -> Option<&'static str> {
        None
    }
}

/// Where a screen sends the player.
pub(crate) enum Flow {
    /// Nowhere.
    Stay,
    /// To a new screen, on top of this one.
    Open(Box<dyn Screen>),
    /// To a new screen, in the place of this one.
    Replace(Box<dyn Screen>),
    /// Back to the screen under it.
    Close,
    /// Back to the screen under it, with word of what the player chose.
    Answer(Answer),
    /// Out of the game, start page and all.
    CloseGame,
    /// Out of any game that is open, and into this one.
    Switch(Box<Choice>, Entrance),
    /// Nowhere, but the game under it plays one tick.
    StepGame,
}

impl Flow {
    /// To `screen`, on top of this one.
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Back to the screen under this one, with the sound for that.
    fn back(cabinet: &Cabinet) -> Self {
        cabinet.chirp("back");
        Self::Close
    }
}

/// What the player wants done with the game under an overlay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Play it again from the start.
    Restart,
    /// Run it backwards.
    Rewind,
    /// Close it.
    Leave,
    /// It is over, and the player has seen so.
    Finish,
}

/// How far into a game the player is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrance {
    /// To its start page.
    StartPage,
    /// To its board, which waits for a press: the player is in another window.
    Waiting,
    /// Straight into play.
    Playing,
}

/// The screens that take the player into `choice`, the lowest first.
pub(crate) fn enter(
    choice: Choice,
    entrance: Entrance,
    cabinet: &mut Cabinet,
) -> Vec<Box<dyn Screen>> {
    let page = Box::new(StartPage::new(
        Choice { is_practice: false, ..choice.clone() },
        cabinet,
    ));
    match entrance {
        Entrance::StartPage => vec![page],
        Entrance::Playing => {
            vec![page, Box::new(play::Play::new(choice, cabinet))]
        }
        Entrance::Waiting => vec![
            page,
            Box::new(play::Play::new(choice, cabinet).without_intro()),
            Box::new(standby::Standby),
        ],
    }
}
