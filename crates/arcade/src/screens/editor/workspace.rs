//! Everything about one visit to the editor: the level, its file and the tools.

use std::rc::Rc;

use laberinto_rules::board::{Cell, Size};
use laberinto_rules::level::{Checked, Draft, FLOOR, PLAYER, WALL};
use laberinto_views::Texts;
use laberinto_views::draft::DraftArt;

use super::layout;
use super::picture::MIN_DETAILED_SIDE;
use super::pointing::Drag;
use super::recovery::Backup;
use super::status::Message;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, LevelFile};
use crate::editor::{Brush, History, Mirror, Stroke, Tool, Viewport};
use crate::input::Control;

/// What a press on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BoardTool {
    /// It paints.
    Draw(Tool),
    /// It selects the symbol of the cell.
    Pick,
    /// It drags the board.
    Pan,
}

/// The part of the screen that the arrows and the confirm key work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    /// The cursor on the board.
    Board,
    /// The selected symbol.
    Palette,
    /// The toolbar's button with this index.
    Toolbar(usize),
}

/// The state that the board and its dialogues share.
pub(super) struct Workspace {
    /// The game and the mode, on their usual board.
    pub(super) choice: Choice,
    /// The mode's art.
    pub(super) draft_art: DraftArt,
    /// The symbols of the palette.
    pub(super) symbols: Vec<char>,
    /// The level.
    pub(super) history: History,
    /// The file that Save writes, once there is one.
    pub(super) file: Option<Rc<dyn LevelFile>>,
    /// The text of that file when it was last read or written.
    pub(super) file_text: Option<String>,
    /// The level that could be left without losing anything.
    pub(super) saved: Option<Draft>,
    /// Whether the level is new, and the player has not yet said how to begin.
    pub(super) is_new: bool,
    /// The copy of unsaved work that outlives a crash.
    pub(super) backup: Backup,
    /// The selected symbol.
    pub(super) symbol: char,
    /// The selected tool.
    pub(super) tool: BoardTool,
    /// The last tool that paints, which comes back after a symbol is picked.
    pub(super) drawing_tool: Tool,
    /// The axes of symmetry.
    pub(super) mirror: Mirror,
    /// The part of the board that is in view.
    pub(super) viewport: Viewport,
    /// The cell that the keys draw on. It follows the mouse.
    pub(super) cursor: Cell,
    /// What the arrows move.
    pub(super) focus: Focus,
    /// The stroke in progress.
    pub(super) stroke: Option<Stroke>,
    /// The key or the pad's button that is making that stroke.
    pub(super) held: Option<Control>,
    /// What the pointer is doing with a button down.
    pub(super) drag: Option<Drag>,
    /// The last pixel that the pointer was on.
    pub(super) pointer: (i32, i32),
    /// The number of the button or the symbol that the mouse is on.
    pub(super) hovered: Option<usize>,
    /// What the status line says of the last thing done.
    pub(super) message: Option<Message>,
    /// The level's problems, and the revision that they were found in.
    check: (u64, Checked),
}

impl Workspace {
    /// A workspace with `draft` and no file, for the mode of `choice`.
    pub(super) fn new(
        choice: &Choice,
        draft: Draft,
        cabinet: &mut Cabinet,
    ) -> Self {
        let (title, mode) = (choice.title, choice.mode);
        let art = DraftArt::of(title.name(), mode.name());
        let art = art.expect("every mode has art for its levels");
        let (size, symbols) = (draft.symbols.size(), mode.palette.symbols());
        let area = layout::board_area(symbols.len(), cabinet);
        let mut workspace = Self {
            choice: Choice::default_for(title).in_mode(mode).unranked(),
            check: (0, mode.check(&draft)),
            saved: Some(draft.clone()),
            history: History::new(draft),
            viewport: Viewport::new(area, size, art.cell_size()),
            draft_art: art,
            symbols,
            file: None,
            file_text: None,
            is_new: false,
            backup: Backup::new(cabinet.fresh_id()),
            symbol: WALL,
            tool: BoardTool::Draw(Tool::Pencil),
            drawing_tool: Tool::Pencil,
            mirror: Mirror::Off,
            cursor: Cell::new(0, 0),
            focus: Focus::Board,
            stroke: None,
            held: None,
            drag: None,
            pointer: area.centre(),
            hovered: None,
            message: None,
        };
        workspace.reset_view();
        workspace
    }

