//! The form that offers the ways to begin a level: empty, generated, or as a
//! copy of a built-in one.

use std::mem;
use std::rc::Rc;

use laberinto_media::picture::Canvas;
use laberinto_rules::Options;
use laberinto_rules::board::{Direction, Size};
use laberinto_rules::generate::{GeneratorOption, Lengths};
use laberinto_rules::level::Draft;
use laberinto_views::Texts;
use laberinto_views::keys::Command;
use laberinto_views::paint::Painter;

use super::form::{self, Form, Inbox};
use super::settings::MAX_SIDE;
use super::status::{Message, sentence};
use super::{Shared, loading};
use crate::cabinet::Cabinet;
use crate::catalogue::Mode;
use crate::editor::MIN_SIDE;
use crate::input::Press;
use crate::screens::widgets::{List, Row, neighbour};
use crate::screens::{Flow, Screen};

/// The highest seed that can be typed.
const MAX_SEED: u32 = 999_999_999;

/// Opens the form, if the level in `workspace` is new and it has not been
/// shown.
pub(super) fn if_new(workspace: &Shared, cabinet: &mut Cabinet) -> Flow {
    let is_new = mem::take(&mut workspace.borrow_mut().is_new);
    if is_new { open(workspace, cabinet) } else { Flow::Stay }
}

/// Opens the form. The level that it makes replaces the one in `workspace`.
pub(super) fn open(workspace: &Shared, cabinet: &mut Cabinet) -> Flow {
    let mode = workspace.borrow().choice.mode;
    let mut form = NewLevel {
        workspace: Rc::clone(workspace),
        mode,
        kind: Kind::Empty,
        size: mode.generator().default_size(),
        seed: cabinet.fresh_seed() as u32,
        options: Options::default(),
        built_in: loading::built_in_levels(mode, &cabinet.texts),
        index: 0,
        list: List::new(vec![Item::Kind]),
        result: Err(String::new()),
        number: Inbox::default(),
    };
    form.list_items();
    form.make_level(cabinet);
    Flow::open(form)
}

/// A way to begin.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Empty,
    Generated,
    BuiltIn,
}

impl Kind {
    /// The ways, in the order that they are offered.
    const ALL: [Self; 3] = [Self::Empty, Self::Generated, Self::BuiltIn];

    /// The last part of the names of its texts.
    const fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Generated => "generated",
            Self::BuiltIn => "built-in",
        }
    }
}

/// A row of the form, or its button.
#[derive(Clone, Copy)]
enum Item {
    Kind,
    Seed,
    Width,
    Height,
    /// One of the generator's options.
    Option(&'static GeneratorOption),
    /// Which built-in level to copy.
    Level,
    Begin,
}

/// The form.
struct NewLevel {
    workspace: Shared,
    mode: &'static Mode,
    kind: Kind,
    size: Size,
    seed: u32,
    /// The generator's options.
    options: Options,
    /// The mode's built-in levels.
    built_in: Vec<Draft>,
    /// An index into `built_in`.
    index: usize,
    list: List<Item>,
    /// The level and its picture, or the reason why there is no such level.
    result: Result<(Draft, Canvas), String>,
    /// A number that has been typed for the row under the cursor.
    number: Inbox<u32>,
}

impl NewLevel {
    /// Lists the rows that the chosen way has.
    fn list_items(&mut self) {
        let mut rows = vec![Item::Kind];
        match self.kind {
            Kind::Empty => rows.extend([Item::Width, Item::Height]),
            Kind::Generated => {
                rows.extend([Item::Seed, Item::Width, Item::Height]);
                rows.extend(
                    self.mode.generator().options().iter().map(Item::Option),
                );
            }
            Kind::BuiltIn => rows.push(Item::Level),
        }
        self.list = List::new(rows).with_strip(&[Item::Begin]);
    }

    /// Makes the level that the rows describe, at the nearest possible size.
    fn make_level(&mut self, cabinet: &Cabinet) {
        let (generator, Size { width, height }) =
            (self.mode.generator(), self.size);
        let draft = match self.kind {
            Kind::Empty => {
                let [width, height] =
                    [width, height].map(|own| own.clamp(MIN_SIDE, MAX_SIDE));
                self.size = Size { width, height };
                Ok(loading::empty_level(self.mode, self.size))
            }
            Kind::Generated => {
                self.size.width = generator.widths().nearest(width);
                self.size.height = generator.heights().nearest(height);
                let level = generator.generate(
                    self.seed.into(),
                    self.size,
                    &self.options,
                );
                level.map(|level| Draft::from(&level)).map_err(|error| {
                    sentence(cabinet.texts.describe_generate(&error), "")
                })
            }
            Kind::BuiltIn => Ok(self.built_in[self.index].clone()),
        };
        let art = self.workspace.borrow().draft_art;
        self.result = draft.map(|draft| {
            let picture =
                form::preview(art, &draft, cabinet.options().high_contrast);
            (draft, picture)
        });
    }

