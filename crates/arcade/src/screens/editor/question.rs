//! The editor's menu and its questions: a few rows, each of which is a command.

use std::rc::Rc;

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::Command as MenuCommand;
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::command::Command;
use super::{Shared, from_dialogue};
use crate::cabinet::Cabinet;
use crate::input::Press;
use crate::screens::widgets::{List, Row};
use crate::screens::{Flow, Screen};

/// The width of the panel.
const WIDTH: i32 = 380;

/// A dialogue over the board.
pub(super) struct Question {
    /// The name of the text at its top.
    heading: &'static str,
    /// What it has to say under that.
    text: String,
    list: List<Command>,
    /// What going back counts as.
    escape: Command,
    workspace: Shared,
}

impl Question {
    /// Opens the editor's menu.
    pub(super) fn menu(workspace: &Shared, cabinet: &Cabinet) -> Flow {
        use Command::*;
        let mut rows =
            vec![Resume, Save, SaveCopy, Settings, Play, Bot, Manual, Share];
        // Where there is a folder of levels, the file is at hand already.
        rows.extend(
            cabinet.storage().levels_folder().is_none().then_some(Download),
        );
        rows.extend([BeginAgain, Leave]);
        let text = workspace.borrow().name(&cabinet.texts);
        Self::ask(
            ("editor-command.menu", text),
            rows,
            Resume,
            workspace,
            cabinet,
        )
    }

    /// Asks a question with the `heading` of that name, this `text`, and these
    /// `rows` as its answers. Going back counts as `escape`.
    pub(super) fn ask(
        (heading, text): (&'static str, String),
        rows: Vec<Command>,
        escape: Command,
        workspace: &Shared,
        cabinet: &Cabinet,
    ) -> Flow {
        cabinet.play_menu_sound("pause");
        let (list, workspace) = (List::new(rows), Rc::clone(workspace));
        Flow::open(Self { heading, text, list, escape, workspace })
    }
}

impl Screen for Question {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let command = if press.command == Some(MenuCommand::Back) {
            cabinet.play_menu_sound("back");
            Some(self.escape)
        } else {
            self.list.press(press, cabinet)
        };
        command.map_or(Flow::Stay, |command| {
            from_dialogue(command.run(&self.workspace, cabinet))
        })
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        let (texts, pen) = (painter.texts(), Pen::SMALL.centred());
        let lines = pen.wrap(&self.text, WIDTH - 28, 5);
        let text_height = pen.font().height() * lines.len() as i32;
        let panel =
            SCREEN.centred(WIDTH, self.list.height() + text_height + 52);
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, self.heading, panel.centre().0, panel.y + 10);
        let words = Rect { y: panel.y + 32, ..panel.inset(14) };
        let below = painter.write_lines(pen, &self.text, &lines, words);
        let rows = Rect { y: below + 8, ..panel.inset(10) };
        self.list.draw(painter, rows, |command| Row::new(command.label(texts)));
        painter.hint_bar(&[Hint::CHOOSE, Hint::ACCEPT, Hint::BACK]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some(self.heading)
    }
}