    /// The level as it is now.
    pub(super) const fn draft(&self) -> &Draft {
        self.history.draft()
    }

    /// The size of its board.
    pub(super) fn size(&self) -> Size {
        self.draft().symbols.size()
    }

    /// Whether leaving now would lose something.
    pub(super) fn has_changes(&self) -> bool {
        self.saved.as_ref() != Some(self.draft())
    }

    /// What to call the level: its own name, or else its file's.
    pub(super) fn name(&self, texts: &Texts) -> String {
        let file_name = || self.file.as_ref().map(|file| file.name());
        let name = self.draft().name.clone().or_else(file_name);
        name.unwrap_or_else(|| texts.get("editor.untitled"))
    }

    /// Checks the level again, if it has changed.
    pub(super) fn refresh_check(&mut self) {
        let revision = self.history.revision();
        if self.check.0 != revision {
            self.check = (revision, self.choice.mode.check(self.draft()));
        }
    }

    /// The result of the last [check](Self::refresh_check).
    pub(super) const fn checked(&self) -> &Checked {
        &self.check.1
    }

    /// Fits the view and the cursor to the screen and the size of the board.
    pub(super) fn lay_out(&mut self, cabinet: &Cabinet) {
        let area = layout::board_area(self.symbols.len(), cabinet);
        self.viewport.adapt(area, self.size());
        self.move_cursor(self.cursor);
    }

    /// Shows the whole board, with the cursor in its middle. A board whose art
    /// would then be lost is shown round the player instead.
    pub(super) fn reset_view(&mut self) {
        let (area, size) = (self.viewport.area, self.size());
        self.viewport = Viewport::new(area, size, self.draft_art.cell_size());
        self.cursor = Cell::new(size.width / 2, size.height / 2);
        let start =
            self.draft().symbols.cells_where(|&own| own == PLAYER).next();
        while self.viewport.side() < MIN_DETAILED_SIDE {
            self.cursor = start.unwrap_or(self.cursor);
            self.viewport.reveal(self.cursor);
            self.viewport
                .zoom(true, self.viewport.square(self.cursor).centre());
        }
    }

    /// Puts the cursor as near to `cell` as the board allows, and brings any
    /// stroke along.
    pub(super) fn move_cursor(&mut self, Cell { x, y }: Cell) {
        let Size { width, height } = self.size();
        self.cursor = Cell::new(x.clamp(0, width - 1), y.clamp(0, height - 1));
        if let Some(stroke) = &mut self.stroke {
            stroke.extend(self.cursor, &mut self.history);
        }
    }

    /// Selects `symbol`, and a tool that can paint it.
    pub(super) fn select(&mut self, symbol: char, cabinet: &Cabinet) {
        self.symbol = symbol;
        self.tool = BoardTool::Draw(self.drawing_tool);
        self.message = Some(Message::Symbol(symbol));
        cabinet.play_menu_sound("move");
    }

    /// Begins a stroke at the cursor, with the selected symbol or with floor.
    pub(super) fn begin_stroke(&mut self, is_erasing: bool) {
        let symbol = if is_erasing { FLOOR } else { self.symbol };
        let brush = Brush {
            tool: self.drawing_tool,
            symbol,
            mirror: self.mirror,
            is_unique: self.choice.mode.palette.unique.contains(symbol),
        };
        self.message = None;
        self.stroke =
            Some(Stroke::begin(brush, self.cursor, &mut self.history));
    }

    /// Keeps the stroke in progress, if there is one.
    pub(super) fn end_stroke(&mut self, cabinet: &Cabinet) {
        (self.stroke, self.held, self.drag) = (None, None, None);
        if self.history.finish_stroke() {
            cabinet.play_menu_sound("type");
        }
    }

    /// Takes back the stroke in progress, if there is one.
    pub(super) fn cancel_stroke(&mut self) {
        (self.stroke, self.held, self.drag) = (None, None, None);
        self.history.cancel_stroke();
    }
}
