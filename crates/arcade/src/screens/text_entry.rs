//! A dialogue that asks for one line of text.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::{Command, Key, PadButton, Prompt, Tap};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::widgets::{Exit, TextField, draw_button};
use super::{Flow, Screen};
use crate::cabinet::{Cabinet, Request};
use crate::input::{Control, Layout, Press};

/// The controls that close the screen and change nothing.
const CANCEL: Prompt = Prompt::Fixed(&[Key::Escape], &[PadButton::Select]);
/// The width of the board of letters, and its height.
const BOARD: (i32, i32) = (218, 114);
/// The tap index of the button that pastes. Lower ones are the board's letters.
const PASTE: usize = 100;
/// The width of that button, with the gap before it.
const PASTE_WIDTH: i32 = 66;

/// Uses a finished text. Returns what to do next, or a sentence that says what
/// is wrong with the text.
pub(super) type Accept =
    Box<dyn Fn(&str, &mut Cabinet) -> Result<Flow, String>>;

/// A dialogue that asks for one line of text.
pub(super) struct TextEntry {
    /// The name of the text at its top.
    pub(super) heading: &'static str,
    /// The name of the text that says what to type.
    pub(super) question: &'static str,
    /// The name of the text with an example, if it has one.
    pub(super) example: Option<&'static str>,
    /// The text that is being typed.
    pub(super) field: TextField,
    /// What is wrong with the text, once the player has tried to finish it.
    pub(super) mistake: Option<String>,
    /// What is done with the finished text.
    pub(super) accept: Accept,
}

impl TextEntry {
    /// Uses the text, or else shows what is wrong with it.
    fn finish(&mut self, cabinet: &mut Cabinet) -> Flow {
        match (self.accept)(self.field.text(), cabinet) {
            Ok(flow) => flow,
            Err(mistake) => {
                self.mistake = Some(mistake);
                Flow::Stay
            }
        }
    }

    /// Draws the field in `area`, with the button that pastes if it has one.
    fn draw_field(&self, painter: &mut Painter, area: Rect) {
        let has_button = self.field.offers_paste();
        let width = area.width - if has_button { PASTE_WIDTH } else { 0 };
        self.field.draw(painter, Rect { width, ..area }, self.heading);
        if has_button {
            let x = area.x + width + 6;
            let button = Rect { x, width: area.right() - x, ..area };
            let words = painter.texts().get("sharing.paste");
            draw_button(
                painter,
                button,
                &words,
                Tap::Choice(PASTE, None),
                false,
            );
        }
    }
}

impl Screen for TextEntry {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let exit = match (press.control, press.command) {
            (
                Control::Button(_, PadButton::North)
                | Control::Pointer(Some(PASTE)),
                _,
            ) if self.field.offers_paste() => {
                cabinet.requests.push(Request::Paste);
                None
            }
            (Control::Button(_, PadButton::Select), _)
            | (Control::Pointer(None), Some(Command::Back)) => {
                Some(Exit::Cancelled)
            }
            _ => self.field.press(press, cabinet),
        };
        self.mistake = None;
        match exit {
            Some(Exit::Done) => self.finish(cabinet),
            Some(Exit::Cancelled) => Flow::back(cabinet),
            None => Flow::Stay,
        }
    }

    fn type_letter(&mut self, letter: char, cabinet: &mut Cabinet) {
        self.field.type_letter(letter, cabinet);
    }

    fn set_text(&mut self, text: &str, cabinet: &mut Cabinet) {
        self.mistake = None;
        self.field.set_text(text, cabinet);
    }

    fn paste(&mut self, text: &str, cabinet: &mut Cabinet) -> Flow {
        self.set_text(text.trim(), cabinet);
        if self.field.is_done_when_pasted() {
            self.finish(cabinet)
        } else {
            Flow::Stay
        }
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let has_board = TextField::needs_board(painter, cabinet);
        let example = self.example.map(|name| painter.texts().get(name));
        let lines = example.as_ref().map_or(1, |text| text.lines().count());
        let extra = Pen::SMALL.font().height() * (lines as i32 - 1);
        let height = 116 + extra + if has_board { BOARD.1 } else { 0 };
        let panel = SCREEN.centred(500, height);
        let middle = panel.centre().0;
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, self.heading, middle, panel.y + 10);
        painter.say(Pen::SMALL.centred(), self.question, middle, panel.y + 36);
        let field = Rect { y: panel.y + 54, height: 28, ..panel.inset(14) };
        self.draw_field(painter, field);
        let (pen, y) = (Pen::SMALL.centred(), field.bottom() + 8);
        if let Some(mistake) = &self.mistake {
            let lines = pen.wrap(mistake, field.width, 2);
            let area = Rect { y: y - 6 * (lines.len() as i32 - 1), ..field };
            painter.write_lines(
                pen.coloured(palette::GOLD),
                mistake,
                &lines,
                area,
            );
        } else if let Some(example) = example {
            let pen = pen.coloured(palette::STEEL);
            painter.paragraph(pen, &example, Rect { y, ..field });
        }
        if has_board {
            self.field
                .draw_board(painter, (middle - BOARD.0 / 2, y + 20 + extra));
        }
        let is_touch = painter.context.keys.is_touch();
        let cancel = if is_touch { Prompt::BACK } else { CANCEL };
        self.field.draw_hints(painter, Hint(cancel, Hint::BACK.1));
    }

    fn repeats(&self, press: Press) -> bool {
        self.field.repeats(press)
    }

    fn claims(&self, _control: Control, _layout: &Layout) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some(self.heading)
    }
}
