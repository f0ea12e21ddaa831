//! An online room between its matches: who is in it, how to invite more, and
//! what is played next.
//!
//! It opens with the cursor where Enter says that the player is ready, so
//! nobody has to look at the other rows.

mod actions;
mod invitation;
mod picture;
mod rows;

use std::cell::RefCell;
use std::rc::Rc;

use laberinto_net::protocol::{Command as RoomCommand, Refusal};
use laberinto_net::{Ending, Link};
use laberinto_rules::replay::Replay;
use laberinto_views::keys::{Action, Command, Key, PadButton};
use laberinto_views::paint::Painter;
use laberinto_views::scene::Loops;

use invitation::Invitation;
use rows::{Item, Page};

use super::feed::emote_of;
use super::play::OnlinePlay;
use super::view::MatchView;
use super::{Handle, Online};
use crate::cabinet::{Cabinet, Request};
use crate::catalogue::{Choice, Source, Title};
use crate::input::{Control, Layout, Press};
use crate::screens::widgets::{FIRST_CARD, List, Preview};
use crate::screens::{Answer, Change, Flow, Screen, confirm, joining, manual};

/// The key that copies the room's link.
const COPY_KEY: Key = Key::Character('C');
/// The button of a pad that does the same.
const COPY_BUTTON: PadButton = PadButton::North;

/// The screen of an online room.
pub(super) struct Room {
    online: Handle,
    /// The next match, as the preview shows it.
    choice: Option<Choice>,
    preview: Preview,
    invitation: Option<Invitation>,
    /// Which rows are shown.
    page: Page,
    /// The rows of that page. On the main page, the cards are its strip.
    list: List<Item>,
}

/// Asks whether to leave the room of `online`, and says what that would do.
pub(super) fn ask_to_leave(online: &Online, cabinet: &Cabinet) -> Flow {
    let effect = if online.has_server() {
        "online.leave-home"
    } else if online.is_playing()
        && online.view.as_ref().is_some_and(MatchView::has_seats)
    {
        "online.leave-seat"
    } else {
        "online.leave-text"
    };
    confirm::ask(("online.leave-ask", effect), Answer::Leave, cabinet)
}

/// Whether `control` copies the room's link.
fn copies(control: Control) -> bool {
    match control {
        Control::Key(Key::Character(letter)) => {
            Key::Character(letter.to_ascii_uppercase()) == COPY_KEY
        }
        other => matches!(other, Control::Button(_, COPY_BUTTON)),
    }
}

impl Room {
    /// The screen for a room that `online` is about to enter.
    pub(super) fn new(online: Online) -> Self {
        Self {
            online: Rc::new(RefCell::new(online)),
            choice: None,
            preview: Preview::default(),
            invitation: None,
            page: Page::Outside,
            list: List::new(vec![Item::Leave]),
        }
    }

    /// Brings the rows, the preview and the invitation up to date.
    fn refresh(&mut self, cabinet: &Cabinet) {
        self.show_page(self.page, self.list.current());
        let online = self.online.borrow();
        if self.invitation.as_ref().map(|it| &it.link) != online.link().as_ref()
        {
            self.invitation = online.link().map(Invitation::new);
        }
        let (Some(new), Some(party)) = (&online.choice, online.party()) else {
            return;
        };
        if self.choice.as_ref().is_none_or(|old| old.setup != new.setup) {
            self.preview = Preview::new(new, party, picture::PREVIEW, cabinet)
                .without_players();
        }
        self.choice = Some(new.clone());
    }

    /// The link to the room, while the screen shows it.
    fn link(&self) -> Option<&Link> {
        let invitation = self.invitation.as_ref();
        invitation.filter(|_| self.page != Page::Outside).map(|own| &own.link)
    }

    /// Shows `page` if it can be shown, with the cursor on its first row.
    fn open_page(&mut self, page: Page) {
        (self.page, self.list) = page.items(&self.online.borrow());
    }

    /// Shows `page` if it can be shown, with the cursor on `item` if it has it.
    fn show_page(&mut self, page: Page, item: Item) {
        self.open_page(page);
        self.list.point_at(item);
    }
}

