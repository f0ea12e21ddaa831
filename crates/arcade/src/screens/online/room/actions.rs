//! What the rows of an online room do.

use laberinto_net::protocol::Command as RoomCommand;
use laberinto_rules::board::Direction;

use super::{Item, Page, Room, ask_to_leave};
use crate::cabinet::Cabinet;
use crate::input::Press;
use crate::screens::lobby::Lobby;
use crate::screens::map::Map;
use crate::screens::online::entry;
use crate::screens::{Flow, Purpose, Screen, loading};

impl Room {
    /// Handles the key that goes back.
    pub(super) fn go_up(&mut self, cabinet: &mut Cabinet) -> Flow {
        let (page, item) = match self.page {
            Page::Emotes => (Page::Main, Item::Open(Page::Emotes)),
            Page::Player(seat) => (Page::Main, Item::Card(seat)),
            Page::People => (Page::Main, Item::Open(Page::People)),
            Page::Member(id) => (Page::People, Item::Open(Page::Member(id))),
            Page::Main
                if self.online.borrow().client.roster().members.len() > 1 =>
            {
                return ask_to_leave(&self.online.borrow(), cabinet);
            }
            Page::Main | Page::Outside => return self.leave(cabinet),
        };
        cabinet.play_menu_sound("back");
        self.show_page(page, item);
        Flow::Stay
    }

    /// Leaves the room for good.
    pub(super) fn leave(&mut self, cabinet: &Cabinet) -> Flow {
        self.online.borrow_mut().leave();
        Flow::back(cabinet)
    }

    /// Does what `item` stands for.
    pub(super) fn choose(&mut self, item: Item, cabinet: &mut Cabinet) -> Flow {
        let command = match item {
            Item::Leave => return self.leave(cabinet),
            Item::Name => return entry::ask_for_name(self.online.clone()),
            Item::Settings => return self.open_settings(cabinet),
            Item::Open(page) => {
                self.open_page(page);
                return Flow::Stay;
            }
            Item::Card(seat) => {
                self.open_page(Page::Player(seat));
                return Flow::Stay;
            }
            Item::Watch => {
                let file = self.replay().map(|replay| replay.to_bytes());
                let bytes = file.unwrap_or_default();
                return loading::load(&bytes, &Purpose::Watch, cabinet);
            }
            Item::Retry => {
                self.online.borrow_mut().client.retry();
                return Flow::Stay;
            }
            Item::Ready => match self.online.borrow() {
                own if own.is_ready() && own.client.is_host() => {
                    RoomCommand::Start
                }
                own => RoomCommand::SetReady(!own.is_ready()),
            },
            Item::Emote(emote) => {
                self.show_page(Page::Main, Item::Open(Page::Emotes));
                RoomCommand::Emote(emote)
            }
            Item::Remove(id) => RoomCommand::Remove(id),
            _ => {
                self.change(item, Direction::Right);
                return Flow::Stay;
            }
        };
        self.online.borrow_mut().client.command(command);
        Flow::Stay
    }

    /// Changes the setting of `item` by one step in `direction`. Returns
    /// whether it has a setting.
    pub(super) fn change(&mut self, item: Item, direction: Direction) -> bool {
        let online = &mut *self.online.borrow_mut();
        let is_forwards = direction == Direction::Right;
        let command = match item {
            Item::Character(seat) => {
                RoomCommand::NextCharacter { seat: seat as u8, is_forwards }
            }
            Item::Team(seat) => {
                RoomCommand::NextTeam { seat: seat as u8, is_forwards }
            }
            Item::Lock => RoomCommand::Lock(!online.client.roster().is_locked),
            Item::Role => {
                online.people.is_spectator = !online.people.is_spectator;
                RoomCommand::SetPeople(online.people.wanting_to_play())
            }
            _ => return false,
        };
        online.client.command(command);
        true
    }

    /// Opens the lobby or the map, on which the host changes the settings.
    fn open_settings(&self, cabinet: &mut Cabinet) -> Flow {
        let Some(choice) = &self.choice else { return Flow::Stay };
        let (room, Some(plan)) = (self.online.clone(), &choice.plan) else {
            return Flow::Stay;
        };
        // The match must not start while he is away from the room.
        room.borrow_mut().client.command(RoomCommand::SetReady(false));
        match choice.mode.journey {
            Some(journey) => Flow::open(Map::for_room(
                room,
                (choice, plan),
                journey,
                cabinet,
            )),
            None => Flow::open(Lobby::for_room(room, (choice, plan), cabinet)),
        }
    }

    /// Adds a person at this device or removes one, if `press` asks for that.
    /// Returns whether it did ask.
    pub(super) fn join_or_leave(
        &mut self,
        press: Press,
        cabinet: &Cabinet,
    ) -> bool {
        let online = &mut *self.online.borrow_mut();
        let has_asked = self.choice.as_ref().is_some_and(|choice| {
            self.page == Page::Main
                && online.people.join_or_leave(press, choice, cabinet)
        });
        if has_asked {
            online.send_people();
        }
        has_asked
    }
}
