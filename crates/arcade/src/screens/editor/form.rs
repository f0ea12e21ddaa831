//! What the editor's two forms share: rows of values beside a picture of the
//! level, and the dialogue in which a number is typed.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use laberinto_media::picture::{Canvas, Rect, palette};
use laberinto_rules::level::Draft;
use laberinto_views::Texts;
use laberinto_views::draft::DraftArt;
use laberinto_views::keys::{Command, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Painter, Pen};

use super::picture;
use crate::screens::Flow;
use crate::screens::text_entry::TextEntry;
use crate::screens::widgets::{List, Paste, Row, TextField, TextKind};

/// The whole panel.
const PANEL: Rect = Rect::new(8, 6, 624, 328);
/// The area of the rows.
const ROWS: Rect = Rect::new(16, 40, 316, 266);
/// The area of the picture.
const PICTURE: Rect = Rect::new(344, 42, 279, 182);
/// The most digits that can be typed.
const MAX_DIGITS: usize = 9;

/// Where a dialogue leaves what was typed, for the form under it.
pub(super) type Inbox<T> = Rc<RefCell<Option<T>>>;

/// What a form shows besides its rows.
pub(super) struct Form<'a> {
    /// The name of the text at its top.
    pub(super) heading: &'static str,
    /// The picture of the level, if there is one.
    pub(super) picture: Option<&'a Canvas>,
    /// What the row under the cursor does, or what is wrong.
    pub(super) about: String,
    /// The name of the text that says what the confirm key does on that row.
    pub(super) confirm: &'static str,
}

impl Form<'_> {
    /// Draws the form with the rows of `list`, and its one button under them.
    pub(super) fn draw<T: Copy>(
        &self,
        painter: &mut Painter,
        list: &List<T>,
        row: impl Fn(T) -> Row,
    ) {
        painter.dim();
        painter.panel(PANEL, palette::LILAC);
        painter.say(Pen::HEADING, self.heading, PANEL.centre().0, PANEL.y + 9);
        painter.group(Group::Aside, |painter| self.draw_picture(painter));
        list.draw_scrolling(painter, ROWS, &row);
        list.draw_strip(painter, PANEL.bottom() - 24, &row);
        if self.confirm == TYPE {
            painter.bar_button(Tap::Command(Command::Confirm), TYPE);
        }
        let change = Hint(Prompt::LEFT_RIGHT, "editor-form.change");
        let hints = [Hint::CHOOSE, change, Hint(Prompt::CONFIRM, self.confirm)];
        painter.hint_bar(&[&hints[..], &[Hint::BACK]].concat());
    }

    /// Draws the picture, with the words under it.
    fn draw_picture(&self, painter: &mut Painter) {
        painter.canvas.fill(PICTURE.inset(-2), palette::SLATE);
        painter.canvas.fill(PICTURE.inset(-1), palette::INK);
        if let Some(picture) = self.picture {
            let size = picture.bounds();
            let area = PICTURE.centred(size.width, size.height);
            painter.canvas.paste(picture, area.x, area.y, 1);
        }
        painter.snapshot(PICTURE, "editor-form.picture");
        let pen = Pen::SMALL.coloured(palette::WHITE);
        let lines = pen.wrap(&self.about, PICTURE.width, 5);
        let area = PICTURE.moved(0, PICTURE.height + 8);
        painter.write_lines(pen, &self.about, &lines, area);
    }
}

/// The name of the text for a row whose value can be typed.
pub(super) const TYPE: &str = "editor-form.type";

/// The whole of `draft`, small enough for a form.
pub(super) fn preview(
    art: DraftArt,
    draft: &Draft,
    is_high_contrast: bool,
) -> Canvas {
    let size = draft.symbols.size();
    let side = (PICTURE.width / size.width).min(PICTURE.height / size.height);
    let cells = Rect::new(0, 0, size.width, size.height);
    let view = (cells, side.clamp(1, art.cell_size()));
    let whole = picture::draw(art, draft, view, is_high_contrast);
    if side > 0 {
        return whole;
    }
    // Even one pixel for each cell is too many.
    let width = PICTURE.width.min(size.width * PICTURE.height / size.height);
    whole.resized(width.max(1), (size.height * width / size.width).max(1))
}

/// A whole number.
const NUMBER: TextKind = TextKind {
    signs: "0123456789",
    paste: Paste::NotOffered,
    filter: |text, character| {
        let has_room = text.len() < MAX_DIGITS;
        (has_room && character.is_ascii_digit()).then_some(character)
    },
};

/// Asks for a number in `range` in place of the `old` one, and leaves it in the
/// `inbox`.
pub(super) fn ask_for_number(
    old: u32,
    range: RangeInclusive<u32>,
    inbox: &Inbox<u32>,
    texts: &Texts,
) -> Flow {
    let limits = [("least", range.start() as _), ("most", range.end() as _)];
    let advice = texts.with("editor-number.range", &limits);
    let inbox = Rc::clone(inbox);
    Flow::open(TextEntry {
        heading: "editor-number",
        question: "editor-number.question",
        example: None,
        field: TextField::new(&NUMBER, old.to_string()),
        mistake: Some(advice.clone()),
        accept: Box::new(move |digits, _| {
            let number = digits.parse().ok().filter(|own| range.contains(own));
            inbox.replace(Some(number.ok_or_else(|| advice.clone())?));
            Ok(Flow::Close)
        }),
    })
}
