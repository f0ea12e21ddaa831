//! The pages of the lobby, their rows, and the words that explain each row.

use laberinto_views::Texts;
use laberinto_views::paint::Pen;

use super::Lobby;
use crate::catalogue::strength_name;
use crate::screens::widgets::{List, Row};

/// How many pixels the name of an arena may take.
const MAX_NAME_WIDTH: i32 = 200;

/// A set of rows that are shown together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    /// The arena, the number of players, the bots and the preset.
    Main,
    /// Each option of the mode.
    Rules,
    /// The settings of the player with this number.
    Player(usize),
}

/// Something that the cursor can be on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    /// The board.
    Arena,
    /// How many take part, people and bots together.
    Players,
    /// How good all the bots are.
    Bots,
    /// The named set of rules.
    Preset,
    /// Opens the page of the rules.
    EditRules,
    /// Opens an online room.
    Online,
    /// Continues the saved match.
    Continue,
    /// Opens the page of the player with this number.
    Card(usize),
    /// The option with this index in the party's rules.
    Rule(usize),
    /// How many even teams there are.
    Teams,
    /// The character of the player with this number.
    Character(usize),
    /// How good the bot with this number is.
    Strength(usize),
    /// The team of the player with this number.
    Team(usize),
}

impl Item {
    /// Whether it is a small button, which leads away from the lobby.
    pub(super) const fn is_button(self) -> bool {
        matches!(self, Self::Online | Self::Continue)
    }

    /// The page that it opens, if it opens one.
    pub(super) const fn page(self) -> Option<Page> {
        match self {
            Self::EditRules => Some(Page::Rules),
            Self::Card(player) => Some(Page::Player(player)),
            _ => None,
        }
    }
}

impl Lobby {
    /// The list of the current page.
    pub(super) fn items(&self) -> List<Item> {
        let party = self.plan.party;
        let has_teams = party.teams_key().is_some();
        match self.page {
            Page::Main => {
                use Item::{Arena, Bots, Card, EditRules, Players, Preset};
                let mut rows = vec![Arena, Players, Bots, Preset, EditRules];
                if self.room.is_some() {
                    return List::new(rows);
                }
                rows.extend(self.can_host.then_some(Item::Online));
                rows.extend(self.can_continue.then_some(Item::Continue));
                let cards: Vec<Item> = (0..self.players).map(Card).collect();
                List::new(rows).with_strip(&cards)
            }
            Page::Rules => {
                let rules = (0..party.rules.len()).map(Item::Rule);
                let teams = has_teams.then_some(Item::Teams);
                List::new(teams.into_iter().chain(rules).collect())
            }
            Page::Player(player) => {
                let is_bot = player >= self.plan.people.len();
                let mut rows = vec![Item::Character(player)];
                rows.extend(is_bot.then_some(Item::Strength(player)));
                rows.extend(has_teams.then_some(Item::Team(player)));
                List::new(rows)
            }
        }
    }

    /// The row that shows `item`.
    pub(super) fn row(&self, item: Item, texts: &Texts) -> Row {
        let row = Row::new(texts.get(self.text_of(item)));
        match self.value(item, texts) {
            Some(value) => row.with_arrows(&value),
            None => row.left_aligned().confirming(false),
        }
    }

    /// The name of the text that labels `item`.
    pub(super) fn text_of(&self, item: Item) -> &'static str {
        match item {
            Item::Arena => "lobby.arena",
            Item::Players => "lobby.players",
            Item::Bots => "lobby.bots",
            Item::Preset => "lobby.rules",
            Item::EditRules => "lobby.edit-rules",
            Item::Online => "online.play",
            Item::Continue => "continue",
            Item::Card(_) => "lobby.player",
            Item::Rule(index) => self.plan.party.rules[index].text,
            Item::Teams => "lobby.teams",
            Item::Character(_) => "lobby.character",
            Item::Strength(_) => "lobby.strength",
            Item::Team(_) => "lobby.team",
        }
    }

    /// The value of `item` as the player reads it, if it has one.
    fn value(&self, item: Item, texts: &Texts) -> Option<String> {
        let (plan, party) = (&self.plan, self.plan.party);
        Some(match item {
            Item::Arena => {
                let name = self.arenas.selected().name(texts);
                Pen::LARGE.fit(&name, MAX_NAME_WIDTH)
            }
            Item::Players => self.players.to_string(),
            Item::Bots => {
                let strength = plan.common_strength(self.players);
                texts.get(strength.map_or("lobby.mixed", strength_name))
            }
            Item::Preset => {
                texts.get(self.preset_text().unwrap_or("lobby.custom"))
            }
            Item::Rule(index) => {
                let rule = &party.rules[index];
                (rule.describe)(plan.value(rule, &self.defaults), texts)
            }
            Item::Teams => match plan.count_teams(self.players) {
                0 => texts.get("lobby.no-team"),
                count => count.to_string(),
            },
            Item::Character(player) => {
                texts.get(party.cast[plan.members[player].character].name)
            }
            Item::Strength(player) => {
                texts.get(strength_name(plan.members[player].strength))
            }
            Item::Team(player) => match plan.teams_of(self.players).get(player)
            {
                Some(&team) => texts.get((party.team)(team).name),
                None => texts.get("lobby.no-team"),
            },
            Item::EditRules | Item::Online | Item::Continue | Item::Card(_) => {
                return None;
            }
        })
    }

    /// The name of the selected preset's text, unless the rules are custom.
    fn preset_text(&self) -> Option<&'static str> {
        let index = self.plan.preset(&self.defaults)?;
        Some(self.plan.party.presets[index].text)
    }

    /// What the player must know about an arena that has too few starts.
    pub(super) fn warning(&self, texts: &Texts) -> Option<String> {
        let left_out = self.plan.players - self.players;
        if self.has_moved {
            let room = self.arenas.chosen().room;
            Some(texts.counted("lobby.moved", room as u32))
        } else if left_out > 0 && self.page == Page::Main {
            Some(texts.counted("lobby.left-out", left_out as u32))
        } else {
            None
        }
    }

    /// A sentence or two about the item under the cursor.
    pub(super) fn explanation(&self, texts: &Texts) -> String {
        let item = self.list.current();
        match (item, self.preset_text()) {
            (Item::Continue, _) => texts.get("continue.saved"),
            (Item::Arena, _) => self.arenas.selected().about(texts),
            (Item::Preset, Some(preset)) => {
                texts.get(&format!("{preset}.about"))
            }
            (Item::Preset | Item::EditRules, _) => self.summary(texts),
            (Item::Players | Item::Bots, _) if self.room.is_some() => {
                texts.get("online.bots-about")
            }
            (Item::Rule(_), _) => {
                texts.get(&format!("{}.about", self.text_of(item)))
            }
            _ => texts.get(&format!("{}-about", self.text_of(item))),
        }
    }

    /// Each rule with its value, and the teams if there are any.
    fn summary(&self, texts: &Texts) -> String {
        let has_teams = self.plan.count_teams(self.players) > 0;
        let rules = (0..self.plan.party.rules.len()).map(Item::Rule);
        let items = has_teams.then_some(Item::Teams).into_iter().chain(rules);
        let describe = |item| {
            let value = self.value(item, texts).unwrap_or_default();
            format!("{}: {value}", texts.get(self.text_of(item)))
        };
        Vec::from_iter(items.map(describe)).join(" · ")
    }
}
