//! The pages of an online room, and their rows.

use laberinto_net::protocol::{Emote, Member, MemberId, Refusal};
use laberinto_net::{Ending, Status};
use laberinto_views::Texts;
use laberinto_views::paint::Pen;

use crate::screens::online::Online;
use crate::screens::online::feed::emote_name;
use crate::screens::online::state::name_of;
use crate::screens::widgets::{List, Row};

/// How many pixels a name may take beside its label.
const MAX_NAME_WIDTH: i32 = 124;

/// A set of rows that are shown together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    /// The device has not been let in yet, or has lost the room.
    Outside,
    /// What every member needs.
    Main,
    /// The emotes.
    Emotes,
    /// The player in this seat.
    Player(usize),
    /// Every member, and who may come in.
    People,
    /// One member, whom the host may remove.
    Member(MemberId),
}

/// Something that the cursor can be on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    /// Sets or clears the ready mark. For a host who has it, starts the match.
    Ready,
    /// The character of the player in this seat.
    Character(usize),
    /// The team of the player in this seat.
    Team(usize),
    /// The name of this device.
    Name,
    /// Opens the settings of the match.
    Settings,
    /// Opens this page.
    Open(Page),
    /// Opens the page of the player in this seat.
    Card(usize),
    /// Shows this emote.
    Emote(Emote),
    /// Whether this device plays or watches.
    Role,
    /// Whether the room is locked.
    Lock,
    /// Removes this member.
    Remove(MemberId),
    /// Tries to connect again.
    Retry,
    /// Shows the replay of the last match.
    Watch,
    /// Leaves the room.
    Leave,
}

impl Page {
    /// This page with its list, or else the nearest page that has any rows.
    pub(super) fn items(self, online: &Online) -> (Self, List<Item>) {
        let (client, roster) = (&online.client, online.client.roster());
        let is_inside = online.choice.is_some()
            && matches!(
                client.status(),
                Status::Connected | Status::Reconnecting
            );
        if !is_inside {
            let retry = online.ending().is_some_and(is_worth_retrying);
            let watch = online.has_replay().then_some(Item::Watch);
            let rows = retry.then_some(Item::Retry).into_iter().chain(watch);
            return (
                Self::Outside,
                List::new(rows.chain([Item::Leave]).collect()),
            );
        }
        let can_remove = |id: &MemberId| {
            client.is_host()
                && *id != roster.host
                && roster.member(*id).is_some()
        };
        let mut rows = Vec::new();
        match self {
            Self::Outside | Self::Main => {
                return (Self::Main, main_items(online));
            }
            Self::Emotes => rows.extend(Emote::ALL.map(Item::Emote)),
            Self::Player(seat) => {
                if client.is_host() || online.own_seats().contains(&seat) {
                    rows.extend(player_items(seat, online));
                }
                let owner = roster.places.get(seat).and_then(|it| it.owner);
                rows.extend(owner.filter(can_remove).map(Item::Remove));
            }
            Self::People => {
                rows.push(Item::Role);
                rows.extend(client.is_host().then_some(Item::Lock));
                let open = |it: &Member| Item::Open(Self::Member(it.id));
                rows.extend(roster.members.iter().map(open));
            }
            Self::Member(id) if can_remove(&id) => rows.push(Item::Remove(id)),
            Self::Member(_) => return Self::People.items(online),
        }
        if rows.is_empty() {
            return Self::Main.items(online);
        }
        (self, List::new(rows))
    }
}

/// Whether the room may still be there after this `ending`.
fn is_worth_retrying(ending: &Ending) -> bool {
    use Refusal::{AddressLimit, Locked, Replaced, RoomFull, TooManyTries};
    matches!(
        ending,
        Ending::Lost
            | Ending::Unreachable(_)
            | Ending::Refused(
                AddressLimit | Locked | Replaced | RoomFull | TooManyTries
            )
    )
}

