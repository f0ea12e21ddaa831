//! The screen on which a name for online rooms is typed, or the link to one.

use laberinto_media::picture::{Rect, palette};
use laberinto_net::protocol::{Code, Command as RoomCommand};
use laberinto_net::{Link, LinkError};
use laberinto_views::keys::{Command, Key, PadButton, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::Handle;
use crate::cabinet::Cabinet;
use crate::input::{Control, Layout, Press};
use crate::online::describe_link_error;
use crate::saved::Name;
use crate::screens::widgets::{Editor, Exit, Typed};
use crate::screens::{Flow, Screen};

/// The most bytes in a link.
const MAX_LINK_BYTES: usize = 200;
/// The controls that close the screen and change nothing.
const CANCEL: Prompt = Prompt::Fixed(&[Key::Escape], &[PadButton::Select]);
/// The width of the board of letters, and its height.
const BOARD: (i32, i32) = (218, 114);

/// A link or a code, as it is being typed.
#[derive(Default)]
struct Address(String);

impl Typed for Address {
    const SIGNS: &str = ":/?=&_[]%@";

    fn push(&mut self, character: char) -> bool {
        let is_allowed = (character.is_ascii_graphic() || character == ' ')
            && self.0.len() < MAX_LINK_BYTES;
        self.0.extend(is_allowed.then_some(character));
        is_allowed
    }

    fn pop(&mut self) -> bool {
        self.0.pop().is_some()
    }

    fn as_str(&self) -> &str {
        &self.0
    }
}

/// Uses a finished text. Returns what to do next, or a sentence that says what
/// is wrong with the text.
type Accept<T> = Box<dyn Fn(&T, &mut Cabinet) -> Result<Flow, String>>;

/// A dialogue that asks for one line of text.
struct TextEntry<T> {
    /// The name of the text at its top.
    heading: &'static str,
    /// The name of the text that says what to type.
    question: &'static str,
    /// The name of the text with an example, if it has one.
    example: Option<&'static str>,
    editor: Editor<T>,
    /// What is wrong with the text, once the player has tried to finish it.
    mistake: Option<String>,
    accept: Accept<T>,
}

/// Asks for the link to a room, or on a page for its code, and then enters it.
pub(in crate::screens) fn ask_for_link(cabinet: &Cabinet) -> Flow {
    let Some(network) = cabinet.network.clone() else { return Flow::Stay };
    let needs_link = network.can_reach_any_server();
    let read = move |text: &str| match network.own_server() {
        Some(server) if !needs_link => {
            let in_link = || Link::parse(text).ok().map(|link| link.code);
            let code = Code::parse(text).or_else(in_link);
            Ok(Link { server, code: code.ok_or(LinkError::BadCode)? })
        }
        _ => Link::parse(text),
    };
    Flow::open(TextEntry {
        heading: "online.join",
        question: if needs_link {
            "online.join-link"
        } else {
            "online.join-code"
        },
        example: needs_link.then_some("online.join-example"),
        editor: Editor::new(Address(cabinet.typed_link.clone())),
        mistake: None,
        accept: Box::new(move |text: &Address, cabinet| match read(&text.0) {
            Ok(link) => {
                cabinet.typed_link.clone_from(&text.0);
                Ok(super::join(link, false, cabinet).after_dialogue())
            }
            Err(error) => Err(describe_link_error(error, &cabinet.texts)),
        }),
    })
}

/// Asks for the name of this device in a `room`, and saves it for later rooms.
pub(super) fn ask_for_name(room: Handle) -> Flow {
    let old = room.borrow().own_member().map(|member| member.name.clone());
    Flow::open(TextEntry {
        heading: "name",
        question: "online.name-ask",
        example: None,
        editor: Editor::new(old.unwrap_or_default()),
        mistake: None,
        accept: Box::new(move |typed: &Name, cabinet| {
            let name = Name::from(typed.as_str().to_owned());
            room.borrow_mut()
                .client
                .command(RoomCommand::SetName(name.clone()));
            cabinet.online_name = None;
            cabinet.change_options(move |options| {
                options.online_name = Some(name.clone())
            });
            Ok(Flow::Close)
        }),
    })
}

impl<T: Typed> Screen for TextEntry<T> {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let exit = match (press.control, press.command) {
            (Control::Button(_, PadButton::Select), _)
            | (Control::Pointer(None), Some(Command::Back)) => {
                Some(Exit::Cancelled)
            }
            _ => self.editor.press(press, cabinet),
        };
        self.mistake = None;
        match exit {
            Some(Exit::Done) => (self.accept)(&self.editor.text, cabinet)
                .map_err(|mistake| self.mistake = Some(mistake))
                .unwrap_or_default(),
            Some(Exit::Cancelled) => Flow::back(cabinet),
            None => Flow::Stay,
        }
    }

    fn type_letter(&mut self, letter: char, cabinet: &mut Cabinet) {
        self.editor.type_letter(letter, cabinet);
    }

    fn set_text(&mut self, text: &str, cabinet: &mut Cabinet) {
        self.mistake = None;
        self.editor.set_text(text, cabinet);
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let has_board = Editor::<T>::needs_board(painter, cabinet);
        let height = if has_board { 116 + BOARD.1 } else { 116 };
        let panel = SCREEN.centred(500, height);
        let middle = panel.centre().0;
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, self.heading, middle, panel.y + 10);
        painter.say(Pen::SMALL.centred(), self.question, middle, panel.y + 36);
        let field = Rect { y: panel.y + 54, height: 28, ..panel.inset(14) };
        self.editor.draw_field(painter, field, self.heading);
        let (pen, y) = (Pen::SMALL.centred(), field.bottom() + 8);
        if let Some(mistake) = &self.mistake {
            painter.write(pen.coloured(palette::GOLD), mistake, middle, y);
        } else if let Some(example) = self.example {
            painter.say(pen.coloured(palette::STEEL), example, middle, y);
        }
        if has_board {
            self.editor.draw_board(painter, (middle - BOARD.0 / 2, y + 20));
        }
        let is_touch = painter.context.keys.is_touch();
        let cancel = if is_touch { Prompt::BACK } else { CANCEL };
        Editor::<T>::draw_hints(painter, Hint(cancel, Hint::BACK.1));
    }

    fn repeats(&self, press: Press) -> bool {
        self.editor.repeats(press)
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
