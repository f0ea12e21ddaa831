//! The editor's keys and pad buttons.
//!
//! The most used commands have a key and a button. All the others can be
//! reached with the arrows alone, by moving the focus to the toolbar.

use laberinto_rules::board::{Cell, Direction};
use laberinto_views::keys::{Action, Command as MenuCommand, Key, PadButton};

use super::command::Command;
use super::layout::{self, BUTTONS};
use super::workspace::BoardTool::{Draw, Pan, Pick};
use super::workspace::{Focus, Workspace};
use crate::cabinet::Cabinet;
use crate::editor::Tool;
use crate::input::{Control, Press};

/// The key of each command that has one. The first for a command is shown.
const KEYS: [(char, Command); 18] = [
    ('1', Command::Use(Draw(Tool::Pencil))),
    ('2', Command::Use(Draw(Tool::Line))),
    ('3', Command::Use(Draw(Tool::Rectangle))),
    ('4', Command::Use(Draw(Tool::Block))),
    ('5', Command::Use(Draw(Tool::Fill))),
    ('6', Command::Use(Pick)),
    ('7', Command::Use(Pan)),
    ('X', Command::Mirror),
    ('Z', Command::Undo),
    ('Y', Command::Redo),
    ('-', Command::ZoomOut),
    ('+', Command::ZoomIn),
    ('=', Command::ZoomIn),
    ('K', Command::Settings),
    ('N', Command::NextProblem),
    ('T', Command::Play),
    ('P', Command::Play),
    ('B', Command::Bot),
];

/// What a key or a button means in the editor, if that is not what it means in
/// a menu.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    /// Carry out a command.
    Command(Command),
    /// Select the symbol that is this many places further on.
    Symbol(isize),
    /// Paint floor.
    Erase,
    /// Move the focus to the next part of the screen.
    NextFocus,
}

/// What `control` means in the editor.
fn meaning(control: Control) -> Option<Meaning> {
    Some(match control {
        Control::Key(Key::Character(letter)) => {
            match letter.to_ascii_uppercase() {
                'Q' => Meaning::Symbol(-1),
                'E' => Meaning::Symbol(1),
                letter => {
                    Meaning::Command(KEYS.iter().find(|key| key.0 == letter)?.1)
                }
            }
        }
        Control::Key(Key::Backspace) => Meaning::Erase,
        Control::Key(Key::Tab) => Meaning::NextFocus,
        Control::Button(_, button) => match button {
            PadButton::West => Meaning::Erase,
            PadButton::North => Meaning::NextFocus,
            PadButton::L1 => Meaning::Symbol(-1),
            PadButton::R1 => Meaning::Symbol(1),
            PadButton::L2 => Meaning::Command(Command::Undo),
            PadButton::R2 => Meaning::Command(Command::Redo),
            PadButton::Select => Meaning::Command(Command::Play),
            PadButton::Start => Meaning::Command(Command::Menu),
            _ => return None,
        },
        _ => return None,
    })
}

/// Whether the editor has a use of its own for `control`.
pub(super) fn has_use_for(control: Control) -> bool {
    meaning(control).is_some()
}

/// Whether `press` repeats while its control is held.
pub(super) fn repeats(press: Press) -> bool {
    match meaning(press.control) {
        Some(Meaning::Command(command)) => {
            matches!(command, Command::Undo | Command::Redo)
        }
        Some(other) => matches!(other, Meaning::Symbol(_)),
        None => press.direction().is_some(),
    }
}

/// The key of `command`, as its tooltip shows it.
pub(super) fn key_label(command: Command) -> Option<String> {
    match command {
        Command::Menu => Some("Esc".into()),
        Command::Save => Some("Ctrl+S".into()),
        _ => KEYS.iter().find(|key| key.1 == command).map(|key| key.0.into()),
    }
}

impl Workspace {
    /// Handles `press`. Returns the command that it stands for, if any.
    pub(super) fn press(
        &mut self,
        press: Press,
        cabinet: &Cabinet,
    ) -> Option<Command> {
        // A key may have come up since the last tick.
        self.follow_held_control(cabinet);
        if let Control::Pointer(Some(number)) = press.control {
            return self.click(number, cabinet);
        }
        self.hovered = None;
        match (meaning(press.control), press.command) {
            (Some(Meaning::Command(command)), _) => return Some(command),
            (Some(Meaning::Symbol(step)), _) => self.step_symbol(step, cabinet),
            (Some(Meaning::Erase), _) => {
                self.focus = Focus::Board;
                self.draw_with(press.control, true, cabinet);
            }
            (Some(Meaning::NextFocus), _) => self.next_focus(cabinet),
            (None, Some(MenuCommand::Go(way))) => self.go(way, cabinet),
            (None, Some(MenuCommand::Confirm)) => {
                return self.accept(press.control, cabinet);
            }
            (None, Some(MenuCommand::Back)) => return self.back(cabinet),
            (None, None) if press.action == Some(Action::Manual) => {
                return Some(Command::Manual);
            }
            (None, None) => {}
        }
        None
    }

