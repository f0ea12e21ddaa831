//! A line of text that is typed with a keyboard or with a board of letters.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::{Command, Key, PadButton, Prompt, Tap};
use laberinto_views::paint::{Content, Group, Hint, Node, Painter, Pen};

use super::letters::Letters;
use super::typed::{Paste, TextKind, Typed};
use crate::cabinet::Cabinet;
use crate::input::{Control, Press};
use crate::saved::Name;

/// The directions of a pad, which move the cursor on the board.
const DIRECTIONS: &[PadButton] =
    &[PadButton::Left, PadButton::Up, PadButton::Down, PadButton::Right];
/// The keys and buttons that edit. Each device shows only its own.
const HINTS: [Hint; 5] = [
    Hint(Prompt::Fixed(&[], DIRECTIONS), "hint-choose"),
    Hint(Prompt::Fixed(&[], &[PadButton::South]), "name.add"),
    Hint(Prompt::Fixed(&[], &[PadButton::West]), "name.case"),
    Hint(Prompt::Fixed(&[Key::Backspace], &[PadButton::East]), "name.rub-out"),
    Hint(Prompt::Fixed(&[Key::Enter], &[PadButton::Start]), "name.done"),
];
/// The button of a pad that pastes.
const PASTE: Hint =
    Hint(Prompt::Fixed(&[], &[PadButton::North]), "sharing.paste");
/// No field is wide enough for more characters than this.
const MAX_SHOWN_CHARS: usize = 200;

/// How the player has ended the typing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    /// The text is finished.
    Done,
    /// The text is not wanted.
    Cancelled,
}

/// A text that is being typed.
pub(crate) struct TextField {
    /// What has been typed so far.
    text: Typed,
    /// Whether `text` is still a suggestion, which the first letter replaces.
    is_suggested: bool,
    letters: Letters,
}

impl TextField {
    /// A field for this `kind` of text, which holds a `suggestion`.
    pub(crate) fn new(kind: &'static TextKind, suggestion: String) -> Self {
        Self::suggesting(Typed::Plain(suggestion, kind))
    }

    /// A field for a player's name, which holds a `suggestion`.
    pub(crate) fn for_name(suggestion: Name) -> Self {
        Self::suggesting(Typed::Name(suggestion))
    }

    /// A field whose `text` is replaced by the first letter that is typed.
    fn suggesting(text: Typed) -> Self {
        Self { letters: Letters::new(text.signs()), text, is_suggested: true }
    }

    /// What has been typed so far.
    pub(crate) fn text(&self) -> &str {
        self.text.as_str()
    }

    /// Whether its dialogue has a button that pastes.
    pub(crate) fn offers_paste(&self) -> bool {
        self.text.paste() != Paste::NotOffered
    }

    /// Whether a paste also accepts the text.
    pub(crate) fn is_done_when_pasted(&self) -> bool {
        self.text.paste() == Paste::Finishes
    }

    /// Empties the field.
    pub(crate) fn clear(&mut self) {
        self.is_suggested = false;
        self.text.clear();
    }

    /// Handles a press. The letters of a keyboard come by
    /// [`Self::type_letter`] instead.
    pub(crate) fn press(
        &mut self,
        press: Press,
        cabinet: &Cabinet,
    ) -> Option<Exit> {
        match (press.control, press.command) {
            (
                Control::Key(Key::Enter) | Control::Button(_, PadButton::Start),
                _,
            )
            | (
                Control::Pointer(None),
                Some(Command::Confirm | Command::Back),
            ) => {
                cabinet.play_menu_sound("choose");
                return Some(Exit::Done);
            }
            (Control::Key(Key::Escape), _) => return Some(Exit::Cancelled),
            (
                Control::Key(Key::Backspace)
                | Control::Button(_, PadButton::East),
                _,
            ) => {
                self.is_suggested = false;
                let sound = if self.text.pop() { "back" } else { "refuse" };
                cabinet.play_menu_sound(sound);
            }
            (Control::Pointer(Some(index)), _) => {
                self.letters.point_at(index);
                self.type_letter(self.letters.current(), cabinet);
            }
            (Control::Key(_) | Control::Pointer(None), _) => {}
            (Control::Button(_, PadButton::South), _) => {
                self.type_letter(self.letters.current(), cabinet)
            }
            (Control::Button(_, PadButton::West), _) => {
                self.letters.switch_case()
            }
            (_, Some(Command::Go(direction))) => {
                self.letters.go(direction);
                cabinet.play_menu_sound("move");
            }
            _ => {}
        }
        None
    }