    /// Steps the value under the cursor to the left or the right.
    fn step(&mut self, direction: Direction) {
        let (generator, step) = (self.mode.generator(), direction.vector().0);
        let is_generated = self.kind == Kind::Generated;
        let Size { width, height } = &mut self.size;
        match self.list.current() {
            Item::Kind => {
                self.kind =
                    *neighbour(&Kind::ALL, |&own| own == self.kind, direction);
                self.list_items();
            }
            Item::Seed => self.seed = self.seed.saturating_add_signed(step),
            Item::Width if is_generated => {
                *width = generator.widths().stepped(*width, step)
            }
            Item::Height if is_generated => {
                *height = generator.heights().stepped(*height, step)
            }
            Item::Width => *width += step,
            Item::Height => *height += step,
            Item::Option(option) => {
                let (values, old) =
                    (option.values(), option.value_in(&self.options));
                let new = neighbour(&values, |own| own == old, direction);
                // The value is one of the option's own, so it is accepted.
                let _ = generator.set(&mut self.options, option.name(), new);
            }
            Item::Level => {
                let count = self.built_in.len() as i32;
                self.index =
                    (self.index as i32 + step).rem_euclid(count) as usize;
            }
            Item::Begin => {}
        }
    }

    /// Handles the confirm key on `item`.
    fn confirm(&self, item: Item, cabinet: &Cabinet) -> Flow {
        let generator = self.mode.generator();
        let sides = |lengths: Lengths| match self.kind {
            Kind::Generated => lengths.least() as u32..=lengths.most() as u32,
            _ => MIN_SIDE as u32..=MAX_SIDE as u32,
        };
        let ask = |old, range| {
            form::ask_for_number(old, range, &self.number, &cabinet.texts)
        };
        match (item, &self.result) {
            (Item::Seed, _) => ask(self.seed, 0..=MAX_SEED),
            (Item::Width, _) => {
                ask(self.size.width as u32, sides(generator.widths()))
            }
            (Item::Height, _) => {
                ask(self.size.height as u32, sides(generator.heights()))
            }
            (_, Ok((draft, _))) => {
                let mut workspace = self.workspace.borrow_mut();
                workspace.history.replace(draft.clone());
                workspace.message = Some(Message::Advice);
                workspace.reset_view();
                Flow::Close
            }
            (_, Err(_)) => {
                cabinet.play_menu_sound("refuse");
                Flow::Stay
            }
        }
    }

    /// The row of `item`.
    fn row(&self, item: Item, texts: &Texts) -> Row {
        let row =
            |name, value: String| Row::new(texts.get(name)).with_arrows(&value);
        match item {
            Item::Kind => {
                let kind =
                    texts.get(&format!("editor-new.{}", self.kind.name()));
                row("editor-new.kind", kind)
            }
            Item::Seed => row("editor-new.seed", self.seed.to_string()),
            Item::Width => {
                row("editor-form.width", self.size.width.to_string())
            }
            Item::Height => {
                row("editor-form.height", self.size.height.to_string())
            }
            Item::Option(option) => {
                let value = texts
                    .generator_value(option, option.value_in(&self.options));
                Row::new(texts.generator_option(option)).with_arrows(&value)
            }
            Item::Level => {
                let name = self.built_in[self.index].name.clone();
                row("editor-new.level", name.unwrap_or_default())
            }
            Item::Begin => Row::new(texts.get("editor-new.begin")),
        }
    }
}

impl Screen for NewLevel {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        if press.command == Some(Command::Back) {
            return Flow::back(cabinet);
        }
        if let Some(way) = press.direction().filter(|way| !way.is_vertical()) {
            self.step(way);
            self.make_level(cabinet);
            cabinet.play_menu_sound("move");
            return Flow::Stay;
        }
        let item = self.list.press(press, cabinet);
        item.map_or(Flow::Stay, |item| self.confirm(item, cabinet))
    }

    fn come_back(&mut self, cabinet: &mut Cabinet) {
        let Some(number) = self.number.take() else { return };
        match self.list.current() {
            Item::Width => self.size.width = number as i32,
            Item::Height => self.size.height = number as i32,
            _ => self.seed = number,
        }
        self.make_level(cabinet);
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        let (texts, item) = (painter.texts(), self.list.current());
        let about = match (&self.result, item) {
            (Err(reason), _) => reason.clone(),
            (_, Item::Option(option)) => texts.generator_about(option),
            (_, Item::Seed) => texts.get("editor-about.seed"),
            _ => texts.get(&format!("editor-about.{}", self.kind.name())),
        };
        let confirm = match item {
            Item::Seed | Item::Width | Item::Height => form::TYPE,
            _ => "editor-new.begin",
        };
        let picture = self.result.as_ref().ok().map(|result| &result.1);
        let form = Form { heading: "editor-new", picture, about, confirm };
        form.draw(painter, &self.list, |item| self.row(item, texts));
    }

    fn repeats(&self, press: Press) -> bool {
        let is_kind = matches!(self.list.current(), Item::Kind);
        press.is_vertical() || press.direction().is_some() && !is_kind
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("editor-new")
    }
}
