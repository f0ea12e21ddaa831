//! Lays out an online room, and says which keys work in it.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_views::Texts;
use laberinto_views::assets::ART;
use laberinto_views::keys::{Command, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Painter, Pen, SCREEN};

use super::{COPY_BUTTON, COPY_KEY, Item, Page, Room, rows};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Plan};
use crate::online::describe_ending;
use crate::screens::joining;
use crate::screens::online::state::name_of;
use crate::screens::online::{Online, draw_cards};

/// The panel under the cards.
const PANEL: Rect = Rect::new(8, 171, 624, 166);
/// The area of the list, at the left of the panel.
const ROWS: Rect = Rect::new(14, 178, 226, 133);
/// The picture of the arena, beside the list.
pub(super) const PREVIEW: Rect = Rect::new(246, 177, 136, 104);
/// The name of the arena and the rules, beside that picture.
const SUMMARY: Rect = Rect::new(387, 177, 100, 104);
/// The room's code, under the rules.
const CODE: Rect = Rect::new(387, 251, 100, 30);
/// The lines that say what has happened, or what the room is waiting for.
const STATUS: Rect = Rect::new(247, 285, 234, 28);
/// The room that the icon takes, at the left of those lines.
const ICON_WIDTH: i32 = 19;
/// The QR code, at the right of the panel.
const QR_CODE: Rect = Rect::new(490, 177, 136, 136);
/// The line with the link, along the bottom of the panel.
const LINK: Rect = Rect::new(16, 318, 608, 13);
/// If more members are awaited, they are counted instead of named.
const MAX_AWAITED_NAMES: usize = 3;

impl Room {
    /// Draws the whole screen.
    pub(super) fn paint(&self, painter: &mut Painter, cabinet: &Cabinet) {
        let (online, texts) = (self.online.borrow(), painter.texts());
        let inside =
            self.choice.as_ref().filter(|_| self.page != Page::Outside);
        let Some((choice, party)) = inside.zip(online.party()) else {
            return self.draw_outside(painter, &online);
        };
        painter.canvas.draw(choice.title.art.still(party.backdrop), 0, 0);
        let heading = choice.title.part(choice.mode.name());
        painter.say(Pen::BANNER, &heading, SCREEN.centre().0, -3);
        painter.panel(PANEL, palette::LILAC);
        let chosen = match (self.page, self.list.current()) {
            (Page::Player(seat), _) | (_, Item::Card(seat)) => Some(seat),
            _ => None,
        };
        painter.group(Group::Aside, |painter| {
            painter.describe_keys(|it| draw_cards(it, &online, Some(chosen)));
        });
        self.draw_status(painter, &online);
        // On a phone, a host must find the invitation without scrolling.
        let is_inviting = self.page == Page::Main && online.client.is_host();
        if is_inviting {
            painter.group(Group::Card, |it| self.draw_invitation(it, &online));
        }
        let row = |item| rows::row(item, &online, texts);
        if self.page == Page::People {
            self.list.draw_scrolling(painter, ROWS, row);
        } else {
            self.list.draw(painter, ROWS, row);
        }
        if !is_inviting {
            painter.group(Group::Card, |it| self.draw_invitation(it, &online));
        }
        self.preview.draw(painter, choice);
        draw_summary(painter, choice);
        self.draw_hints(painter, &online, cabinet);
    }

    /// Draws the panel that says that it is connecting, or why it is not.
    fn draw_outside(&self, painter: &mut Painter, online: &Online) {
        let texts = painter.texts();
        let ending = online.ending();
        let mut text =
            ending.map(|it| describe_ending(it, texts)).unwrap_or_default();
        if online.has_replay() {
            text = format!("{text} {}", texts.get("online.replay-kept"));
        }
        let pen = Pen::SMALL.centred().coloured(palette::WHITE);
        let lines = pen.wrap(&text, 340, 8);
        let text_height = lines.len() as i32 * pen.font().height();
        let panel = SCREEN.centred(370, self.list.height() + text_height + 56);
        painter.canvas.draw(ART.still("backdrop"), 0, 0);
        let (heading, rim) = match ending {
            Some(_) => ("online.over", palette::ORANGE),
            None => ("online.connecting", palette::LILAC),
        };
        painter.panel(panel, rim);
        painter.say(Pen::HEADING, heading, panel.centre().0, panel.y + 10);
        let body = panel.inset(14).moved(0, 22);
        if !text.is_empty() {
            painter.write_lines(pen, &text, &lines, body);
        }
        let area = body.moved(0, text_height + 8);
        self.list.draw(painter, area, |item| rows::row(item, online, texts));
        painter.hint_bar(match self.list.has_choice() {
            true => &[Hint::CHOOSE, Hint::ACCEPT, Hint::BACK],
            // The only row is Back, and a finger needs one button for that.
            false if painter.context.keys.is_touch() => &[Hint::BACK],
            false => &[Hint::ACCEPT, Hint::BACK],
        });
    }

