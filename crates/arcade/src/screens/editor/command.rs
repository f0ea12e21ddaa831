//! What the editor can be asked to do, by a key, a button or a menu's row.

use std::rc::Rc;

use laberinto_views::Texts;

use super::question::Question;
use super::status::Message;
use super::workspace::{BoardTool, Workspace};
use super::{Shared, beginning, recovery, saving, settings};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::editor::{History, Mirror, Tool};
use crate::screens::play::LevelTest;
use crate::screens::{Flow, manual, sharing};

/// One thing that the editor can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Open the menu.
    Menu,
    /// Select a tool.
    Use(BoardTool),
    /// Go to the next kind of symmetry.
    Mirror,
    /// Take back the last change.
    Undo,
    /// Make it again.
    Redo,
    /// Show the cells larger.
    ZoomIn,
    /// Show them smaller.
    ZoomOut,
    /// Open the level's name, size and keys.
    Settings,
    /// Put the cursor on the next cell that has a problem.
    NextProblem,
    /// Play the level.
    Play,
    /// Have the bot play it.
    Bot,
    /// Open the game's manual, which explains the symbols.
    Manual,
    /// Offer the ways to begin a level, in place of this one.
    BeginAgain,
    /// Show the level's link.
    Share,
    /// Have the browser download the level's file.
    Download,
    /// Write the level to its file, unless that would lose something.
    Save,
    /// Save, and then close the editor.
    SaveAndLeave,
    /// Write the level to a new file.
    SaveCopy,
    /// Write it to its file, whatever is there.
    Overwrite,
    /// Replace the level with what its file holds now.
    Reload,
    /// Close the editor, unless that would lose something.
    Leave,
    /// Close it, and lose the changes.
    Discard,
    /// Go on with the unsaved work that has been offered.
    Recover,
    /// Delete that work.
    DeleteRecovered,
    /// Leave that work for another time.
    SkipRecovered,
    /// Go back to the board.
    Resume,
}

impl Command {
    /// Its name for the player.
    pub(super) fn label(self, texts: &Texts) -> String {
        texts.get(match self {
            Self::Menu => "editor-command.menu",
            Self::Use(BoardTool::Draw(Tool::Pencil)) => "editor-tool.pencil",
            Self::Use(BoardTool::Draw(Tool::Line)) => "editor-tool.line",
            Self::Use(BoardTool::Draw(Tool::Rectangle)) => {
                "editor-tool.rectangle"
            }
            Self::Use(BoardTool::Draw(Tool::Block)) => "editor-tool.block",
            Self::Use(BoardTool::Draw(Tool::Fill)) => "editor-tool.fill",
            Self::Use(BoardTool::Pick) => "editor-tool.pick",
            Self::Use(BoardTool::Pan) => "editor-tool.pan",
            Self::Mirror => "editor-mirror",
            Self::Undo => "editor-command.undo",
            Self::Redo => "editor-command.redo",
            Self::ZoomIn => "editor-command.zoom-in",
            Self::ZoomOut => "editor-command.zoom-out",
            Self::Settings => "editor-settings",
            Self::NextProblem => "editor-command.next-problem",
            Self::Play => "editor-command.play",
            Self::Bot => "editor-command.bot",
            Self::Manual => "manual",
            Self::BeginAgain => "editor-command.begin-again",
            Self::Share => "editor-command.share",
            Self::Download => "editor-command.download",
            Self::Save => "editor-command.save",
            Self::SaveAndLeave => "editor-command.save-and-leave",
            Self::SaveCopy => "editor-command.save-copy",
            Self::Overwrite => "editor-command.overwrite",
            Self::Reload => "editor-command.reload",
            Self::Leave => "editor-command.leave",
            Self::Discard => "editor-command.discard",
            Self::Recover => "editor-recovery.continue",
            Self::DeleteRecovered => "editor-recovery.delete",
            Self::SkipRecovered => "editor-recovery.later",
            Self::Resume => "editor-command.resume",
        })
    }

    /// Carries it out, and returns what the board's screen should do next.
    pub(super) fn run(self, shared: &Shared, cabinet: &mut Cabinet) -> Flow {
        shared.borrow_mut().end_stroke(cabinet);
        match self {
            Self::Menu => Question::menu(shared, cabinet),
            Self::Settings => settings::open(shared, cabinet),
            Self::Manual => {
                manual::open(&shared.borrow().choice, None, cabinet)
            }
            Self::BeginAgain => beginning::open(shared, cabinet),
            Self::Play | Self::Bot => test(self == Self::Bot, shared, cabinet),
            Self::Share => {
                let playable = shared.borrow_mut().playable(cabinet);
                playable.map_or(Flow::Stay, |own| sharing::open(&own, cabinet))
            }
            Self::Save => saving::save(shared, false, cabinet),
            Self::SaveAndLeave => saving::save(shared, true, cabinet),
            Self::SaveCopy => saving::ask_for_name(shared, false, cabinet),
            Self::Leave => saving::leave(shared, cabinet),
            Self::Discard => shared.borrow_mut().discard(),
            Self::Recover | Self::DeleteRecovered | Self::SkipRecovered => {
                recovery::answer(self, shared, cabinet)
            }
            _ => {
                shared.borrow_mut().run(self, cabinet);
                Flow::Stay
            }
        }
    }
}