/// The list of the main page. Its strip has the cards that can be changed.
fn main_items(online: &Online) -> List<Item> {
    let (is_host, own) = (online.client.is_host(), online.own_seats());
    let mut rows = Vec::new();
    rows.extend((is_host || !own.is_empty()).then_some(Item::Ready));
    rows.extend(
        own.first().into_iter().flat_map(|&it| player_items(it, online)),
    );
    rows.extend([Item::Name, Item::Open(Page::Emotes)]);
    rows.extend(is_host.then_some(Item::Settings));
    rows.push(Item::Open(Page::People));
    let seats = 0..online.client.roster().places.len();
    let cards = seats.filter(|seat| is_host || own.contains(seat));
    List::new(rows).with_strip(&Vec::from_iter(cards.map(Item::Card)))
}

/// The rows that change the player in `seat`.
fn player_items(seat: usize, online: &Online) -> impl Iterator<Item = Item> {
    let place = online.client.roster().places.get(seat);
    let team = place.and_then(|place| place.team).map(|_| Item::Team(seat));
    place.map(|_| Item::Character(seat)).into_iter().chain(team)
}

/// The name of the text on the row that sets the ready mark.
pub(super) fn ready_text(online: &Online) -> &'static str {
    match (online.client.is_host(), online.is_ready()) {
        (true, false) => "online.start",
        (true, true) => "online.start-now",
        (false, false) => "online.ready",
        (false, true) => "online.not-ready",
    }
}

/// The row that shows `item`.
pub(super) fn row(item: Item, online: &Online, texts: &Texts) -> Row {
    let (roster, label) =
        (online.client.roster(), |it| Row::new(texts.get(it)));
    let setting = |name, value| label(name).with_arrows(&texts.get(value));
    let place = |seat: usize| roster.places.get(seat).zip(online.party());
    match item {
        Item::Ready => {
            label(ready_text(online)).left_aligned().also_in_bar(true)
        }
        Item::Character(seat) => {
            let character = place(seat).map(|(place, party)| {
                party.cast[usize::from(place.character) % party.cast.len()].name
            });
            setting("lobby.character", character.unwrap_or("lobby.player"))
        }
        Item::Team(seat) => {
            let team = place(seat).and_then(|(place, party)| {
                Some((party.team)(place.team?).name)
            });
            setting("lobby.team", team.unwrap_or("lobby.no-team"))
        }
        Item::Name => {
            let name = online.own_member().map(|own| name_of(own, texts));
            let name =
                Pen::LARGE.fit(&name.unwrap_or_default(), MAX_NAME_WIDTH);
            label("online.name").with_value(name)
        }
        Item::Settings => label("online.settings").left_aligned(),
        Item::Open(Page::Member(id)) => member_row(id, online, texts),
        Item::Open(Page::Emotes) => label("online.emotes").left_aligned(),
        Item::Open(_) | Item::Card(_) => {
            let watches =
                |it: &&Member| roster.seats_of(it.id).next().is_none();
            match roster.members.iter().filter(watches).count() as u32 {
                0 => label("online.people").left_aligned(),
                count => label("online.people")
                    .with_note(texts.counted("online.spectators", count)),
            }
        }
        Item::Emote(emote) => {
            let before = Emote::ALL.iter().take_while(|&&own| own != emote);
            label(emote_name(emote)).with_note((before.count() + 1).to_string())
        }
        Item::Role if online.people.is_spectator => {
            setting("online.role", "online.watching")
        }
        Item::Role => setting("online.role", "online.playing"),
        Item::Lock if roster.is_locked => {
            setting("online.door", "online.closed")
        }
        Item::Lock => setting("online.door", "online.open"),
        Item::Remove(_) => label("online.remove").left_aligned(),
        Item::Retry => label("online.retry"),
        Item::Watch => label("online.watch"),
        Item::Leave => label("hint-back").also_in_bar(true),
    }
}

/// The row of the member `id`, with what he does or how fast his connection is.
fn member_row(id: MemberId, online: &Online, texts: &Texts) -> Row {
    let roster = online.client.roster();
    let Some(member) = roster.member(id) else {
        return Row::new(String::new());
    };
    let note = if member.is_away {
        texts.get("online.is-away")
    } else if roster.seats_of(id).next().is_none() {
        texts.get("online.spectator")
    } else {
        texts.counted("online.ping", member.round_trip.into())
    };
    Row::new(name_of(member, texts)).with_note(note)
}