    /// Says whom the chosen row removes, or what has just happened, or else
    /// what the next match is waiting for.
    fn draw_status(&self, painter: &mut Painter, online: &Online) {
        let texts = painter.texts();
        let (icon, text, ink) = match (online.warning(), online.feed.newest()) {
            (Some(name), _) => {
                (ART.still("online.away"), texts.get(name), palette::ORANGE)
            }
            _ if let Item::Remove(id) = self.list.current()
                && let Some(member) = online.client.roster().member(id) =>
            {
                let name = name_of(member, texts);
                let text =
                    texts.with("online.remove-about", &[("name", &name)]);
                (ART.still("online.lock"), text, palette::GOLD)
            }
            (_, Some((icon, text))) => (icon, text.to_owned(), palette::WHITE),
            _ => {
                (ART.still("online.globe"), status(online, texts), palette::SKY)
            }
        };
        let pen = Pen::SMALL.coloured(ink);
        let lines = pen.wrap(&text, STATUS.width - ICON_WIDTH, 2);
        let height = lines.len() as i32 * pen.font().height();
        let area = STATUS.centred(STATUS.width, height).moved(ICON_WIDTH, 0);
        painter.group(Group::Line, |painter| {
            let centre = (STATUS.x + 8, STATUS.centre().1);
            painter.sprite_centred(icon, centre, Style::PLAIN);
            painter.write_lines(pen, &text, &lines, area);
        });
    }

    /// Draws the link and its QR code, or says why friends cannot use them.
    fn draw_invitation(&self, painter: &mut Painter, online: &Online) {
        let Some(invitation) = &self.invitation else { return };
        painter.group(Group::Stack, |painter| {
            invitation.draw_code(painter, CODE);
            invitation.draw_link(painter, LINK);
        });
        let is_locked = online.client.roster().is_locked;
        let warning = online
            .room_server
            .as_ref()
            .and_then(|room_server| room_server.warning);
        let Some(warning) = is_locked.then_some("online.locked").or(warning)
        else {
            return invitation.draw_qr_code(painter, QR_CODE);
        };
        let icon = ART.still(if is_locked { "online.lock" } else { "warning" });
        let (text, pen) = (painter.texts().get(warning), Pen::SMALL.centred());
        let lines = pen.wrap(&text, QR_CODE.width - 8, 9);
        let height =
            icon.height() + 3 + lines.len() as i32 * pen.font().height();
        let area = QR_CODE.centred(QR_CODE.width, height);
        painter.canvas.fill_rounded(QR_CODE, 4, palette::INK);
        painter.canvas.draw(icon, area.centre().0 - icon.width() / 2, area.y);
        let words = area.moved(0, icon.height() + 3);
        painter.write_lines(pen.coloured(palette::GOLD), &text, &lines, words);
    }