impl Workspace {
    /// Carries out a `command` that opens no screen and closes none.
    fn run(&mut self, command: Command, cabinet: &mut Cabinet) {
        match command {
            Command::Use(tool) => {
                self.tool = tool;
                if let BoardTool::Draw(tool) = tool {
                    self.drawing_tool = tool;
                }
                self.confirm(Message::Command(command), cabinet);
            }
            Command::Mirror => {
                self.mirror = self.mirror.next();
                self.confirm(Message::Text(mirror_name(self.mirror)), cabinet);
            }
            Command::Undo => {
                self.step(History::undo, "editor-status.no-undo", cabinet);
            }
            Command::Redo => {
                self.step(History::redo, "editor-status.no-redo", cabinet);
            }
            Command::ZoomIn | Command::ZoomOut => {
                self.viewport.reveal(self.cursor);
                let anchor = self.viewport.square(self.cursor).centre();
                if self.viewport.zoom(command == Command::ZoomIn, anchor) {
                    self.message = None;
                    cabinet.play_menu_sound("move");
                } else {
                    self.refuse("editor-status.no-zoom", cabinet);
                }
            }
            Command::NextProblem => self.go_to_next_problem(cabinet),
            Command::Overwrite => _ = self.write(cabinet),
            Command::Reload => self.reload(cabinet),
            Command::Download => self.download(cabinet),
            _ => {}
        }
    }

    /// Shows `message`, with the sound of a small change.
    fn confirm(&mut self, message: Message, cabinet: &Cabinet) {
        self.message = Some(message);
        cabinet.play_menu_sound("move");
    }

    /// Shows the text called `reason`, with the sound of a refusal.
    fn refuse(&mut self, reason: &'static str, cabinet: &Cabinet) {
        self.message = Some(Message::Text(reason));
        cabinet.play_menu_sound("refuse");
    }

    /// Takes one `step` through the history, or else shows the text `if_none`.
    fn step(
        &mut self,
        step: fn(&mut History) -> bool,
        if_none: &'static str,
        cabinet: &Cabinet,
    ) {
        if step(&mut self.history) {
            self.message = None;
            self.lay_out(cabinet);
            cabinet.play_menu_sound("back");
        } else {
            self.refuse(if_none, cabinet);
        }
    }

    /// Moves the cursor to the problem that follows the one under it.
    fn go_to_next_problem(&mut self, cabinet: &Cabinet) {
        self.refresh_check();
        let problems = &self.checked().problems;
        let cells = Vec::from_iter(problems.iter().filter_map(|it| it.cell));
        let current = cells.iter().rposition(|&cell| cell == self.cursor);
        let next = current.and_then(|index| cells.get(index + 1));
        if let Some(&cell) = next.or(cells.first()) {
            self.message = None;
            self.move_cursor(cell);
            self.viewport.reveal(cell);
            cabinet.play_menu_sound("move");
        } else if problems.is_empty() {
            self.confirm(Message::Text("editor-status.no-problems"), cabinet);
        } else {
            self.confirm(Message::FirstProblem, cabinet);
        }
    }

    /// The level as a choice to play. If it cannot be played, the cursor and
    /// the status line show why.
    fn playable(&mut self, cabinet: &Cabinet) -> Option<Choice> {
        self.refresh_check();
        let Some(level) = self.checked().level.clone() else {
            if let Some(cell) = self.checked().problems.first()?.cell {
                self.move_cursor(cell);
                self.viewport.reveal(cell);
            }
            (self.message, self.hovered) = (Some(Message::FirstProblem), None);
            cabinet.play_menu_sound("refuse");
            return None;
        };
        let setup = self.choice.setup.clone().on(level);
        Some(Choice { setup, ..self.choice.clone() })
    }
}

/// Starts a game on the level, for the player or for the bot. Its result goes
/// to the status line.
fn test(is_bot: bool, shared: &Shared, cabinet: &mut Cabinet) -> Flow {
    let Some(choice) = shared.borrow_mut().playable(cabinet) else {
        return Flow::Stay;
    };
    let shared = Rc::clone(shared);
    let report = move |text| {
        shared.borrow_mut().message = Some(Message::Result(text));
    };
    Flow::open(LevelTest::new(choice, is_bot, Box::new(report), cabinet))
}

/// The name of the text that says what `mirror` does.
const fn mirror_name(mirror: Mirror) -> &'static str {
    match mirror {
        Mirror::Off => "editor-mirror.off",
        Mirror::LeftRight => "editor-mirror.left-right",
        Mirror::TopBottom => "editor-mirror.top-bottom",
        Mirror::Both => "editor-mirror.both",
    }
}
