//! The level editor's screens.
//!
//! The board and its dialogues share one [`Workspace`]. Keys, buttons and menu
//! rows all lead to a [`Command`], so each thing is done in one place.

mod beginning;
mod board;
mod command;
mod controls;
mod form;
mod layout;
mod loading;
mod panels;
mod picture;
mod pointing;
mod question;
mod recovery;
mod saving;
mod settings;
mod status;
mod workspace;

use std::cell::RefCell;
use std::rc::Rc;

use laberinto_views::paint::Painter;

use command::Command;
use picture::BoardPicture;
pub(super) use recovery::remind;
use workspace::Workspace;

use super::{Answer, Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Title};
use crate::input::{Control, Layout, PointerEvent, Press, Shortcut};

/// The workspace, as the board and its dialogues share it.
type Shared = Rc<RefCell<Workspace>>;

/// Opens the level of `choice`. The player's own file is edited in place, and
/// any other level as a copy. If the file is no level, a notice says why.
pub(crate) fn open(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    recovery::of_file(choice, cabinet)
        .or_else(|| loading::load(choice, cabinet))
        .map_or(Flow::Stay, |workspace| show(workspace, cabinet))
}

/// Opens an empty level for the game and mode of `choice`, and offers the other
/// ways to begin.
pub(crate) fn open_new(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    show(loading::empty(choice, cabinet), cabinet)
}

/// Opens the board of `workspace`.
fn show(workspace: Workspace, cabinet: &Cabinet) -> Flow {
    cabinet.play_menu_sound("page");
    Flow::open(LevelEditor {
        choice: workspace.choice.clone(),
        workspace: Rc::new(RefCell::new(workspace)),
        picture: BoardPicture::default(),
    })
}

/// The board, with the toolbar over it and the palette beside it.
struct LevelEditor {
    /// The game and the mode. It has no file, so nothing reloads the editor.
    choice: Choice,
    workspace: Shared,
    picture: BoardPicture,
}

impl Screen for LevelEditor {
    fn open(&mut self, cabinet: &mut Cabinet) -> Flow {
        recovery::offer(&self.workspace, cabinet)
            .unwrap_or_else(|| beginning::if_new(&self.workspace, cabinet))
    }

    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let command = self.workspace.borrow_mut().press(press, cabinet);
        command.map_or(Flow::Stay, |own| own.run(&self.workspace, cabinet))
    }

    fn shortcut(&mut self, shortcut: Shortcut, cabinet: &mut Cabinet) -> Flow {
        let command = match shortcut {
            Shortcut::Undo => Command::Undo,
            Shortcut::Redo => Command::Redo,
            Shortcut::Save => Command::Save,
        };
        command.run(&self.workspace, cabinet)
    }

    fn point(&mut self, event: PointerEvent, cabinet: &mut Cabinet) -> bool {
        self.workspace.borrow_mut().point(event, cabinet)
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        let mut workspace = self.workspace.borrow_mut();
        workspace.follow_held_control(cabinet);
        workspace.back_up_when_due(cabinet);
        Flow::Stay
    }

    fn is_animating(&self) -> bool {
        self.workspace.borrow().held.is_some()
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let mut workspace = self.workspace.borrow_mut();
        workspace.lay_out(cabinet);
        workspace.refresh_check();
        painter.game(|painter| {
            board::draw(&workspace, &mut self.picture, painter);
            panels::draw(&workspace, painter);
            status::draw(&workspace, painter);
        });
    }

    fn repeats(&self, press: Press) -> bool {
        controls::repeats(press)
    }

    fn claims(&self, control: Control, _layout: &Layout) -> bool {
        controls::has_use_for(control)
    }

    fn interrupt(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.cover(cabinet);
        Flow::Stay
    }

    fn cover(&mut self, cabinet: &mut Cabinet) {
        let mut workspace = self.workspace.borrow_mut();
        workspace.end_stroke(cabinet);
        workspace.hovered = None;
        workspace.back_up(cabinet);
    }

    fn come_back(&mut self, _cabinet: &mut Cabinet) {
        self.choice = self.workspace.borrow().choice.clone();
    }

    fn answer(&mut self, _answer: Answer, cabinet: &mut Cabinet) -> Flow {
        Flow::back(cabinet)
    }

    fn go_back(&mut self, cabinet: &mut Cabinet) -> Flow {
        // A question would close at the next Back, and so never let it out.
        if self.workspace.borrow().has_changes() {
            cabinet.notices.post(cabinet.texts.get("editor-recovery.kept"));
        }
        Flow::back(cabinet)
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        self.cover(cabinet);
    }

    fn is_editor(&self) -> bool {
        true
    }

    fn title(&self) -> Option<&'static Title> {
        Some(self.choice.title)
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn caption(&self) -> Option<&'static str> {
        Some("editor")
    }
}

/// What a dialogue over the board does, where the board would follow `flow`.
fn from_dialogue(flow: Flow) -> Flow {
    match flow {
        Flow::Stay => Flow::Close,
        Flow::Close => Flow::Answer(Answer::Leave),
        other => other.after_dialogue(),
    }
}
