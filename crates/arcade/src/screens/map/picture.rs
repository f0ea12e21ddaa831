//! Lays out the map: its heading, the team, the stops and the panel below.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::Texts;
use laberinto_views::bomberman::scenes::map::MapState;
use laberinto_views::keys::{Command, Device, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Node, Painter, Pen, SCREEN};
use laberinto_views::scene::{Character, Progress, clock_face};

use super::{Item, Map, STOPS_TAP};
use crate::cabinet::Cabinet;
use crate::catalogue::Medals;
use crate::input::TOUCH_PAD;
use crate::screens::joining::{self, device_icon};
use crate::screens::saved_game;
use crate::screens::widgets::Row;

/// The panel under the map.
const PANEL: Rect = Rect::new(4, 292, 632, 47);
/// The row of the stage, at the left of the panel.
const STAGE_ROW: Rect = Rect::new(8, 296, 386, 19);
/// The line under that row, with the stage's goal, par time and medals.
const BRIEFING: Rect = Rect::new(10, 317, 378, 16);
/// The other two rows, at the right. The list begins one row above the panel,
/// because its first row is drawn elsewhere.
const SETTINGS: Rect = Rect::new(402, 277, 230, 0);
/// The button that opens an online room, over those rows.
const ONLINE_BUTTON: Rect = Rect::new(514, 271, 120, 18);
/// The button that continues a saved game, over the row of the stage.
const CONTINUE_BUTTON: Rect = Rect::new(6, 271, 320, 18);
/// The label of one player, under the heading.
const LABEL: Rect = Rect::new(0, 29, 154, 17);
/// The distance from one medal to the next.
const MEDAL_PITCH: i32 = 18;
/// How many ticks pass between two pictures of a map on which nobody walks.
const STILL_PERIOD: u32 = 6;
/// The same in a document, where each picture is more expensive.
const DOCUMENT_PERIOD: u32 = 20;
/// The keys that work while it changes the settings of an online room.
const ROOM_HINTS: &[Hint] = &[
    Hint::CHOOSE,
    Hint(Prompt::LEFT_RIGHT, "options.change"),
    Hint(Prompt::CONFIRM, "lobby.done"),
    Hint::MANUAL,
    Hint::SCORES,
    Hint::BACK,
];

impl Map {
    /// Draws the whole screen.
    pub(super) fn paint(&self, painter: &mut Painter, cabinet: &Cabinet) {
        let (texts, device) = (painter.texts(), cabinet.controls.last_device());
        let Progress { reached, medals } =
            cabinet.progress_on_map(&self.choice);
        self.draw_worlds(painter, &medals, reached);
        self.record_stops(painter, &medals);
        self.draw_heading(painter, &medals);
        painter.panel(PANEL, palette::LILAC);
        let divider = Rect::new(STAGE_ROW.right() + 3, PANEL.y + 7, 1, 32);
        painter.canvas.fill(divider, palette::DUSK);
        let row = |item| self.row(item, texts);
        self.list.draw_part(painter, STAGE_ROW, 0..1, row);
        self.draw_briefing(painter, medals[self.stage() as usize - 1]);
        self.list.draw_part(painter, SETTINGS, 1..3, row);
        if self.room.is_some() {
            self.offer_stops(painter);
            painter.bar_button(Tap::Command(Command::Confirm), "lobby.done");
            return painter.hint_bar(ROOM_HINTS);
        }
        if let Some(game) = saved_game::newest(&self.choice, cabinet) {
            let item = (&self.list, Item::Continue);
            saved_game::draw_button(painter, item, game, CONTINUE_BUTTON);
        }
        let words = texts.get("online.play");
        self.list.draw_as_button(painter, Item::Online, ONLINE_BUTTON, &words);
        painter.describe_keys(|painter| self.draw_team(painter));
        self.offer_stops(painter);
        joining::draw_invitations(painter, &self.plan);
        painter.bar_button(Tap::Command(Command::Confirm), "lobby.start");
        painter.hint_bar(&self.hints(device));
        joining::offer_seat_to_finger(painter, &self.plan, device);
    }

