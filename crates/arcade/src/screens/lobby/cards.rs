//! The lobby's row of cards. Each shows a player's character, his team, and
//! his device or his strength as a bot.

use laberinto_media::picture::palette;
use laberinto_views::keys::Device;
use laberinto_views::paint::{Painter, Pen};

use super::{Item, Lobby, Page};
use crate::catalogue::strength_name;
use crate::input::TOUCH_PAD;
use crate::screens::joining::device_icon;
use crate::screens::widgets::{Card, Pose};

impl Lobby {
    /// Draws a card for each player of the plan.
    pub(super) fn draw_cards(&self, painter: &mut Painter) {
        let title = self.choice.title;
        Card::draw_row(painter, self.plan.players, title, |painter, card| {
            self.draw_card(painter, &card)
        });
    }

    /// Draws one `card`.
    fn draw_card(&self, painter: &mut Painter, card: &Card) {
        let (party, player) = (self.plan.party, card.player);
        let character = &party.cast[self.plan.members[player].character];
        if player >= self.players {
            let pen = Pen::SMALL.coloured(palette::STEEL);
            let words = painter.texts().get("lobby.out");
            let look = (character, Pose::LeftOut);
            return card.draw(painter, look, None, |painter| {
                card.draw_line(painter, 0, None, (pen, &words))
            });
        }
        let is_chosen = self.page == Page::Player(player)
            || self.list.current() == Item::Card(player);
        let device = self.plan.people.get(player).copied();
        let pose = device.map_or(Pose::Standing, |_| Pose::Walking);
        card.draw(painter, (character, pose), Some(is_chosen), |painter| {
            self.draw_player(painter, card);
            if let Some(&team) = self.plan.teams_of(self.players).get(player) {
                card.draw_team(painter, party, team);
            }
            // The touch controls have their names written on them.
            if let Some(device) =
                device.filter(|&own| own != Device::Pad(TOUCH_PAD))
            {
                for (line, hint) in (1..).zip((party.own_keys)(device)) {
                    card.draw_keys(painter, line, hint);
                }
            }
        });
    }

    /// Draws who the player of `card` is, with the icon of his device.
    fn draw_player(&self, painter: &mut Painter, card: &Card) {
        let (texts, player) = (painter.texts(), card.player);
        let name =
            if card.is_wide() { "lobby.person" } else { "lobby.person-short" };
        let person = texts.counted(name, player as u32 + 1);
        let strength = strength_name(self.plan.members[player].strength);
        let device = self.plan.people.get(player).copied();
        let words = device.map_or_else(|| texts.get(strength), |_| person);
        let icon = self.choice.title.art.still(device_icon(device));
        let pen = Pen::SMALL.coloured(palette::WHITE);
        card.draw_line(painter, 0, Some(icon), (pen, &words));
    }
}