    /// Whether `press` repeats while its control is held.
    pub(crate) fn repeats(&self, press: Press) -> bool {
        match press.control {
            Control::Key(Key::Backspace)
            | Control::Button(_, PadButton::East) => {
                !self.text.as_str().is_empty()
            }
            // A held direction stops at the edge of the board.
            _ => press.direction().is_some_and(|way| self.letters.can_go(way)),
        }
    }

    /// Handles a typed `letter`.
    pub(crate) fn type_letter(&mut self, letter: char, cabinet: &Cabinet) {
        // A leading space comes from the key that closed the previous screen.
        if letter.is_control()
            || letter == ' '
                && (self.is_suggested || self.text.as_str().is_empty())
        {
            return;
        }
        if self.is_suggested {
            self.clear();
        }
        let added = self.text.push(letter);
        cabinet.play_menu_sound(if added { "type" } else { "refuse" });
    }

    /// Replaces all that has been typed with `text`.
    pub(crate) fn set_text(&mut self, text: &str, cabinet: &Cabinet) {
        self.clear();
        let mut is_whole = true;
        for letter in text.trim_start().chars() {
            is_whole &= self.text.push(letter);
        }
        cabinet.play_menu_sound(if is_whole { "type" } else { "refuse" });
    }

    /// Draws the text in `field`: highlighted if a letter would replace it, and
    /// otherwise with a caret. The text called `label` says what it is.
    pub(crate) fn draw(&self, painter: &mut Painter, field: Rect, label: &str) {
        painter.canvas.fill_rounded(field, 4, palette::LILAC);
        painter.canvas.fill_rounded(field.inset(1), 3, palette::INK);
        let (text, font) = (self.text.as_str(), Pen::LARGE.font());
        // Of a text that is too long, the end is the part being typed.
        let starts = text.char_indices().rev().take(MAX_SHOWN_CHARS);
        let ends = starts.map(|(start, _)| &text[start..]);
        let shown =
            ends.take_while(|end| font.width(end) <= field.width - 16).last();
        let shown = shown.unwrap_or_default();
        let words = field.centred(font.width(shown), 18);
        if self.is_suggested && words.width > 0 {
            painter.canvas.fill(words.inset(-1), palette::VIOLET);
        } else if painter.beat(12) % 5 < 3 {
            painter.canvas.fill(
                Rect { x: words.right() + 2, width: 2, ..words },
                palette::YELLOW,
            );
        }
        painter.canvas_only(|painter| {
            painter.write(Pen::LARGE, shown, words.x, words.y)
        });
        let label = painter.texts().get(label);
        let is_selected = self.is_suggested;
        let field = Content::Field { text: text.into(), is_selected };
        painter.record(|| Node::new(field).labelled(label));
    }

    /// Whether the player needs the board of letters. A document's field brings
    /// up the phone's own keyboard instead.
    pub(crate) fn needs_board(painter: &Painter, cabinet: &Cabinet) -> bool {
        cabinet.controls.last_pad().is_some()
            && !(painter.is_described() && painter.context.keys.is_touch())
    }

    /// Draws the board of letters with its top left corner at `corner`.
    pub(crate) fn draw_board(&self, painter: &mut Painter, corner: (i32, i32)) {
        painter.group(Group::Letters, |own| self.letters.draw(own, corner));
    }

    /// Draws the bar of hints, which ends with the hint that `cancels`.
    pub(crate) fn draw_hints(&self, painter: &mut Painter, cancels: Hint) {
        painter.bar_button(Tap::Command(Command::Confirm), "name.done");
        let paste = if self.offers_paste() { &[PASTE][..] } else { &[] };
        painter.hint_bar(&[paste, &HINTS, &[cancels]].concat());
    }
}
