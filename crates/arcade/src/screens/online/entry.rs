//! The screen on which a name for online rooms is typed, or the link to one.

use laberinto_net::protocol::{Code, Command as RoomCommand};
use laberinto_net::{Link, LinkError};

use super::Handle;
use crate::cabinet::Cabinet;
use crate::online::describe_link_error;
use crate::saved::Name;
use crate::screens::Flow;
use crate::screens::text_entry::TextEntry;
use crate::screens::widgets::{Paste, TextField, TextKind};

/// The most bytes in a link, or in the message that holds it.
const MAX_LINK_BYTES: usize = 2000;

/// The link to a room, or its code.
const ADDRESS: TextKind = TextKind {
    signs: ":/?=&_[]%@",
    // The player sees the address before anything is sent to it.
    paste: Paste::Offered,
    filter: |text, character| {
        // A pasted message may have its link on a line of its own.
        let character = if character.is_whitespace() { ' ' } else { character };
        let is_allowed = character.is_ascii_graphic() || character == ' ';
        (is_allowed && text.len() < MAX_LINK_BYTES).then_some(character)
    },
};

/// The link to a room that is in `text`, which may be a whole message.
pub(crate) fn link_in(text: &str) -> Option<&str> {
    text.split_whitespace().find(|word| Link::parse(word).is_ok())
}

/// Asks for the link to a room, or on a page for its code, and then enters it.
pub(crate) fn ask_for_link(cabinet: &Cabinet) -> Flow {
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
        example: needs_link
            .then_some("online.join-example")
            .or(super::can_host(cabinet).then_some("online.how-to-host")),
        field: TextField::new(&ADDRESS, cabinet.typed_link.clone()),
        mistake: None,
        accept: Box::new(move |text, cabinet| {
            match read(link_in(text).unwrap_or(text)) {
                Ok(link) => {
                    cabinet.typed_link = text.to_owned();
                    Ok(super::join(link, false, cabinet).after_dialogue())
                }
                Err(error) => Err(describe_link_error(error, &cabinet.texts)),
            }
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
        field: TextField::for_name(old.unwrap_or_default()),
        mistake: None,
        accept: Box::new(move |typed, cabinet| {
            let name = Name::from(typed.to_owned());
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
