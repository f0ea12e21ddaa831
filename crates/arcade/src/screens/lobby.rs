//! Where people join a match, and choose its arena and its bots.

mod cards;
mod joining;

use laberinto_bots::Strength;
use laberinto_media::picture::{Canvas, Rect, palette};
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Command, Device, Prompt, Tap};
use laberinto_views::paint::{Group, Hint, Painter, Pen, SCREEN};
use laberinto_views::scene::Loops;

use super::{Flow, Screen, manual, play};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Party, Source};
use crate::input::{Control, Layout, Press};
use crate::screens::widgets::{List, Row, neighbour};

/// The panel of the list and the picture.
const PANEL: Rect = Rect::new(12, 186, 616, 130);
/// The area of the list, inside the panel.
const ROWS: Rect = Rect::new(24, 198, 372, 0);
/// How many times smaller than the screen the arena's picture is.
const REDUCTION: i32 = 3;
/// The key that starts the match, for somebody who has joined.
const START: Hint = Hint(Prompt::CONFIRM, "lobby.start");

/// A row of the list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// The board.
    Arena,
    /// How many take part, people and bots together.
    Players,
    /// How good the bots are.
    Strength,
}

/// The screen on which a match is set up.
pub(super) struct Lobby {
    /// What will be played, and by whom.
    choice: Choice,
    /// The lobby's settings for this mode.
    party: &'static Party,
    /// The match as it would be on each available board.
    arenas: Vec<Choice>,
    /// The index of the chosen board in `arenas`.
    arena: usize,
    /// The number of players asked for. A board may have room for fewer.
    wanted_players: usize,
    /// The number of players who will take part.
    players: usize,
    /// A thumbnail of the match's first frame.
    picture: Canvas,
    /// The settings.
    list: List<Item>,
}

impl Lobby {
    /// Opens the lobby, with the device used last as the first player.
    pub(super) fn new(
        mut choice: Choice,
        party: &'static Party,
        cabinet: &Cabinet,
    ) -> Self {
        choice.lineup.people = vec![cabinet.controls.last_device()];
        choice.lineup.strength = Strength::Fair;
        let arena = choice.setup.stage as usize - 1;
        let mut lobby = Self {
            arenas: arenas(&choice, party, cabinet),
            choice,
            party,
            arena,
            wanted_players: party.cast.len(),
            players: 0,
            picture: Canvas::new(0, 0),
            list: List::new(vec![Item::Arena, Item::Players, Item::Strength]),
        };
        lobby.update_match(cabinet);
        lobby
    }

    /// Updates the match and its picture from the current settings.
    fn update_match(&mut self, cabinet: &Cabinet) {
        let Choice { setup, source, .. } = self.arenas[self.arena].clone();
        self.wanted_players =
            self.wanted_players.max(self.choice.lineup.people.len());
        self.choice.setup = setup.with_players(self.wanted_players);
        self.choice.source = source;
        self.players = self.choice.start().seats().len();
        self.picture = cabinet.thumbnail(&self.choice, REDUCTION);
    }

    /// Changes the setting under the cursor by one step in `direction`.
    fn change(&mut self, direction: Direction, cabinet: &Cabinet) {
        let turned = |range: std::ops::Range<usize>, index: usize| {
            *neighbour(&Vec::from_iter(range), |&own| own == index, direction)
        };
        let lineup = &mut self.choice.lineup;
        match self.list.current() {
            Item::Arena => {
                self.arena = turned(0..self.arenas.len(), self.arena)
            }
            Item::Players => {
                let fewest = lineup.people.len().max(2);
                self.wanted_players =
                    turned(fewest..self.party.cast.len() + 1, self.players);
            }
            Item::Strength => {
                lineup.strength = *neighbour(
                    Strength::ALL,
                    |&own| own == lineup.strength,
                    direction,
                );
            }
        }
        cabinet.play_menu_sound("move");
        self.update_match(cabinet);
    }

    /// Begins the match.
    fn start(&self, cabinet: &mut Cabinet) -> Flow {
        let mut choice = self.choice.clone();
        if choice.lineup.people.len() == 1 {
            choice.lineup.people = vec![Device::Any];
        }
        choice.lineup.people.truncate(self.players);
        cabinet.play_menu_sound("choose");
        play::start(choice, cabinet)
    }