    /// Ends a stroke whose key has come up. A shape that has no length yet
    /// stays open until the next press, so that no two keys must be held at
    /// once.
    pub(super) fn follow_held_control(&mut self, cabinet: &Cabinet) {
        let is_up = |control: &mut Control| !cabinet.controls.is_held(*control);
        if self.held.take_if(is_up).is_some()
            && let Some(stroke) = &self.stroke
        {
            let is_shape =
                stroke.brush.tool.is_shape() && !stroke.brush.is_unique;
            if !is_shape || stroke.from != stroke.to {
                self.end_stroke(cabinet);
            }
        }
    }

    /// Handles a click on the target with this `number`.
    fn click(&mut self, number: usize, cabinet: &Cabinet) -> Option<Command> {
        self.focus = Focus::Board;
        // What the click has done matters more now than the tooltip.
        self.hovered = None;
        let Some(index) = number.checked_sub(BUTTONS.len()) else {
            return Some(BUTTONS[number].0);
        };
        self.end_stroke(cabinet);
        self.select(*self.symbols.get(index)?, cabinet);
        None
    }

    /// Selects the symbol that is `step` places further on, with wrapping.
    fn step_symbol(&mut self, step: isize, cabinet: &Cabinet) {
        let count = self.symbols.len() as isize;
        let index = self.symbols.iter().position(|&own| own == self.symbol);
        let next = (index.unwrap_or(0) as isize + step).rem_euclid(count);
        self.end_stroke(cabinet);
        self.select(self.symbols[next as usize], cabinet);
    }

    /// Moves the focus from the board to the palette, to the toolbar, and back.
    fn next_focus(&mut self, cabinet: &Cabinet) {
        self.end_stroke(cabinet);
        let tool = Command::Use(self.tool);
        let button = BUTTONS.iter().position(|button| button.0 == tool);
        self.focus = match self.focus {
            Focus::Board => Focus::Palette,
            Focus::Palette => Focus::Toolbar(button.unwrap_or(0)),
            Focus::Toolbar(_) => Focus::Board,
        };
        self.message = None;
        cabinet.play_menu_sound("page");
    }

    /// Moves whatever has the focus one step.
    fn go(&mut self, direction: Direction, cabinet: &Cabinet) {
        let (right, down) = direction.vector();
        match self.focus {
            Focus::Board => {
                // The hand moves by whole stretches of a large board.
                let cells = self.viewport.visible_cells();
                let step = match self.tool {
                    Pan => (cells.width.min(cells.height) / 4).max(1),
                    _ => 1,
                };
                let Cell { x, y } = self.cursor;
                self.message = None;
                self.move_cursor(Cell::new(x + right * step, y + down * step));
                self.viewport.reveal(self.cursor);
            }
            Focus::Palette => {
                let columns = layout::palette_columns(self.symbols.len());
                let step = right as isize + down as isize * columns as isize;
                self.step_symbol(step, cabinet);
            }
            Focus::Toolbar(index) => {
                let count = BUTTONS.len() as i32;
                let next = (index as i32 + right + down).rem_euclid(count);
                (self.focus, self.message) =
                    (Focus::Toolbar(next as usize), None);
                cabinet.play_menu_sound("move");
            }
        }
    }

    /// Handles the confirm key, which is `control`.
    fn accept(
        &mut self,
        control: Control,
        cabinet: &Cabinet,
    ) -> Option<Command> {
        match (self.focus, self.tool) {
            (Focus::Toolbar(index), _) => {
                let command = BUTTONS[index].0;
                // These are pressed several times in a row.
                use Command::{Mirror, Redo, Undo, ZoomIn, ZoomOut};
                if !matches!(command, Mirror | Undo | Redo | ZoomIn | ZoomOut) {
                    self.focus = Focus::Board;
                }
                return Some(command);
            }
            (Focus::Palette, _) => {
                self.focus = Focus::Board;
                self.select(self.symbol, cabinet);
            }
            (Focus::Board, Draw(_)) => self.draw_with(control, false, cabinet),
            (Focus::Board, Pick) => {
                self.select(self.draft().symbols[self.cursor], cabinet);
            }
            (Focus::Board, Pan) => self.select(self.symbol, cabinet),
        }
        None
    }

    /// Begins a stroke that lasts while `control` is held, or ends an open one.
    fn draw_with(
        &mut self,
        control: Control,
        is_erasing: bool,
        cabinet: &Cabinet,
    ) {
        if self.stroke.is_some() {
            return self.end_stroke(cabinet);
        }
        self.viewport.reveal(self.cursor);
        self.begin_stroke(is_erasing);
        self.held = Some(control);
    }

    /// Handles the key that goes back: out of a stroke, to the board, and then
    /// to the menu.
    fn back(&mut self, cabinet: &Cabinet) -> Option<Command> {
        if self.stroke.is_none() && self.focus == Focus::Board {
            return Some(Command::Menu);
        }
        self.cancel_stroke();
        self.focus = Focus::Board;
        cabinet.play_menu_sound("back");
        None
    }
}