impl Screen for Room {
    fn press(&mut self, mut press: Press, cabinet: &mut Cabinet) -> Flow {
        if self.join_or_leave(press, cabinet) {
            return Flow::Stay;
        }
        if let Some(emote) = emote_of(press.control) {
            self.online.borrow_mut().client.command(RoomCommand::Emote(emote));
            return Flow::Stay;
        }
        if let Some(link) = self.link().filter(|_| copies(press.control)) {
            cabinet.play_menu_sound("choose");
            cabinet.requests.push(Request::Copy(link.to_string()));
            return Flow::Stay;
        }
        if let Control::Pointer(Some(index @ FIRST_CARD..)) = press.control {
            let seat = index - FIRST_CARD;
            if self.page == Page::Player(seat) {
                return self.go_up(cabinet);
            }
            cabinet.play_menu_sound("page");
            return self.choose(Item::Card(seat), cabinet);
        }
        match (press.command, press.action, &self.choice) {
            (Some(Command::Back), ..) | (_, Some(Action::Quit), _) => {
                return self.go_up(cabinet);
            }
            (_, Some(Action::Manual), Some(choice)) => {
                return manual::open(choice, None, cabinet);
            }
            (Some(Command::Go(direction)), ..)
                if !direction.is_vertical() && !self.list.is_on_strip() =>
            {
                if self.change(self.list.current(), direction) {
                    cabinet.play_menu_sound("move");
                }
                press.command = None;
            }
            _ => {}
        }
        match self.list.press(press, cabinet) {
            Some(item) => self.choose(item, cabinet),
            None => Flow::Stay,
        }
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        let online = &mut *self.online.borrow_mut();
        if let Some(view) = online.view.as_ref().filter(|_| online.is_playing())
        {
            return Flow::open(OnlinePlay::new(
                self.online.clone(),
                view.choice.clone(),
            ));
        }
        if let Some(plan) = &mut online.people.plan
            && plan.drop_unplugged(&cabinet.controls)
        {
            online.send_people();
        }
        Flow::Stay
    }

    fn go_back(&mut self, cabinet: &mut Cabinet) -> Flow {
        if self.page == Page::Main {
            self.leave(cabinet)
        } else {
            self.go_up(cabinet)
        }
    }

    fn is_online(&self) -> bool {
        true
    }

    fn communicate(&mut self, is_seen: bool, cabinet: &mut Cabinet) -> Change {
        let change = self.online.borrow_mut().update(is_seen, cabinet);
        let is_playing = self.online.borrow().is_playing();
        if change == Change::Everything {
            self.show_page(Page::Main, Item::Ready);
        }
        if change != Change::None && !is_playing {
            self.refresh(cabinet);
        }
        change
    }

    fn open_level(&mut self, source: Source, cabinet: &mut Cabinet) {
        let online = &mut *self.online.borrow_mut();
        let Some(old) =
            self.choice.as_ref().filter(|_| online.client.is_host())
        else {
            return cabinet.notices.post(cabinet.texts.get("online.host-only"));
        };
        if let Some(mut choice) = cabinet.load_level(old, source) {
            choice.plan = old.plan.clone();
            choice.plan.iter_mut().for_each(|plan| plan.is_random = false);
            online.configure(&choice, cabinet);
        }
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        self.paint(painter, cabinet);
    }

    fn answer(&mut self, answer: Answer, cabinet: &mut Cabinet) -> Flow {
        if answer == Answer::Leave {
            return self.leave(cabinet);
        }
        // Somebody may have lost his controls, or been given some.
        self.online.borrow_mut().send_people();
        self.refresh(cabinet);
        Flow::Stay
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        let online = &mut *self.online.borrow_mut();
        online.keep_replay(cabinet);
        // A page may only be reloading, and a player may be back for his seat.
        let is_replaced =
            online.ending() == Some(&Ending::Refused(Refusal::Replaced));
        if cabinet.can_quit && !online.is_playing() && !is_replaced {
            online.leave();
        }
    }

    fn replay(&mut self) -> Option<Replay> {
        self.online.borrow_mut().client.timeline_mut()?.replay()
    }

    fn loops(&self) -> Loops {
        let choice =
            self.choice.as_ref().filter(|_| self.page != Page::Outside);
        choice
            .map(|it| Loops::music(it.title.sounds, "lobby"))
            .unwrap_or_default()
    }

    fn claims(&self, control: Control, _layout: &Layout) -> bool {
        control == Control::Key(joining::SHARE)
            || emote_of(control).is_some()
            || copies(control)
    }

    fn title(&self) -> Option<&'static Title> {
        self.choice.as_ref().map(|choice| choice.title)
    }

    fn choice(&self) -> Option<&Choice> {
        self.choice.as_ref()
    }

    fn caption(&self) -> Option<&'static str> {
        Some(match self.page {
            Page::Outside if self.online.borrow().ending().is_some() => {
                "online.over"
            }
            Page::Outside => "online.connecting",
            Page::Main => "online",
            Page::Emotes => "emote",
            Page::Player(_) => "lobby.player",
            Page::People => "online.people-caption",
            Page::Member(_) => "online.guest-caption",
        })
    }
}
