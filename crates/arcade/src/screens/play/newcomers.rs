//! Lets people join a journey between two stages, while the results or the next
//! stage's card are shown.

use laberinto_media::picture::{Rect, palette};
use laberinto_play::Seat;
use laberinto_rules::PauseKind;
use laberinto_views::keys::{Device, PadButton, Prompt};
use laberinto_views::paint::{Group, Hint, Painter, Pen, Region, SCREEN};

use super::Play;
use crate::cabinet::Cabinet;
use crate::catalogue::{Lineup, Party};
use crate::input::{Control, TOUCH_PAD};
use crate::screens::joining::{self, SHARE};

/// The strip of a card in which the hints are.
const STRIP: Rect = Rect { y: SCREEN.height - 16, height: 16, ..SCREEN };
/// The gap between the greeting and the hints.
const GAP: i32 = 12;

/// Somebody who has joined since the last step, and so can still drop out.
pub(super) struct Newcomer {
    /// The keyboard or the pad that he pressed.
    device: Device,
    /// Who had the seats before that.
    lineup: Lineup,
    /// Whether a seat was added for him. If not, he took a bot's.
    has_new_seat: bool,
}

impl Play {
    /// The party that people can join at this moment, if they can.
    fn open_party(&self) -> Option<&'static Party> {
        use PauseKind::{Ready, Scoreboard};
        let (journey, session) =
            (self.choice.mode.journey?, &self.game.session);
        let is_between = matches!(session.pause()?.kind, Ready | Scoreboard);
        (is_between && !session.has_ended()).then_some(journey.party)
    }

    /// Whether `control` is the keyboard's key for joining, and works now.
    pub(super) fn is_share_key(&self, control: Control) -> bool {
        control == Control::Key(SHARE) && self.open_party().is_some()
    }

    /// The lineup, with the device that a lone player is using in place of any.
    fn exact_lineup(&self) -> Lineup {
        let mut lineup = self.choice.lineup.clone();
        if lineup.people == [Device::Any] {
            lineup.people = vec![self.own_device];
        }
        lineup
    }

    /// Adds or removes a person, if `control` asks for that and the game is
    /// between two stages. Returns whether it did ask.
    pub(super) fn join_or_leave(
        &mut self,
        control: Control,
        cabinet: &Cabinet,
    ) -> bool {
        let (device, party) = (control.device(), self.open_party());
        let is_lost = cabinet.controls.is_unplugged(self.own_device);
        if (party.is_none() || is_lost)
            && !matches!(control, Control::Pointer(_))
        {
            self.own_device = device;
        }
        if party.is_none() || device == Device::Pad(TOUCH_PAD) {
            return false;
        }
        let lineup = self.exact_lineup();
        let is_last =
            self.newcomers.last().is_some_and(|last| last.device == device);
        match control {
            Control::Key(SHARE) | Control::Button(_, PadButton::East)
                if is_last =>
            {
                self.drop_newcomer(cabinet)
            }
            Control::Key(SHARE) if lineup.has(Device::SecondHalf) => {}
            Control::Key(SHARE) => self.add_newcomer(device, cabinet),
            Control::Button(_, PadButton::South) if !lineup.has(device) => {
                self.add_newcomer(device, cabinet)
            }
            _ => return false,
        }
        true
    }

    /// Gives a new seat to the person with `device`, or if there is no room for
    /// one, the seat of a bot.
    fn add_newcomer(&mut self, device: Device, cabinet: &Cabinet) {
        let mut lineup = self.exact_lineup();
        let session = &mut self.game.session;
        let of_bot = session.seats().iter().rposition(|own| !own.is_person());
        let new_seat = session.add_seat(Seat::Local);
        let Some(seat) = new_seat.or(of_bot) else { return };
        lineup.add(device, seat, session.seats().len());
        self.newcomers.push(Newcomer {
            device,
            lineup: std::mem::replace(&mut self.choice.lineup, lineup),
            has_new_seat: new_seat.is_some(),
        });
        self.follow_lineup();
        joining::announce(self.choice.title, true, cabinet);
    }

    /// Undoes the last join.
    fn drop_newcomer(&mut self, cabinet: &Cabinet) {
        let Some(newcomer) = self.newcomers.pop() else { return };
        if newcomer.has_new_seat {
            self.game.session.remove_waiting_seat();
        }
        self.choice.lineup = newcomer.lineup;
        self.follow_lineup();
        joining::announce(self.choice.title, false, cabinet);
    }

    /// Seats the lineup in the game, and makes the choice count its players, so
    /// that a restart and the Top 10 know of those who have joined.
    pub(super) fn follow_lineup(&mut self) {
        self.game.seat(&self.choice.lineup);
        if self.choice.mode.journey.is_some() {
            self.choice.setup.players = Some(self.game.players().len());
        }
    }

    /// The keys of whoever has just joined, and then those by which more people
    /// can join `party`.
    fn joining_hints(&self, party: &Party, painter: &Painter) -> Vec<Hint> {
        let is_touch = painter.context.keys.is_touch();
        let pause = self.game.session.pause().map(|pause| pause.kind);
        let is_on_results = pause == Some(PauseKind::Scoreboard);
        let (lineup, mut hints) = (self.exact_lineup(), Vec::new());
        match self.newcomers.last().map(|newcomer| newcomer.device) {
            Some(Device::Keyboard) => {
                if lineup.has(Device::SecondHalf) {
                    // The first person's keys have changed too.
                    let [_, Hint(bomb, _)] =
                        (party.own_keys)(Device::FirstHalf);
                    hints.push(Hint(bomb, "journey.first-bomb"));
                    hints.extend(party.second_keys());
                } else {
                    hints.extend((party.own_keys)(Device::Keyboard));
                }
                hints.push(Hint(Prompt::Key(SHARE), "lobby.drop-out"));
            }
            Some(_) => {
                hints.push(Hint(
                    Prompt::Button(PadButton::East),
                    "lobby.drop-out",
                ));
            }
            // The strip covers the same hint of the results.
            None if is_on_results && !painter.is_described() => {
                hints.push(Hint(Prompt::CONFIRM, "hint-continue"));
            }
            None => {}
        }
        if lineup.people.len() < party.cast.len() {
            let has_hint = hints.iter().any(|own| own.0 == Prompt::Key(SHARE));
            if !lineup.has(Device::SecondHalf) && !has_hint && !is_touch {
                let is_in_use = lineup.has(Device::Keyboard);
                hints.push(joining::keyboard_invitation(is_in_use));
            }
            hints.push(joining::PAD_INVITATION);
        }
        hints
    }

    /// Says how to join, and greets whoever has just done so.
    pub(super) fn draw_joining(&self, painter: &mut Painter) {
        let Some(party) = self.open_party() else { return };
        let mut hints = self.joining_hints(party, painter);
        let people = self.choice.lineup.people.len() as u32;
        let greeting = (!self.newcomers.is_empty())
            .then(|| painter.texts().counted("journey.joined", people));
        let pen = Pen::SMALL.coloured(palette::LIME);
        let indent =
            greeting.as_ref().map_or(0, |own| pen.font().width(own) + GAP);
        while indent + painter.hints_width(&hints) > STRIP.width - 8 {
            hints.pop();
        }
        if painter.usable(&hints).is_empty() {
            return;
        }
        let line = STRIP.centred(indent + painter.hints_width(&hints), 13);
        let draw = |painter: &mut Painter| {
            if let Some(greeting) = &greeting {
                painter.write(pen, greeting, line.x, line.y);
            }
            painter.describe_keys(|own| {
                own.hints(&hints, line.x + indent, line.y)
            });
        };
        painter.document_or_canvas(|painter| {
            painter.blank(STRIP);
            painter.region(Region::Card, |own| own.group(Group::Hints, draw));
        });
    }
}
