//! The form with the level's name, its size and its keys.
//!
//! All that is changed here becomes one step of undo. The size is always worked
//! out from the board as it was, so making it smaller and then larger again
//! loses nothing.

use std::ops::RangeInclusive;
use std::rc::Rc;

use laberinto_media::picture::Canvas;
use laberinto_rules::board::{Direction, Grid, Size};
use laberinto_rules::level::{Draft, MOST_CELLS_A_SIDE, Setting};
use laberinto_views::Texts;
use laberinto_views::keys::Command;
use laberinto_views::paint::Painter;

use super::Shared;
use super::form::{self, Form, Inbox};
use crate::cabinet::Cabinet;
use crate::catalogue::Mode;
use crate::editor::{Edges, MIN_SIDE, resized};
use crate::input::Press;
use crate::screens::text_entry::TextEntry;
use crate::screens::widgets::{LEVEL_NAME, List, Row, TextField, neighbour};
use crate::screens::{Flow, Screen};

/// The longest side of a board.
pub(super) const MAX_SIDE: i32 = MOST_CELLS_A_SIDE as i32;
/// A key that can be larger than this is a time, which steps by several
/// seconds.
const MAX_COUNT: u32 = 999;
/// The size of those steps.
const TIME_STEP: u32 = 10;
/// A key that cannot be larger than this is only stepped, and never typed.
const MAX_UNTYPED: u32 = 5;
/// The places where a board can grow, each with the name of its text.
const EDGES: [(Edges, &str); 3] = [
    (Edges::RightAndBottom, "editor-edges.right-and-bottom"),
    (Edges::LeftAndTop, "editor-edges.left-and-top"),
    (Edges::All, "editor-edges.all"),
];

/// Opens the form for the level in `workspace`.
pub(super) fn open(workspace: &Shared, cabinet: &Cabinet) -> Flow {
    cabinet.play_menu_sound("page");
    let (mode, draft) = {
        let workspace = workspace.borrow();
        (workspace.choice.mode, workspace.draft().clone())
    };
    let keys = mode.legend().settings().iter().map(Item::Key);
    let rows = [Item::Name, Item::Width, Item::Height, Item::Edges];
    Flow::open(LevelSettings {
        list: List::new(rows.into_iter().chain(keys).collect())
            .with_strip(&[Item::Done]),
        first_board: draft.symbols.clone(),
        workspace: Rc::clone(workspace),
        mode,
        draft,
        edges: EDGES[0],
        picture: None,
        name: Inbox::default(),
        number: Inbox::default(),
    })
}

/// A row of the form, or its button.
#[derive(Clone, Copy)]
enum Item {
    Name,
    Width,
    Height,
    /// Where the board grows or shrinks.
    Edges,
    /// One of the mode's keys.
    Key(&'static Setting),
    Done,
}

/// The form.
struct LevelSettings {
    workspace: Shared,
    mode: &'static Mode,
    /// The level, with the changes so far.
    draft: Draft,
    /// The board as it was when the form opened.
    first_board: Grid<char>,
    edges: (Edges, &'static str),
    list: List<Item>,
    /// The picture of `draft`, unless that has changed since it was drawn.
    picture: Option<Canvas>,
    /// A name that has been typed.
    name: Inbox<String>,
    /// A number that has been typed for the row under the cursor.
    number: Inbox<u32>,
}

impl LevelSettings {
    /// Gives the board this `size`, as far as the limits allow.
    fn resize(&mut self, Size { width, height }: Size) {
        let [width, height] =
            [width, height].map(|own| own.clamp(MIN_SIDE, MAX_SIDE));
        let size = Size { width, height };
        self.draft.symbols = resized(&self.first_board, size, self.edges.0);
    }

    /// Steps the value under the cursor to the left or the right.
    fn step(&mut self, direction: Direction) {
        let (size, step) = (self.draft.symbols.size(), direction.vector().0);
        match self.list.current() {
            Item::Width => {
                self.resize(Size { width: size.width + step, ..size })
            }
            Item::Height => {
                self.resize(Size { height: size.height + step, ..size })
            }
            Item::Edges => {
                self.edges =
                    *neighbour(&EDGES, |own| *own == self.edges, direction);
                self.resize(size);
            }
            Item::Key(setting) => {
                let old = self.draft.settings.remove(setting.key);
                let new = stepped(setting, old, step > 0);
                self.draft.settings.extend(new.map(|new| (setting.key, new)));
            }
            Item::Name | Item::Done => {}
        }
        self.picture = None;
    }

    /// The number of `item` and its range, if it can be typed.
    fn typed_number(&self, item: Item) -> Option<(u32, RangeInclusive<u32>)> {
        let size = self.draft.symbols.size();
        let side = |own: i32| (own as u32, MIN_SIDE as u32..=MAX_SIDE as u32);
        match item {
            Item::Width => Some(side(size.width)),
            Item::Height => Some(side(size.height)),
            Item::Key(setting) if *setting.range.end() > MAX_UNTYPED => {
                let default = setting.default.max(*setting.range.start());
                let value = self.draft.settings.get(setting.key).copied();
                Some((value.unwrap_or(default), setting.range.clone()))
            }
            _ => None,
        }
    }

