//! A game's start page: its picture, its logo, its modes, its best score and
//! its keys.

mod daily;
mod items;
mod picture;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Timer;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Command, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen};
use laberinto_views::scene::Loops;

use daily::Standing;
use items::{Item, headline, list, worlds};
use picture::FIRST_TAB;

use super::demo::Demo;
use super::lobby::Lobby;
use super::map::Map;
use super::{
    Flow, Screen, gallery, loading, manual, options, play, saved_game, top_ten,
};
use crate::cabinet::{Cabinet, Download};
use crate::catalogue::{Choice, SavedGames, Title};
use crate::input::{Control, Press};
use crate::saved::SavedReplay;
use crate::screens::widgets::{List, neighbour};

/// Where the title pictures leave room for the list.
const LIST_AREA: Rect = Rect::new(220, 190, 200, 104);
/// How much wider the list is if its rows have details.
const DETAILS_WIDTH: i32 = 100;
/// The least width of the list for each of its tabs.
const TAB_WIDTH: i32 = 84;
/// The least width of the list if it has the maze of the day.
const DAILY_WIDTH: i32 = 244;
/// How long the page must be idle before it plays a demo.
const DEMO_DELAY: Timer = Timer::seconds(15);
/// The keys that work here.
const HINTS: &[Hint] = &[
    Hint(Prompt::ARROWS, "hint-choose"),
    Hint::ACCEPT,
    Hint::MANUAL,
    Hint::SCORES,
    Hint::SOUND,
    Hint::FULLSCREEN,
    Hint::BACK,
];

/// The page from which a game starts, and to which it returns.
pub(crate) struct StartPage {
    /// What will be played.
    choice: Choice,
    /// The last choice made in each of the game's modes.
    modes: Vec<Choice>,
    list: List<Item>,
    /// Ticks since the page opened, which time the logo's entrance.
    age: i32,
    /// The time left until a demo starts, if nothing is pressed.
    idle: Timer,
}

impl StartPage {
    /// Opens the page with the cursor on its first row.
    pub(crate) fn new(choice: Choice, cabinet: &mut Cabinet) -> Self {
        cabinet.refresh_games();
        cabinet.refresh_results();
        let mut choice = in_saved_mode(choice, cabinet);
        cabinet.recall_difficulty(&mut choice);
        let modes =
            choice.title.tabs().map(|mode| choice.in_mode(mode)).collect();
        Self {
            list: list(&choice, cabinet),
            choice,
            modes,
            age: 0,
            idle: DEMO_DELAY,
        }
    }

    /// Whether `other` is in the mode that is shown.
    fn is_shown(&self, other: &Choice) -> bool {
        std::ptr::eq(other.mode, self.choice.mode)
    }

    /// Switches to the next or the previous mode.
    fn change_mode(&mut self, direction: Direction, cabinet: &mut Cabinet) {
        let next = neighbour(&self.modes, |own| self.is_shown(own), direction);
        self.show_mode(next.clone(), cabinet);
    }

    /// Switches to the mode of `next`, unless that is shown already.
    fn show_mode(&mut self, next: Choice, cabinet: &mut Cabinet) {
        if self.is_shown(&next) {
            return;
        }
        let shown = self.modes.iter().position(|own| self.is_shown(own));
        if let Some(index) = shown {
            self.modes[index] = self.choice.clone();
        }
        self.choice = next;
        cabinet.recall_difficulty(&mut self.choice);
        let item = self.list.current();
        self.rebuild_list(cabinet);
        // A saved game is offered first, in whichever mode it is.
        if item == Item::Play {
            self.list = list(&self.choice, cabinet);
        }
        cabinet.play_menu_sound("page");
    }

    /// Rebuilds the list, and keeps the cursor on the same item.
    fn rebuild_list(&mut self, cabinet: &Cabinet) {
        let item = self.list.current();
        self.list = list(&self.choice, cabinet);
        self.list.point_at(item);
    }

    /// Starts a game of `choice`, or opens its lobby or its map.
    pub(super) fn begin(choice: Choice, cabinet: &mut Cabinet) -> Flow {
        match (choice.mode.party, choice.journey()) {
            (Some(party), _) => Flow::open(Lobby::new(&choice, party, cabinet)),
            (_, Some(journey)) => {
                Flow::open(Map::new(&choice, journey, cabinet))
            }
            _ => play::start(choice, cabinet),
        }
    }

    /// Continues the saved game with this `id`, as it is now: another copy of
    /// the program may have played on in it, or ended it.
    fn continue_game(&mut self, id: u32, cabinet: &mut Cabinet) -> Flow {
        cabinet.refresh_games();
        self.rebuild_list(cabinet);
        let game = cabinet.games_of(&self.choice).find(|game| game.id == id);
        game.cloned()
            .map_or(Flow::Stay, |game| saved_game::open(game, None, cabinet))
    }

    /// Selects the next or the previous world among those reached.
    fn change_world(&mut self, direction: Direction, cabinet: &Cabinet) {
        let (worlds, stage) =
            (worlds(&self.choice, cabinet), self.choice.setup.stage);
        self.choice.setup.stage =
            neighbour(worlds, |world| world.0 == stage, direction).0;
        cabinet.play_menu_sound("page");
    }
}

