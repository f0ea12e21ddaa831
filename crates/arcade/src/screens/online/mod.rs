//! The screens of online play.
//!
//! The [`Room`] is the lowest of them, and stays open for as long as the player
//! is in it. It keeps the connection going under every other screen, which is
//! why a menu pauses nobody. They all share one [`Online`].

mod cards;
mod entry;
mod feed;
mod menu;
mod people;
mod play;
mod result;
mod room;
mod state;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use laberinto_net::{Client, Link, Profile};

pub(super) use cards::draw_cards;
pub(crate) use entry::{ask_for_link, link_in};
use people::People;
use room::Room;
use state::Online;

use super::Flow;
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;

/// The state of online play, as each of its screens holds it.
pub(super) type Handle = Rc<RefCell<Online>>;

/// Whether a lobby should offer to open a room.
pub(super) fn can_host(cabinet: &Cabinet) -> bool {
    cabinet.network.as_ref().is_some_and(|network| network.can_host())
}

/// Whether the menu should offer to enter a room.
pub(crate) fn can_join(cabinet: &Cabinet) -> bool {
    cabinet.network.as_ref().is_some_and(|network| {
        network.can_reach_any_server() || network.own_server().is_some()
    })
}

/// Opens a room for `choice` and its people. If there is no server for it, a
/// notice says why.
pub(crate) fn host(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    let (Some(network), Some(settings)) =
        (cabinet.network.clone(), choice.room_settings())
    else {
        return Flow::Stay;
    };
    let room_server = match network.room_server(&cabinet.texts) {
        Ok(room_server) => room_server,
        Err(reason) => {
            cabinet.notices.post(reason);
            return Flow::Stay;
        }
    };
    let people = People::of(choice.plan.clone());
    let (url, profile) = (room_server.url.clone(), profile(&people, cabinet));
    let client = Client::host(network.transport(), url, profile, settings);
    Flow::open(Room::new(Online::new(
        client,
        network,
        Some(room_server),
        people,
    )))
}

/// Like [`host`], with the sound of a choice in a menu.
pub(super) fn host_from_menu(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    cabinet.play_menu_sound("choose");
    host(choice, cabinet)
}

/// Enters the room of `link`, to play or as a spectator.
pub(crate) fn join(link: Link, is_spectator: bool, cabinet: &Cabinet) -> Flow {
    let Some(network) = cabinet.network.clone() else { return Flow::Stay };
    let mut people = People::of(None);
    people.is_spectator = is_spectator;
    // A spectator must not take the seat that an earlier run has left.
    let token = (!is_spectator).then(|| network.token(&link)).flatten();
    let profile = profile(&people, cabinet);
    let client = Client::join(network.transport(), link, profile, token);
    Flow::open(Room::new(Online::new(client, network, None, people)))
}

/// How this device introduces itself. Until the player chooses a name for
/// rooms, it is the last one that was entered in a Top 10.
fn profile(people: &People, cabinet: &Cabinet) -> Profile {
    let chosen = [&cabinet.online_name, &cabinet.options().online_name];
    let name = chosen.into_iter().flatten().next();
    Profile {
        name: name.unwrap_or(&cabinet.scores().last_name).clone(),
        people: people.wanting_to_play(),
    }
}
