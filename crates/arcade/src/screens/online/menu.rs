//! The menu over an online match, which goes on under it.

use laberinto_media::picture::{Rect, palette};
use laberinto_net::protocol::{Command as RoomCommand, Emote};
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Command, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Node, Painter, Pen, SCREEN};

use super::Handle;
use super::cards::signal;
use super::feed::emote_name;
use super::room::ask_to_leave;
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::Press;
use crate::screens::widgets::{List, Row};
use crate::screens::{Answer, Flow, Screen, confirm, manual, options};

/// The keys that work here, besides those that move the cursor.
const HINTS: &[Hint] = &[
    Hint::ACCEPT,
    Hint(Prompt::BACK, "resume"),
    Hint::SOUND,
    Hint::FULLSCREEN,
];
/// The row under the feed's lowest line, which is above the hints.
const FEED_BOTTOM: i32 = SCREEN.height - 21;
/// The side of an emote's button.
const EMOTE_SIDE: i32 = 28;

/// A choice of the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// Closes the menu.
    Resume,
    /// Opens the manual.
    Manual,
    /// Opens the options.
    Options,
    /// Ends the match for everybody.
    Stop,
    /// Leaves the room.
    Leave,
    /// Shows this emote, and closes the menu.
    Emote(Emote),
}

/// The menu over an online match.
pub(super) struct OnlineMenu {
    room: Handle,
    choice: Choice,
    /// The rows, with the emotes as their strip.
    list: List<Item>,
    /// The index of the first emote in the list.
    first_emote: usize,
}

impl OnlineMenu {
    /// The menu over the match of `room`, which has this `choice`.
    pub(super) fn new(room: Handle, choice: Choice) -> Self {
        let mut rows = vec![Item::Resume, Item::Manual, Item::Options];
        rows.extend(room.borrow().client.is_host().then_some(Item::Stop));
        rows.push(Item::Leave);
        let first_emote = rows.len();
        let list = List::new(rows).with_strip(&Emote::ALL.map(Item::Emote));
        Self { room, choice, list, first_emote }
    }

    /// Draws a button for each emote, side by side in the middle of `row`.
    fn draw_emotes(&self, painter: &mut Painter, row: Rect) {
        let pitch = EMOTE_SIDE + 4;
        let left = row.centre().0 - (pitch * Emote::ALL.len() as i32 - 4) / 2;
        painter.group(Group::Strip, |painter| {
            for (index, emote) in Emote::ALL.into_iter().enumerate() {
                let x = left + pitch * index as i32;
                let area = Rect::new(x, row.y, EMOTE_SIDE, EMOTE_SIDE);
                let is_chosen = self.list.current() == Item::Emote(emote);
                let rim =
                    if is_chosen { palette::YELLOW } else { palette::SLATE };
                painter.canvas.fill_rounded(area, 5, rim);
                painter.canvas.fill_rounded(area.inset(1), 4, palette::DUSK);
                let confirm = Some(Command::Confirm);
                let tap = Tap::Choice(self.first_emote + index, confirm);
                let (name, picture) = (emote_name(emote), area.centred(16, 16));
                let node = Node::from(tap).labelled(painter.texts().get(name));
                painter.spot(area, tap);
                painter.group(node.chosen(is_chosen), |painter| {
                    painter.sprite(ART.still(name), picture.x, picture.y)
                });
            }
        });
    }

    /// Writes the words of the emote under the cursor, or else this device's
    /// round trip, in the middle of `row`.
    fn draw_footer(&self, painter: &mut Painter, row: Rect) {
        let (online, texts) = (self.room.borrow(), painter.texts());
        let (pen, middle) = (Pen::SMALL.centred(), row.centre().0);
        if let Item::Emote(emote) = self.list.current() {
            painter.say(pen, emote_name(emote), middle, row.y);
        } else if let Some(member) = online.own_member() {
            let ping = texts.counted("online.ping", member.round_trip.into());
            painter.group(Group::Line, |painter| {
                let words = painter.write(pen, &ping, middle + 7, row.y);
                painter.sprite(signal(member), words.x - 15, row.y);
            });
        }
    }
}

impl Screen for OnlineMenu {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let item = match press.action {
            _ if press.resumes() => Some(Item::Resume),
            Some(Action::Manual) => Some(Item::Manual),
            _ => self.list.press(press, cabinet),
        };
        match item {
            Some(Item::Resume) => {
                cabinet.play_menu_sound("resume");
                Flow::Close
            }
            Some(Item::Manual) => manual::open(&self.choice, None, cabinet),
            Some(Item::Options) => options::open(cabinet),
            Some(Item::Stop) => {
                let question = ("confirm.end", "online.stop-text");
                confirm::ask(question, Answer::End, cabinet)
            }
            Some(Item::Leave) => ask_to_leave(&self.room.borrow(), cabinet),
            Some(Item::Emote(emote)) => {
                let command = RoomCommand::Emote(emote);
                self.room.borrow_mut().client.command(command);
                Flow::Close
            }
            None => Flow::Stay,
        }
    }

    fn tick(&mut self, _cabinet: &mut Cabinet) -> Flow {
        let online = self.room.borrow();
        let is_over = online.client.timeline().is_some_and(|it| it.is_over());
        if is_over { Flow::Close } else { Flow::Stay }
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        let height = self.list.height() + EMOTE_SIDE + 66;
        let (panel, texts) = (SCREEN.centred(230, height), painter.texts());
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(
            Pen::HEADING,
            "online.menu",
            panel.centre().0,
            panel.y + 10,
        );
        let rows = panel.inset(10).moved(0, 26);
        self.list.draw(painter, rows, |item| {
            Row::new(texts.get(match item {
                Item::Manual => "manual",
                Item::Options => "options",
                Item::Stop => "online.stop",
                Item::Leave => "online.leave",
                Item::Resume | Item::Emote(_) => "resume",
            }))
            .also_in_bar(item == Item::Resume)
        });
        let emotes = rows.moved(0, self.list.height() + 4);
        self.draw_emotes(painter, emotes);
        self.draw_footer(painter, emotes.moved(0, EMOTE_SIDE + 5));
        let arrows = if self.list.is_on_strip() {
            Prompt::ARROWS
        } else {
            Prompt::UP_DOWN
        };
        painter.hint_bar(&[&[Hint(arrows, "hint-choose")], HINTS].concat());
        let online = self.room.borrow();
        online.feed.draw(painter, FEED_BOTTOM, online.warning());
    }

    fn go_back(&mut self, _cabinet: &mut Cabinet) -> Flow {
        Flow::Answer(Answer::Leave)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn lets_music_play(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("online.menu-caption")
    }
}