    /// Asks for the level's name.
    fn ask_for_name(&self) -> Flow {
        let inbox = Rc::clone(&self.name);
        let old = self.draft.name.clone().unwrap_or_default();
        Flow::open(TextEntry {
            heading: "editor-form.name",
            question: "editor-about.name",
            example: None,
            field: TextField::new(&LEVEL_NAME, old),
            mistake: None,
            accept: Box::new(move |name, _| {
                inbox.replace(Some(name.trim().to_owned()));
                Ok(Flow::Close)
            }),
        })
    }

    /// The row of `item`.
    fn row(&self, item: Item, texts: &Texts) -> Row {
        let (size, row) =
            (self.draft.symbols.size(), |name| Row::new(texts.get(name)));
        match item {
            Item::Name => row("editor-form.name").with_note(
                (self.draft.name.clone())
                    .unwrap_or_else(|| texts.get("editor.untitled")),
            ),
            Item::Width => {
                row("editor-form.width").with_arrows(&size.width.to_string())
            }
            Item::Height => {
                row("editor-form.height").with_arrows(&size.height.to_string())
            }
            Item::Edges => {
                row("editor-edges").with_arrows(&texts.get(self.edges.1))
            }
            Item::Key(setting) => {
                let label = texts.get(&format!("editor-key.{}", setting.key));
                Row::new(label).with_arrows(&self.value(setting, texts))
            }
            Item::Done => row("name.done"),
        }
    }

    /// The value of `setting`, as the player reads it.
    fn value(&self, setting: &Setting, texts: &Texts) -> String {
        let own = self.draft.settings.get(setting.key).copied();
        let default =
            Some(setting.default).filter(|own| setting.range.contains(own));
        let Some(value) = own.or(default) else {
            return texts.get("editor-form.unset");
        };
        match self.mode.palette.value_name(setting.key, value) {
            Some(name) => texts.get(name),
            None if setting.range == (0..=1) => {
                texts.get(["no", "yes"][value as usize])
            }
            None if *setting.range.end() > MAX_COUNT => {
                texts.counted("editor-seconds", value)
            }
            None => value.to_string(),
        }
    }
}

/// The value of `setting` one step above or below `old`. `None` stands for a
/// key that is left out, which then has its default.
fn stepped(setting: &Setting, old: Option<u32>, is_up: bool) -> Option<u32> {
    let (min, max) = setting.range.clone().into_inner();
    let step = if max > MAX_COUNT { TIME_STEP } else { 1 };
    let old = old.unwrap_or(setting.default);
    let new = match is_up {
        true => (old / step + 1) * step,
        false => old.saturating_sub(1) / step * step,
    };
    // A default that is out of range stands below the lowest value.
    let new = new.clamp(min.min(setting.default), max);
    (new != setting.default).then_some(new)
}

impl Screen for LevelSettings {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        if press.command == Some(Command::Back) {
            return Flow::back(cabinet);
        }
        if let Some(way) = press.direction().filter(|way| !way.is_vertical()) {
            self.step(way);
            cabinet.play_menu_sound("move");
            return Flow::Stay;
        }
        let Some(item) = self.list.press(press, cabinet) else {
            return Flow::Stay;
        };
        match (item, self.typed_number(item)) {
            (Item::Done, _) => return Flow::Close,
            (Item::Name, _) => return self.ask_for_name(),
            (_, Some((old, range))) => {
                return form::ask_for_number(
                    old,
                    range,
                    &self.number,
                    &cabinet.texts,
                );
            }
            (_, None) => self.step(Direction::Right),
        }
        Flow::Stay
    }

    fn come_back(&mut self, _cabinet: &mut Cabinet) {
        if let Some(name) = self.name.take() {
            self.draft.name = Some(name).filter(|name| !name.is_empty());
        }
        let (size, Some(number)) =
            (self.draft.symbols.size(), self.number.take())
        else {
            return;
        };
        match self.list.current() {
            Item::Width => self.resize(Size { width: number as i32, ..size }),
            Item::Height => self.resize(Size { height: number as i32, ..size }),
            Item::Key(setting) => {
                _ = self.draft.settings.insert(setting.key, number)
            }
            _ => {}
        }
        self.picture = None;
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        let mut workspace = self.workspace.borrow_mut();
        workspace.history.replace(self.draft.clone());
        workspace.message = None;
        workspace.lay_out(cabinet);
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        let (texts, item) = (painter.texts(), self.list.current());
        let (art, is_high_contrast) = (
            self.workspace.borrow().draft_art,
            painter.context.is_high_contrast,
        );
        let preview = || form::preview(art, &self.draft, is_high_contrast);
        self.picture.get_or_insert_with(preview);
        let about = match item {
            Item::Name => "name",
            Item::Width | Item::Height => "size",
            Item::Edges => "edges",
            Item::Key(setting) => setting.key,
            Item::Done => "done",
        };
        let confirm = match (item, self.typed_number(item)) {
            (Item::Name, _) | (_, Some(_)) => form::TYPE,
            _ => "hint-accept",
        };
        let about = texts.get(&format!("editor-about.{about}"));
        let picture = self.picture.as_ref();
        let form = Form { heading: "editor-settings", picture, about, confirm };
        form.draw(painter, &self.list, |item| self.row(item, texts));
    }

    fn repeats(&self, press: Press) -> bool {
        let is_edges = matches!(self.list.current(), Item::Edges);
        press.is_vertical() || press.direction().is_some() && !is_edges
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("editor-settings")
    }
}