impl Screen for StartPage {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        self.idle = DEMO_DELAY;
        if let Control::Pointer(Some(index @ FIRST_TAB..)) = press.control {
            self.show_mode(self.modes[index - FIRST_TAB].clone(), cabinet);
            return Flow::Stay;
        }
        let item = match (press.command, press.action) {
            (Some(Command::Back), _) | (_, Some(Action::Quit)) => {
                Some(Item::Leave)
            }
            (_, Some(Action::Manual)) => Some(Item::Manual),
            (_, Some(Action::Scores)) => Some(Item::Scores),
            (Some(Command::Go(direction)), _)
                if !direction.is_vertical() && !self.list.is_on_strip() =>
            {
                if self.list.current() == Item::World {
                    self.change_world(direction, cabinet);
                } else {
                    self.change_mode(direction, cabinet);
                }
                None
            }
            _ => self.list.press(press, cabinet),
        };
        match item {
            Some(Item::Continue(id)) => self.continue_game(id, cabinet),
            Some(Item::Play | Item::World) => {
                Self::begin(self.choice.clone(), cabinet)
            }
            Some(Item::Practice) => {
                Self::begin(self.choice.as_practice(), cabinet)
            }
            Some(Item::Levels) => gallery::open(&self.choice, cabinet),
            Some(Item::Daily) => daily::play(&self.choice, cabinet),
            Some(Item::Scores) => top_ten::open(&self.choice, cabinet),
            Some(Item::Manual) => manual::open(&self.choice, None, cabinet),
            Some(Item::Last) => loading::open(
                &SavedReplay::last(self.choice.title, self.choice.mode),
                cabinet,
            ),
            Some(Item::Options) => options::open(cabinet),
            Some(Item::Leave) => Flow::back(cabinet),
            None => Flow::Stay,
        }
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.age = self.age.saturating_add(1);
        if self.idle.count_down() {
            self.idle = DEMO_DELAY;
            return Flow::open(Demo::new(self.choice.clone(), cabinet));
        }
        Flow::Stay
    }

    fn hover(&mut self) {
        self.idle = DEMO_DELAY;
    }

    fn come_back(&mut self, cabinet: &mut Cabinet) {
        // The game just played may have ended, or reached another world.
        self.rebuild_list(cabinet);
        cabinet.recall_difficulty(&mut self.choice);
    }

    fn is_animating(&self) -> bool {
        picture::logo_offset(self.age)
            != picture::logo_offset(self.age.saturating_add(1))
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let title = self.choice.title;
        picture::draw(painter, title, self.age);

        let daily = Standing::of(&self.choice, cabinet);
        let height = self.list.height() + 30;
        let has_details = items::has_details(&self.choice, cabinet);
        let tabs_width = TAB_WIDTH * self.modes.len() as i32;
        let width = (LIST_AREA.width + i32::from(has_details) * DETAILS_WIDTH)
            .max(tabs_width)
            .max(daily.as_ref().map_or(0, |_| DAILY_WIDTH));
        let panel = Rect {
            y: LIST_AREA.bottom() - height,
            ..LIST_AREA.centred(width, height)
        };
        if self.modes.len() > 1 {
            picture::draw_tabs(painter, &self.choice, panel);
        }
        // A finger chooses a row at once, so its words would come too late.
        let item = if painter.is_described() {
            Item::Play
        } else {
            self.list.current()
        };
        if let Some(text) = items::explain(item, &self.choice, painter.texts())
        {
            picture::draw_explanation(painter, &text);
        }
        painter.panel(panel, palette::LILAC);
        let pen = Pen::SMALL.centred().coloured(palette::YELLOW);
        let top = (panel.centre().0, panel.y + 7);
        let headline = match &daily {
            Some(daily) if self.list.current() == Item::Daily => {
                daily.describe(cabinet)
            }
            _ => headline(&self.choice, cabinet),
        };
        painter.write_fitted(pen, &headline, top, panel.width - 16);
        let row = |item| items::row(item, &self.choice, cabinet);
        let rows = panel.inset(7).moved(0, 16);
        self.list.draw(painter, rows, row);
        let last_row = self.list.lay_out(rows, 1).last();
        if let (Some(daily), Some((_, Item::Daily, area))) = (daily, last_row) {
            daily.draw(painter, area, cabinet);
        }
        self.list.draw_strip(painter, LIST_AREA.bottom() + 6, row);
        let mut in_game =
            [&[Hint(Prompt::Nothing, "hint-in-game")], self.choice.keys()]
                .concat();
        if self.list.current() == Item::Practice {
            in_game.push(Hint::REWIND);
        }
        painter.hint_bar_before_game(&in_game, &self.choice.offered(HINTS));
    }

    fn loops(&self) -> Loops {
        Loops::music(self.choice.title.sounds, "title")
    }

    fn download(&mut self, _cabinet: &Cabinet) -> Option<Download> {
        Some(Download::LastOfMode(self.choice.title, self.choice.mode))
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn title(&self) -> Option<&'static Title> {
        Some(self.choice.title)
    }
}

/// `choice` in the mode of its game's newest saved game, unless a mode or a
/// level has been chosen.
fn in_saved_mode(choice: Choice, cabinet: &Cabinet) -> Choice {
    let is_open = choice.saved_games == SavedGames::OfAnyMode
        && choice.setup.level.is_none();
    let games = cabinet.games().newest_first();
    let mut modes = games.filter_map(|game| game.name.find());
    match modes.find(|(title, _)| title.name == choice.title.name) {
        Some((_, mode)) if is_open => choice.in_mode(mode),
        _ => choice,
    }
}