    /// Draws the keys that work here, and how somebody else can join in.
    fn draw_hints(
        &self,
        painter: &mut Painter,
        online: &Online,
        cabinet: &Cabinet,
    ) {
        let device = cabinet.controls.last_device();
        let item = self.list.current();
        let mut hints = match item {
            _ if !self.list.has_choice() => Vec::new(),
            Item::Card(_) => vec![Hint(Prompt::ARROWS, "hint-choose")],
            _ => vec![Hint::CHOOSE],
        };
        let mut back = Hint::BACK;
        let plan = self.plan_for_hints(online, cabinet);
        let is_outsider = plan.as_ref().is_some_and(|plan| !plan.has(device));
        hints.push(match item {
            _ if is_outsider => Hint(Prompt::CONFIRM, "lobby.join"),
            Item::Character(_) | Item::Team(_) | Item::Role | Item::Lock => {
                Hint(Prompt::LEFT_RIGHT, "options.change")
            }
            _ => Hint::ACCEPT,
        });
        if let Some(plan) = &plan {
            joining::draw_invitations(painter, plan);
            back = joining::back_hint(plan, device);
        }
        if self.list.contains(Item::Ready) {
            // It is the first row, which a phone must always have in view.
            let tap = Tap::Choice(0, Some(Command::Confirm));
            painter.bar_button(tap, rows::ready_text(online));
        }
        let copy = Prompt::Fixed(&[COPY_KEY], &[COPY_BUTTON]);
        hints.extend(self.link().map(|_| Hint(copy, "sharing.copy-link")));
        hints.extend([Hint::MANUAL, back]);
        painter.hint_bar(&hints);
        if let Some(plan) = &plan {
            joining::offer_seat_to_finger(painter, plan, device);
        }
    }

    /// The devices of the people here, if others may join them now. Until
    /// somebody presses something, the one person has the last device.
    fn plan_for_hints(
        &self,
        online: &Online,
        cabinet: &Cabinet,
    ) -> Option<Plan> {
        if self.page != Page::Main || online.people.is_spectator {
            return None;
        }
        let lone = || {
            Some(Plan::alone(online.party()?, cabinet.controls.last_device()))
        };
        online.people.plan.clone().or_else(lone)
    }
}

/// A sentence that says what the next match is waiting for.
fn status(online: &Online, texts: &Texts) -> String {
    let (client, roster) = (&online.client, online.client.roster());
    let others = roster.awaited().filter(|it| Some(it.id) != client.member());
    let names = Vec::from_iter(others.map(|member| name_of(member, texts)));
    let listed = match names.len() {
        ..=MAX_AWAITED_NAMES => names.join(", "),
        count => texts.counted("online.many", count as u32),
    };
    let has_no_place = online.own_seats().is_empty();
    texts.with(
        match client.is_host() {
            true if roster.members.len() == 1 => "online.alone",
            true if names.is_empty() => "online.all-ready",
            false if has_no_place && !online.people.is_spectator => {
                "online.no-place"
            }
            false if !has_no_place && !online.is_ready() => "online.say-ready",
            _ if names.is_empty() => "online.waiting",
            _ => "online.awaited",
        },
        &[
            ("names", &listed),
            ("most", &online.party().map_or(0, |it| it.cast.len())),
        ],
    )
}

/// Writes the name of the arena of `choice`, and the value of each rule.
fn draw_summary(painter: &mut Painter, choice: &Choice) {
    let (texts, Some(plan)) = (painter.texts(), &choice.plan) else { return };
    let (party, setup) = (plan.party, &choice.setup);
    let arena = match (party.arena)(setup.stage) {
        _ if plan.is_random => Some(texts.get("lobby.random")),
        name => match &setup.level {
            Some(level) => level.name().map(str::to_owned),
            None => name.map(|it| texts.get(&it)),
        },
    };
    let defaults = (party.defaults)(setup);
    let rules = party.rules.iter().map(|it| (it, plan.value(it, &defaults)));
    let journey = choice.mode.journey;
    let difficulty =
        journey.map(|it| (&it.difficulty, it.difficulty_in(&plan.options)));
    painter.group(Group::Stack, |painter| {
        let (pen, name) = (
            Pen::SMALL.coloured(palette::YELLOW),
            arena.unwrap_or_else(|| texts.get("online.own-level")),
        );
        let lines = pen.wrap(&name, SUMMARY.width, 1);
        let mut y = painter.write_lines(pen, &name, &lines, SUMMARY) + 3;
        for (rule, value) in rules.chain(difficulty) {
            let value = (rule.describe)(value, texts);
            let line = format!("{}: {value}", texts.get(rule.text));
            y = painter.paragraph(Pen::SMALL, &line, Rect { y, ..SUMMARY });
        }
    });
}