    /// Draws the arena's picture, the button on it that starts the match, and a
    /// line about the arena.
    fn draw_arena(&self, painter: &mut Painter, device: Device) {
        let size = self.picture.bounds();
        let picture = size.moved(PANEL.right() - 5 - size.width, PANEL.y + 5);
        painter.canvas.paste(&self.picture, picture.x, picture.y, 1);
        painter.snapshot(picture, "lobby.arena");
        let tap = Tap::Command(Command::Confirm);
        painter.spot(picture, tap);
        painter.bar_button(tap, START.1);
        let start = match self.can_join(device) {
            true => [Hint(Prompt::Nothing, START.1)],
            false => [START],
        };
        let button = Rect {
            y: picture.bottom() - 22,
            ..picture.centred(painter.hints_width(&start) + 20, 25)
        };
        painter.panel(button, palette::GOLD);
        painter.canvas_only(|painter| {
            painter.hints(&start, button.x + 10, button.y + 6)
        });
        let setup = &self.choice.setup;
        if let (None, Some(name)) =
            (&setup.level, (self.party.arena)(setup.stage))
        {
            let pen = Pen::SMALL.centred().outlined().coloured(palette::WHITE);
            let (x, y) = (SCREEN.centre().0, PANEL.bottom() + 6);
            painter.say(pen, &format!("{name}-about"), x, y);
        }
    }

    /// The row that shows a setting.
    fn row(&self, item: Item, cabinet: &Cabinet) -> Row {
        let (choice, texts) = (&self.choice, &cabinet.texts);
        let (name, value) = match item {
            Item::Arena => {
                let usual = || {
                    Some(texts.get(&(self.party.arena)(choice.setup.stage)?))
                };
                let name = choice.level_name(texts).or_else(usual);
                (
                    "lobby.arena",
                    Pen::LARGE.fit(&name.unwrap_or_default(), ROWS.width - 150),
                )
            }
            Item::Players => ("lobby.players", self.players.to_string()),
            Item::Strength => {
                ("lobby.bots", texts.get(choice.lineup.strength_name()))
            }
        };
        Row::new(texts.get(name)).with_arrows(&value)
    }
}

impl Screen for Lobby {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let is_handled = self.join_or_leave(press, cabinet);
        if is_handled {
            return Flow::Stay;
        }
        match (press.command, press.action) {
            (Some(Command::Confirm), _) => return self.start(cabinet),
            (Some(Command::Back), _) | (_, Some(Action::Quit)) => {
                return Flow::back(cabinet);
            }
            (_, Some(Action::Manual)) => {
                return manual::open(&self.choice, None, cabinet);
            }
            (Some(Command::Go(direction)), _) if !direction.is_vertical() => {
                self.change(direction, cabinet)
            }
            _ => _ = self.list.press(press, cabinet),
        }
        Flow::Stay
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.choice.lineup.drop_unplugged(&cabinet.controls);
        Flow::Stay
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let Choice { title, mode, lineup, .. } = &self.choice;
        painter.canvas.draw(title.art.still(self.party.backdrop), 0, 0);
        painter.say(
            Pen::BANNER,
            &title.part(mode.name()),
            SCREEN.centre().0,
            0,
        );
        painter.group(Group::Aside, |painter| {
            painter.describe_keys(|painter| {
                cards::draw(
                    painter,
                    title.art,
                    self.party,
                    lineup,
                    self.players,
                )
            });
        });
        painter.panel(PANEL, palette::LILAC);
        self.list.draw(painter, ROWS, |item| self.row(item, cabinet));
        let device = cabinet.controls.last_device();
        self.draw_arena(painter, device);
        painter.group(Group::Hints, |painter| self.draw_invitations(painter));
        painter.hint_bar(&self.hints(device));
    }

    fn loops(&self) -> Loops {
        Loops::music(self.choice.title.sounds, "lobby")
    }

    fn claims(&self, control: Control, _layout: &Layout) -> bool {
        control == Control::Key(joining::SHARE)
    }

    fn caption(&self) -> Option<&'static str> {
        Some("lobby")
    }
}

/// The match of `choice` on each board: its own level if it has one, the
/// built-in arenas, and those of the player's files that suit the mode.
fn arenas(choice: &Choice, party: &Party, cabinet: &Cabinet) -> Vec<Choice> {
    let (usual, texts) = (choice.in_mode(choice.mode), &cabinet.texts);
    let built_in = (1..).take_while(|&stage| (party.arena)(stage).is_some());
    let built_in = built_in.map(|stage| Choice {
        setup: usual.setup.clone().at_stage(stage),
        ..usual.clone()
    });
    let files = cabinet.storage().levels(choice.title.name()).into_iter();
    let files = files
        .map(Source::File)
        .filter(|source| source.name(texts) != choice.source.name(texts))
        .filter_map(|source| Some(usual.load(source).ok()?.0));
    let own = choice.setup.level.is_some().then(|| choice.clone());
    own.into_iter().chain(built_in).chain(files).collect()
}
