//! The cards of an online room. Each shows a player's character and team, and
//! who he is, whether he is ready and how fast his connection is.

use laberinto_media::picture::{Sprite, palette};
use laberinto_net::protocol::{Member, Place};
use laberinto_views::assets::ART;
use laberinto_views::paint::{Group, Node, Painter, Pen};

use super::state::{Online, display_name};
use crate::catalogue::{Party, strength_name};
use crate::screens::joining::device_icon;
use crate::screens::widgets::{Card, Pose};

/// The longest round trips that earn three bars and two, in milliseconds.
const GOOD_ROUND_TRIPS: [u16; 2] = [90, 200];

/// The picture of how good the connection of `member` is.
pub(super) fn signal(member: &Member) -> &'static Sprite {
    let limits = GOOD_ROUND_TRIPS.iter();
    let extra = limits.filter(|&&limit| member.round_trip <= limit).count();
    let bars = if member.is_away { 0 } else { 1 + extra };
    ART.looped("online.signal", bars as u32)
}

/// Draws a card for each player of the room's next match. They can be tapped if
/// `chosen` is given, and then it says which is under the cursor, if any.
pub(in crate::screens) fn draw_cards(
    painter: &mut Painter,
    online: &Online,
    chosen: Option<Option<usize>>,
) {
    let (Some(choice), Some(party)) = (&online.choice, online.party()) else {
        return;
    };
    let places = &online.client.roster().places;
    Card::draw_row(painter, places.len(), choice.title, |painter, card| {
        let Place { owner, character, team } = places[card.player];
        let character = &party.cast[usize::from(character) % party.cast.len()];
        let member = owner.and_then(|id| online.client.roster().member(id));
        let is_active = member.is_some_and(|member| !member.is_away);
        let pose = if is_active { Pose::Walking } else { Pose::Standing };
        let is_chosen = chosen.map(|seat| seat == Some(card.player));
        card.draw(painter, (character, pose), is_chosen, |painter| {
            match member {
                Some(member) => painter.group(Group::Stack, |painter| {
                    draw_person(painter, &card, member, online, party)
                }),
                None => draw_bot(painter, &card, online),
            }
            if let Some(team) = team {
                card.draw_team(painter, party, team);
            }
        });
    });
}

/// Draws the strength of the bot of `card`.
fn draw_bot(painter: &mut Painter, card: &Card, online: &Online) {
    let Some((choice, settings)) =
        online.choice.as_ref().zip(online.client.settings())
    else {
        return;
    };
    let name = match choice.mode.journey {
        Some(_) => "journey.bot",
        None => strength_name(settings.strength_of(card.player)),
    };
    let icon = choice.title.art.still(device_icon(None));
    let words = painter.texts().get(name);
    card.draw_line(painter, 0, Some(icon), (Pen::SMALL, &words));
}

/// Draws who the person of `card` is, and how the `member` at his device is.
fn draw_person(
    painter: &mut Painter,
    card: &Card,
    member: &Member,
    online: &Online,
    party: &Party,
) {
    let (texts, roster) = (painter.texts(), online.client.roster());
    let person = roster.seats_of(member.id).filter(|&it| it < card.player);
    let person = person.count();
    let is_own = Some(member.id) == online.client.member();
    let ink = if is_own { palette::YELLOW } else { palette::WHITE };
    let name = display_name(member.id, &member.name, person, texts);
    card.draw_line(painter, 0, None, (Pen::SMALL.coloured(ink), &name));

    let devices = online.people.devices();
    match devices.get(person).filter(|_| is_own && devices.len() > 1) {
        Some(&device) => {
            card.draw_keys(painter, 1, (party.own_keys)(device)[0])
        }
        None => {
            let ping = texts.counted("online.ping", member.round_trip.into());
            let away = member.is_away.then(|| texts.get("online.is-away"));
            let words = away.unwrap_or(ping);
            card.draw_line(
                painter,
                1,
                Some(signal(member)),
                (Pen::SMALL, &words),
            );
        }
    }
    if member.is_ready {
        let (icon, words) =
            (ART.still("online.ready"), texts.get("online.is-ready"));
        let pen = Pen::SMALL.coloured(palette::LIME);
        card.draw_line(painter, 2, Some(icon), (pen, &words));
    } else if let Some(&device) = devices.get(person).filter(|_| is_own)
        // The touch controls have their names written on them.
        && !painter.context.keys.is_touch()
    {
        card.draw_keys(painter, 2, (party.own_keys)(device)[1]);
    }
    if person > 0 {
        return;
    }
    let area = card.area;
    if member.id == roster.host {
        let crown = ART.still("online.host");
        let node =
            Node::from(Group::Line).labelled(texts.get("online.is-host"));
        let x = area.right() - crown.width() - 5;
        painter.group(node, |painter| painter.sprite(crown, x, area.y + 8));
    }
    if let Some(emote) = online.feed.emote_of(member.id) {
        let centre = (area.centre().0 + 22, area.y + 52);
        painter.canvas.disc(centre, 13, palette::INK, 255);
        painter.canvas.disc(centre, 12, palette::WHITE, 255);
        painter.canvas.draw(emote, centre.0 - 8, centre.1 - 8);
    }
}