    /// The character of `player`.
    fn character(&self, player: usize) -> &'static Character {
        &self.plan.party.cast[self.plan.members[player].character]
    }

    /// Draws the worlds, with their `medals` and with the team on the road.
    fn draw_worlds(
        &self,
        painter: &mut Painter,
        medals: &[Medals],
        reached: u32,
    ) {
        let period = match (painter.is_described(), self.token.percent) {
            (true, _) => DOCUMENT_PERIOD,
            (false, ..100) => 1,
            (false, _) => STILL_PERIOD,
        };
        let players = 0..self.plan.players;
        let state = MapState {
            reached: reached.max(1),
            medals,
            token: self.token,
            cast: &Vec::from_iter(players.map(|own| self.character(own))),
            clock: painter.beat(period) * period,
        };
        (self.journey.draw_map)(painter, &state);
        painter.group(Group::Aside, |painter| {
            painter.snapshot(self.journey.map_area, "journey.map")
        });
    }

    /// Draws how many of the `medals` are won, between the invitations. It also
    /// says if the game will be a practice game.
    fn draw_heading(&self, painter: &mut Painter, medals: &[Medals]) {
        let all = medals.as_flattened();
        let won = all.iter().filter(|&&is_won| is_won).count();
        let mut text = format!("{won} / {}", all.len());
        if self.choice.is_practice {
            text = format!("{text} · {}", painter.texts().get("practice"));
        }
        let medal = self.choice.title.art.still(self.journey.medal_sprites[0]);
        let width = MEDAL_PITCH + 2 + Pen::LARGE.font().width(&text);
        let plate = Rect { y: 5, ..SCREEN.centred(width + 14, 22) };
        painter.canvas.fill_rounded(plate, 6, palette::INK);
        painter.group(Group::Line, |painter| {
            painter.record_text(Pen::LARGE, "journey.medals");
            painter.sprite(medal, plate.x + 6, plate.y + 3);
            let pen = Pen::LARGE.right().coloured(palette::YELLOW);
            painter.write(pen, &text, plate.right() - 7, plate.y + 1);
        });
    }

    /// The row that shows `item`.
    fn row(&self, item: Item, texts: &Texts) -> Row {
        let (journey, plan) = (self.journey, &self.plan);
        let (label, value, can_change) = match item {
            Item::Stage => {
                let name = (plan.party.arena)(self.stage()).unwrap_or_default();
                let label = self.stage_label(self.stage(), texts);
                (label, texts.get(&name), self.open_stages.len() > 1)
            }
            Item::Difficulty => {
                let rule = &journey.difficulty;
                let value = journey.difficulty_in(&plan.options);
                (texts.get(rule.text), (rule.describe)(value, texts), true)
            }
            Item::Bots | Item::Online | Item::Continue => {
                let bots = plan.players - plan.people.len();
                (texts.get("journey.bots"), bots.to_string(), plan.has_room())
            }
        };
        if can_change {
            Row::new(label).with_arrows(&value)
        } else {
            Row::new(label).with_value(value).confirming(item == Item::Stage)
        }
    }

    /// The word for a stage, and the number of this `stage`.
    fn stage_label(&self, stage: u32, texts: &Texts) -> String {
        format!("{} {stage}", texts.get(&self.choice.title.part("stage")))
    }

    /// Draws the goal, the par time and the `medals` of the selected stage.
    fn draw_briefing(&self, painter: &mut Painter, medals: Medals) {
        let (art, texts) = (self.choice.title.art, painter.texts());
        let (area, pen) = (BRIEFING, Pen::SMALL.coloured(palette::WHITE));
        painter.group(Group::Line, |painter| {
            painter.sprite(
                art.still(&self.briefing.goal_sprite),
                area.x,
                area.y,
            );
            painter.say(pen, &self.briefing.goal, area.x + 20, area.y + 2);
        });
        let time = clock_face(self.briefing.par);
        let par = texts.with("journey.par", &[("time", &time)]);
        let left = area.right() - MEDAL_PITCH * medals.len() as i32 + 2;
        painter.group(Group::Line, |painter| {
            painter.write(Pen::SMALL.right(), &par, left - 8, area.y + 2);
            self.draw_medals(painter, medals, (left, area.y));
        });
    }

    /// Draws `medals` in a row from (`x`, `y`), with a gap for each one that is
    /// missing. A screen reader gets the names of those that are won.
    fn draw_medals(
        &self,
        painter: &mut Painter,
        medals: Medals,
        (x, y): (i32, i32),
    ) {
        let (art, texts) = (self.choice.title.art, painter.texts());
        for (index, is_won) in medals.into_iter().enumerate() {
            let x = x + MEDAL_PITCH * index as i32;
            if is_won {
                let medal = art.still(self.journey.medal_sprites[index]);
                let name = texts.get(self.journey.medal_texts[index]);
                let node = Node::from(Group::Line).labelled(name);
                painter.group(node, |painter| painter.sprite(medal, x, y));
            } else {
                painter.sprite(art.still("medal.empty"), x, y);
            }
        }
    }

    /// Draws a label for each player, if there are several: a person's keys, or
    /// else the sign of a bot.
    fn draw_team(&self, painter: &mut Painter) {
        let (count, pitch) = (self.plan.players, LABEL.width + 4);
        if count == 1 {
            return;
        }
        let left = (SCREEN.width - pitch * count as i32 + 4) / 2;
        painter.group(Group::Hints, |painter| {
            for player in 0..count {
                let label = LABEL.moved(left + pitch * player as i32, 0);
                painter.group(Group::Line, |painter| {
                    self.draw_player(painter, player, label)
                });
            }
        });
    }

    /// Draws the `label` of `player`.
    fn draw_player(&self, painter: &mut Painter, player: usize, label: Rect) {
        let character = self.character(player);
        let device = self.plan.people.get(player).copied();
        painter.canvas.fill_rounded(label, 5, character.colour);
        painter.canvas.fill_rounded(label.inset(1), 4, palette::INK);
        let (pen, y) = (Pen::SMALL.coloured(character.colour), label.y + 2);
        painter.say(pen, character.name, label.x + 7, y);
        let right = label.right() - 5;
        // The touch controls have their names written on them.
        match device.filter(|&own| own != Device::Pad(TOUCH_PAD)) {
            Some(device) => {
                let [steer, bomb] = (self.plan.party.own_keys)(device);
                let width =
                    painter.keys_width(steer.0) + painter.keys_width(bomb.0);
                let x = painter.keys(steer.0, right - width - 2, y);
                painter.keys(bomb.0, x + 3, y);
            }
            None => {
                let icon = self.choice.title.art.still(device_icon(device));
                let x = right - icon.width();
                painter.sprite(icon, x, label.centre().1 - icon.height() / 2);
                if device.is_none() {
                    painter.say(Pen::SMALL.right(), "journey.bot", x - 4, y);
                }
            }
        }
    }

    /// What a tap on the stop of `stage` does. It selects that stage, or starts
    /// it if it is selected.
    fn tap_on_stop(&self, stage: u32) -> Tap {
        let starts = (stage == self.stage()).then_some(Command::Confirm);
        Tap::Choice(STOPS_TAP + stage as usize, starts)
    }

    /// Makes each open stop a target.
    fn offer_stops(&self, painter: &mut Painter) {
        for &stage in &self.open_stages {
            let area = (self.journey.stop_area)(stage);
            painter.spot(area, self.tap_on_stop(stage));
        }
    }

    /// Records a button with the `medals` for each open stop, since a finger
    /// cannot hit one on a phone's map.
    fn record_stops(&self, painter: &mut Painter, medals: &[Medals]) {
        let draw_button = |painter: &mut Painter, stage: u32| {
            let label = self.stage_label(stage, painter.texts());
            let node = Node::from(self.tap_on_stop(stage)).labelled(label);
            painter.group(node.chosen(stage == self.stage()), |painter| {
                painter.record(|| Pen::LARGE.node(&stage.to_string()));
                painter.group(Group::Line, |painter| {
                    self.draw_medals(
                        painter,
                        medals[stage as usize - 1],
                        (0, 0),
                    )
                });
            });
        };
        painter.document_only(|painter| {
            painter.group(Group::Strip, |painter| {
                for &stage in &self.open_stages {
                    draw_button(painter, stage);
                }
            });
        });
    }

    /// The keys that work here, named for what they do on `device`.
    fn hints(&self, device: Device) -> Vec<Hint> {
        let button = self.list.current().button_text();
        let change = Hint(Prompt::LEFT_RIGHT, "options.change");
        let mut hints = vec![Hint::CHOOSE];
        hints.extend(button.is_none().then_some(change));
        if self.plan.has(device) {
            let name = button.unwrap_or("lobby.start");
            hints.push(Hint(Prompt::CONFIRM, name));
        } else if self.plan.has_room() {
            hints.push(Hint(Prompt::CONFIRM, "lobby.join"));
        }
        let back = joining::back_hint(&self.plan, device);
        hints.extend([Hint::MANUAL, Hint::SCORES, back]);
        hints
    }
}
