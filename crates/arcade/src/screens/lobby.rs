//! Where people join a match, and choose its arena, its players and its rules.
//!
//! The cards of the players and the picture of the arena are always in view.
//! Beside the picture is one page of settings: the main one, that of the rules,
//! or that of one player. The lobby opens with the cursor where Enter starts
//! the match, so nobody has to look at the others.
//!
//! The host of an online room uses the same screen to change its settings. The
//! players are then the room's, and cannot be changed here.

mod arenas;
mod cards;
mod changes;
mod opening;
mod picture;
mod rows;

use laberinto_rules::Options;
use laberinto_views::keys::{Action, Command, PadButton};
use laberinto_views::paint::Painter;
use laberinto_views::scene::Loops;

use arenas::Arenas;
use rows::{Item, Page};

use super::online::{self, Handle};
use super::{Flow, Screen, joining, manual, play, saved_game};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Defaults, Plan, Teams};
use crate::input::{Control, Layout, Press};
use crate::saved::SavedLobby;
use crate::screens::widgets::{FIRST_CARD, List, Preview};

/// The screen on which a match is set up.
pub(super) struct Lobby {
    /// The players and the rules.
    plan: Plan,
    /// The arenas on offer, of which one is selected.
    arenas: Arenas,
    /// The match that the plan gives on the selected arena.
    choice: Choice,
    /// The number of players who will take part. It is less than the plan's if
    /// the arena has no room for some bots.
    players: usize,
    /// The values that the rules have on this arena if no option is given.
    defaults: Defaults,
    /// The arena with the players on their starts.
    preview: Preview,
    /// The custom rules, while a preset is selected in their place.
    custom: Option<(Options, Teams)>,
    /// Which settings are shown.
    page: Page,
    /// The rows of that page. On the main page, the cards are its strip.
    list: List<Item>,
    /// Whether the last change has replaced an arena that was too small.
    has_moved: bool,
    /// Whether it offers to open an online room.
    can_host: bool,
    /// Whether it offers to continue a saved match.
    can_continue: bool,
    /// The online room whose settings it changes, if it does that.
    room: Option<Handle>,
}

impl Lobby {
    /// Brings the match and its preview up to date with the plan and the arena.
    fn update_match(&mut self, cabinet: &Cabinet) {
        let party = self.plan.party;
        self.plan.is_random = self.arenas.selected().is_random;
        self.choice = self.arenas.selected().choice.clone();
        self.choice.plan = Some(self.plan.clone());
        self.choice.seat_players();
        self.players = self.plan.players.min(self.arenas.selected().room);
        self.defaults = (party.defaults)(&self.choice.setup);
        self.preview =
            Preview::new(&self.choice, party, picture::PREVIEW, cabinet);
        self.update_list(cabinet);
    }

    /// Brings the list up to date with the match and with the saved games.
    fn update_list(&mut self, cabinet: &Cabinet) {
        self.can_continue = saved_game::newest(&self.choice, cabinet).is_some();
        self.show_page(self.page, self.list.current());
    }

    /// Follows a change that the player has made, and saves it. A command or a
    /// link sets up its own match, which must not replace the menu's.
    fn keep_change(&mut self, cabinet: &mut Cabinet) {
        self.update_match(cabinet);
        if let Some(room) = &self.room {
            return room.borrow_mut().configure(&self.choice, cabinet);
        }
        let (name, arena) = (self.choice.mode_name(), self.arenas.saved_name());
        let lobby = SavedLobby::new(name, &self.plan, arena);
        if self.choice.is_requested {
            cabinet.change_lobbies(move |all| all.put_members(&lobby));
        } else {
            cabinet.change_lobbies(move |all| all.put(&lobby));
        }
    }

    /// Shows `page`, with the cursor on `item` if the page has it.
    fn show_page(&mut self, page: Page, item: Item) {
        self.page = match page {
            Page::Player(player) if player >= self.players => Page::Main,
            other => other,
        };
        self.list = self.items();
        self.list.point_at(item);
    }

    /// Opens `page`, with the cursor on its first row.
    fn open_page(&mut self, page: Page, cabinet: &Cabinet) {
        cabinet.play_menu_sound("page");
        self.show_page(page, Item::Arena);
    }

    /// Returns to the main page. The cursor goes to the card that was open, so
    /// that the next is one step away, or else to a row where Enter starts.
    fn close_page(&mut self, cabinet: &Cabinet) {
        cabinet.play_menu_sound("back");
        let item = match self.page {
            Page::Player(player) => Item::Card(player),
            _ => Item::Preset,
        };
        self.show_page(Page::Main, item);
    }

