//! What the screens of online play share: the client, the people at this
//! device, and the view of the match.

mod update;

use std::rc::Rc;

use laberinto_net::protocol::{
    Command, Member, MemberId, Name, Roster, Settings,
};
use laberinto_net::{Client, Ending, Link, Status};
use laberinto_rules::{Input, MAX_PLAYERS, TICKS_PER_SECOND};
use laberinto_views::Texts;

use super::feed::Feed;
use super::people::People;
use super::view::MatchView;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Party};
use crate::online::{Network, RoomServer, describe_ending};

/// After the picture has stood still for this many ticks, a line says why.
const STALL_TO_EXPLAIN: u32 = TICKS_PER_SECOND / 3;

/// This device's part in an online room.
pub(in crate::screens) struct Online {
    /// It is declared before `room_server`, so that it can say goodbye before a
    /// server in this program stops.
    pub(super) client: Client,
    network: Rc<dyn Network>,
    /// The server that this device has opened the room on, if it has.
    pub(super) room_server: Option<RoomServer>,
    pub(super) people: People,
    /// The next match, once the settings have arrived. It has a plan.
    pub(super) choice: Option<Choice>,
    /// The view of the running match, or else of the last one.
    pub(super) view: Option<MatchView>,
    pub(super) feed: Feed,
    /// What the people do in the next tick, by seat.
    pub(super) inputs: [Input; MAX_PLAYERS],
    /// The settings that `choice` was made from.
    settings: Option<Settings>,
    /// The roster as it was at the last tick.
    roster: Roster,
    /// The connection as it was at the last tick.
    status: Status,
    /// The number of the last match that was announced.
    announced: u32,
}

/// The name of the member `id`, who has chosen `name`, or that of the next
/// `person` at his device.
pub(super) fn display_name(
    id: MemberId,
    name: &Name,
    person: usize,
    texts: &Texts,
) -> String {
    let name = match name.as_str() {
        "" => texts.counted("online.guest", id.0),
        name => name.to_owned(),
    };
    if person == 0 {
        return name;
    }
    texts.with("online.another", &[("name", &name), ("number", &(person + 1))])
}

/// The name of `member`.
pub(super) fn name_of(member: &Member, texts: &Texts) -> String {
    display_name(member.id, &member.name, 0, texts)
}

impl Online {
    /// The state of a `client` that has not connected yet.
    pub(super) fn new(
        client: Client,
        network: Rc<dyn Network>,
        room_server: Option<RoomServer>,
        people: People,
    ) -> Self {
        Self {
            client,
            network,
            room_server,
            people,
            choice: None,
            view: None,
            feed: Feed::default(),
            inputs: Default::default(),
            settings: None,
            roster: Roster::default(),
            status: Status::Connecting,
            announced: 0,
        }
    }

    /// What the room's mode offers, once that is known.
    pub(super) fn party(&self) -> Option<&'static Party> {
        self.choice.as_ref()?.mode.any_party()
    }

    /// This device as the room sees it.
    pub(super) fn own_member(&self) -> Option<&Member> {
        self.client.roster().member(self.client.member()?)
    }

    /// Whether this device has said that it is ready.
    pub(super) fn is_ready(&self) -> bool {
        self.own_member().is_some_and(|member| member.is_ready)
    }

    /// The seats that this device has in the next match.
    pub(super) fn own_seats(&self) -> Vec<usize> {
        let seats = |id| self.client.roster().seats_of(id).collect();
        self.client.member().map(seats).unwrap_or_default()
    }

    /// The link that friends need.
    pub(super) fn link(&self) -> Option<Link> {
        let mut link = self.client.link()?;
        if let Some(room_server) = &self.room_server {
            link.server = room_server.public_url.clone();
        }
        Some(link)
    }

    /// Whether the room ends if this device leaves it.
    pub(super) fn has_server(&self) -> bool {
        self.room_server
            .as_ref()
            .is_some_and(|room_server| room_server.server.is_some())
    }

    /// Whether a match is running, and has begun to arrive.
    pub(super) fn is_playing(&self) -> bool {
        self.client.roster().is_playing
            && self.client.timeline().is_some_and(|it| !it.is_over())
            && self.view.is_some()
            && self.ending().is_none()
    }

    /// Why the client has given up, if it has.
    pub(super) fn ending(&self) -> Option<&Ending> {
        match self.client.status() {
            Status::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    /// The name of the text that says what is wrong with the connection.
    pub(super) fn warning(&self) -> Option<&'static str> {
        let timeline = self.client.timeline().filter(|_| self.is_playing());
        match timeline {
            _ if *self.client.status() == Status::Reconnecting => {
                Some("online.reconnecting")
            }
            Some(own) if own.has_jumped() => Some("online.catching-up"),
            Some(own) if own.stalled_for() > STALL_TO_EXPLAIN => {
                Some("online.waiting")
            }
            _ => None,
        }
    }

    /// Gives the room the settings of `choice`, as its host. If it cannot be
    /// played online, a notice says why.
    pub(in crate::screens) fn configure(
        &mut self,
        choice: &Choice,
        cabinet: &mut Cabinet,
    ) {
        let Some(settings) = choice.room_settings() else { return };
        if let Err(refusal) = self.client.configure(settings) {
            let ending = Ending::Refused(refusal);
            cabinet.notices.post(describe_ending(&ending, &cabinet.texts));
        }
    }

    /// Tells the room how many people want to play.
    pub(super) fn send_people(&mut self) {
        let people = self.people.wanting_to_play();
        self.client.command(Command::SetPeople(people));
    }

    /// Leaves the room for good.
    pub(super) fn leave(&mut self) {
        self.client.command(Command::Leave);
        self.network.leave_room();
    }

    /// Whether a replay of the last match has been saved.
    pub(super) fn has_replay(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.saved_tick > 0)
    }

    /// Saves the replay of the match, if it has gone on since the last time.
    pub(super) fn keep_replay(&mut self, cabinet: &mut Cabinet) {
        if let Some((view, timeline)) =
            self.view.as_mut().zip(self.client.timeline_mut())
            && timeline.confirmed().status().tick > view.saved_tick
            && let Some(replay) = timeline.replay()
        {
            view.saved_tick = timeline.confirmed().status().tick;
            cabinet.keep_replay(&view.choice, &replay);
        }
    }
}
