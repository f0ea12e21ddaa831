//! The mouse and the fingers on the editor's board.

use std::mem;

use super::layout;
use super::workspace::{BoardTool, Focus, Workspace};
use crate::cabinet::Cabinet;
use crate::input::{MouseButton, PointerEvent};

/// What a pointer does while its button is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drag {
    /// It makes a stroke.
    Stroke,
    /// It moves the board.
    Pan,
}

impl Workspace {
    /// Handles `event`. Returns whether the picture may have changed.
    pub(super) fn point(
        &mut self,
        event: PointerEvent,
        cabinet: &Cabinet,
    ) -> bool {
        match event {
            PointerEvent::Down(button, at) => {
                self.press_on(button, at, cabinet)
            }
            PointerEvent::Move(at) => return self.move_pointer(at, cabinet),
            PointerEvent::Up => self.end_stroke(cabinet),
            PointerEvent::Cancel => self.cancel_stroke(),
            PointerEvent::Scroll(right, down) => {
                self.viewport.scroll(right, down);
                self.move_pointer(self.pointer, cabinet);
            }
            PointerEvent::Zoom(is_closer) => {
                self.viewport.zoom(is_closer, self.pointer);
            }
        }
        true
    }

    /// Handles `button` going down on the pixel `at`. The right button erases,
    /// and the middle one moves the board.
    fn press_on(
        &mut self,
        button: MouseButton,
        at: (i32, i32),
        cabinet: &Cabinet,
    ) {
        self.end_stroke(cabinet);
        (self.pointer, self.focus) = (at, Focus::Board);
        let is_on_board = self.is_on_board(at);
        if is_on_board {
            self.move_cursor(self.viewport.nearest_cell(at));
        }
        self.drag = match (button, self.tool) {
            (MouseButton::Middle, _) | (MouseButton::Left, BoardTool::Pan) => {
                Some(Drag::Pan)
            }
            _ if !is_on_board => Some(Drag::Pan),
            (MouseButton::Left, BoardTool::Pick) => {
                self.select(self.draft().symbols[self.cursor], cabinet);
                None
            }
            _ => {
                self.begin_stroke(button == MouseButton::Right);
                Some(Drag::Stroke)
            }
        };
    }

    /// Follows the pointer to the pixel `at`. Returns whether that shows.
    fn move_pointer(&mut self, at: (i32, i32), cabinet: &Cabinet) -> bool {
        let before = (self.cursor, self.hovered, self.viewport);
        let from = mem::replace(&mut self.pointer, at);
        let cell = self.viewport.nearest_cell(at);
        self.hovered = None;
        match self.drag {
            Some(Drag::Pan) => self.viewport.scroll(
                at.0.saturating_sub(from.0),
                at.1.saturating_sub(from.1),
            ),
            Some(Drag::Stroke) => {
                self.move_cursor(cell);
                if !self.viewport.area.contains(at.0, at.1) {
                    self.viewport.reveal(cell);
                }
            }
            // A mouse that is brushed must not bend a stroke of the keys.
            None if self.stroke.is_some() => {}
            None if self.is_on_board(at) => self.move_cursor(cell),
            None if cabinet.is_described => {}
            None => self.hovered = layout::target_at(at, self.symbols.len()),
        }
        before != (self.cursor, self.hovered, self.viewport)
    }

    /// Whether the pixel (`x`, `y`) shows a cell.
    fn is_on_board(&self, (x, y): (i32, i32)) -> bool {
        self.viewport.board().intersection(self.viewport.area).contains(x, y)
    }
}