    /// Handles the key that accepts, or a button that stands for it. A pad's
    /// Start and the button on the screen ignore the cursor.
    fn accept(&mut self, control: Control, cabinet: &mut Cabinet) -> Flow {
        let ignores_cursor = matches!(
            control,
            Control::Pointer(_) | Control::Button(_, PadButton::Start)
        );
        match (self.page, self.list.current().page()) {
            (Page::Main, Some(page)) if !ignores_cursor => {
                self.open_page(page, cabinet)
            }
            (Page::Main, _) if self.room.is_some() => {
                return Flow::back(cabinet);
            }
            (Page::Main, _)
                if self.list.current().is_button() && !ignores_cursor =>
            {
                return self.press_button(cabinet);
            }
            (Page::Main, _) => {
                cabinet.play_menu_sound("choose");
                return play::start(self.choice.clone(), cabinet);
            }
            _ => self.close_page(cabinet),
        }
        Flow::Stay
    }

    /// Does what the small button under the cursor stands for.
    fn press_button(&self, cabinet: &mut Cabinet) -> Flow {
        match self.list.current() {
            Item::Continue => saved_game::open_newest(&self.choice, cabinet),
            _ => online::host_from_menu(&self.choice, cabinet),
        }
    }

    /// Adds or removes a person, if `press` asks for that. Returns whether it
    /// did ask.
    fn join_or_leave(&mut self, press: Press, cabinet: &Cabinet) -> bool {
        let (plan, title) = (&mut self.plan, self.choice.title);
        let may_leave = self.page == Page::Main;
        if !joining::join_or_leave(plan, title, press, may_leave, cabinet) {
            return false;
        }
        if plan.people.len() > self.arenas.selected().room {
            self.has_moved = self.arenas.make_room(plan.players);
        }
        self.update_match(cabinet);
        true
    }

    /// Handles a tap on the row or the card with this `index`.
    fn tap(
        &mut self,
        index: usize,
        press: Press,
        cabinet: &mut Cabinet,
    ) -> Flow {
        let page = match index.checked_sub(FIRST_CARD) {
            Some(player) => Some(Page::Player(player)),
            None => {
                self.list.press(press, cabinet);
                self.list.current().page()
            }
        };
        match page {
            Some(page) if page == self.page => self.close_page(cabinet),
            Some(page) => self.open_page(page, cabinet),
            None if self.list.current().is_button() => {
                return self.press_button(cabinet);
            }
            None => {}
        }
        Flow::Stay
    }
}

impl Screen for Lobby {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        self.has_moved = false;
        if self.room.is_none()
            && (self.join_or_leave(press, cabinet)
                || self.change_own_character(press.control, cabinet))
        {
            return Flow::Stay;
        }
        if let Control::Pointer(Some(index)) = press.control {
            return self.tap(index, press, cabinet);
        }
        match (press.command, press.action) {
            (Some(Command::Confirm), _) => {
                return self.accept(press.control, cabinet);
            }
            (Some(Command::Back), _) if self.page != Page::Main => {
                self.close_page(cabinet)
            }
            (Some(Command::Back), _) | (_, Some(Action::Quit)) => {
                return Flow::back(cabinet);
            }
            (_, Some(Action::Manual)) => {
                return manual::open(&self.choice, None, cabinet);
            }
            (Some(Command::Go(direction)), _)
                if !direction.is_vertical() && !self.list.is_on_strip() =>
            {
                self.change(direction, cabinet)
            }
            _ => _ = self.list.press(press, cabinet),
        }
        Flow::Stay
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        if self.plan.drop_unplugged(&cabinet.controls) {
            self.update_match(cabinet);
        }
        Flow::Stay
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        self.paint(painter, cabinet);
    }

    fn open(&mut self, cabinet: &mut Cabinet) -> Flow {
        // The match that it replaces has only now been saved.
        self.update_list(cabinet);
        Flow::Stay
    }

    fn cover(&mut self, cabinet: &mut Cabinet) {
        if self.room.is_none() {
            cabinet.last_lobby = Some(self.choice.clone());
        }
    }

    fn come_back(&mut self, cabinet: &mut Cabinet) {
        // Somebody may have changed to another pad during the match.
        if self.room.is_none()
            && let Some(plan) = cabinet.last_lobby.take().and_then(|it| it.plan)
        {
            self.plan.people = plan.people;
            self.update_match(cabinet);
        }
        self.update_list(cabinet);
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        self.cover(cabinet);
    }

    fn loops(&self) -> Loops {
        Loops::music(self.choice.title.sounds, "lobby")
    }

    fn claims(&self, control: Control, _layout: &Layout) -> bool {
        control == Control::Key(joining::SHARE)
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn caption(&self) -> Option<&'static str> {
        Some(match self.page {
            Page::Main => "lobby",
            Page::Rules => "lobby.rules",
            Page::Player(_) => "lobby.player",
        })
    }
}
