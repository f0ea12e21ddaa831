//! A game's start page: its picture, its logo, its modes, its best score and
//! its keys.

mod picture;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Timer;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Command, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen};
use laberinto_views::scene::Loops;

use super::demo::Demo;
use super::lobby::Lobby;
use super::play::Play;
use super::{Flow, Screen, level_list, loading, manual, options, top_ten};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Title};
use crate::input::Press;
use crate::saved::SavedReplay;
use crate::screens::widgets::{List, Row, neighbour};

/// Where the title pictures leave room for the list.
const LIST_AREA: Rect = Rect::new(220, 190, 200, 104);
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

/// A choice on the page.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// Starts a game.
    Play,
    /// Starts a game that may be rewound.
    Practice,
    /// Changes the world that a game starts in.
    World,
    /// Opens the list of levels.
    Levels,
    /// Opens the Top 10.
    Scores,
    /// Shows the last game's replay, in a mode with no Top 10 to open it from.
    Last,
    /// Opens the manual.
    Manual,
    /// Opens the options.
    Options,
    /// Closes the game.
    Leave,
}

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
    /// Opens the page with the cursor on "play".
    pub(crate) fn new(choice: Choice, cabinet: &Cabinet) -> Self {
        let modes = choice
            .title
            .modes
            .iter()
            .map(|mode| choice.in_mode(mode))
            .collect();
        Self {
            list: list(&choice, cabinet),
            choice,
            modes,
            age: 0,
            idle: DEMO_DELAY,
        }
    }

    /// Switches to the next or the previous mode.
    fn change_mode(&mut self, direction: Direction, cabinet: &Cabinet) {
        let is_shown =
            |other: &Choice| std::ptr::eq(other.mode, self.choice.mode);
        if let Some(index) = self.modes.iter().position(is_shown) {
            self.modes[index] = self.choice.clone();
        }
        self.choice = neighbour(&self.modes, is_shown, direction).clone();
        self.rebuild_list(cabinet);
        cabinet.play_menu_sound("page");
    }

    /// Rebuilds the list, and keeps the cursor on the same item.
    fn rebuild_list(&mut self, cabinet: &Cabinet) {
        let item = self.list.current();
        self.list = list(&self.choice, cabinet);
        self.list.point_at(item);
    }

    /// Starts a game of `choice`, or opens its lobby if it has one.
    fn begin(choice: Choice, cabinet: &mut Cabinet) -> Flow {
        match choice.mode.party {
            Some(party) => Flow::open(Lobby::new(choice, party, cabinet)),
            None => Flow::open(Play::new(choice, cabinet)),
        }
    }

    /// Selects the next or the previous world among those reached.
    fn change_world(&mut self, direction: Direction, cabinet: &Cabinet) {
        let (worlds, stage) =
            (worlds(&self.choice, cabinet), self.choice.setup.stage);
        self.choice.setup.stage =
            neighbour(worlds, |world| world.0 == stage, direction).0;
        cabinet.play_menu_sound("page");
    }

    /// The line over the list: a level file's name, or else the best score.
    fn headline(&self, cabinet: &Cabinet) -> String {
        let Choice { title, mode, .. } = &self.choice;
        let (texts, stage) = (&cabinet.texts, self.choice.setup.stage);
        match (
            self.choice.level_name(texts),
            cabinet.scores().table(title, mode).first(),
        ) {
            (Some(name), _) => name,
            (None, _) if !mode.has_scores() => texts.get("lobby.about"),
            (None, _) if !self.choice.is_ranked && stage > 1 => {
                texts.counted("top.unranked", stage)
            }
            (None, Some(best)) => texts.with(
                "top.best",
                &[("score", &best.score()), ("name", &best.name())],
            ),
            (None, None) => texts.get("top.no-best"),
        }
    }

    /// The row that shows `item`.
    fn row(&self, item: Item, cabinet: &Cabinet) -> Row {
        let (Choice { title, mode, setup, .. }, texts) =
            (&self.choice, &cabinet.texts);
        Row::new(match item {
            Item::Play if setup.level.is_some() => texts.get("hint-play"),
            Item::Play => texts.with(
                "play-mode",
                &[("mode", &texts.get(&title.part(mode.name())))],
            ),
            Item::World => {
                let world =
                    mode.worlds.iter().rfind(|world| world.0 <= setup.stage);
                let name =
                    world.map(|world| texts.get(world.1)).unwrap_or_default();
                return Row::new(format!("← {name} →"))
                    .with_dial(LIST_AREA.width - 14);
            }
            Item::Practice => texts.get("practice"),
            Item::Levels => texts.get("levels"),
            Item::Scores => texts.get("top"),
            Item::Last => texts.get("replay.last"),
            Item::Manual => texts.get("manual"),
            Item::Options => texts.get("options"),
            Item::Leave => texts.get("hint-back"),
        })
    }
}

impl Screen for StartPage {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        self.idle = DEMO_DELAY;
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
                } else if self.modes.len() > 1 {
                    self.change_mode(direction, cabinet);
                }
                None
            }
            _ => self.list.press(press, cabinet),
        };
        match item {
            Some(Item::Play | Item::World) => {
                Self::begin(self.choice.clone(), cabinet)
            }
            Some(Item::Practice) => {
                Self::begin(self.choice.as_practice(), cabinet)
            }
            Some(Item::Levels) => level_list::open(&self.choice, cabinet),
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

    fn come_back(&mut self, cabinet: &mut Cabinet) {
        // The game just played may have reached a second world.
        self.rebuild_list(cabinet);
    }

    fn is_animating(&self) -> bool {
        picture::logo_offset(self.age)
            != picture::logo_offset(self.age.saturating_add(1))
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let title = self.choice.title;
        picture::draw(painter, title, self.age);

        let height = self.list.height() + 30;
        let panel =
            Rect { y: LIST_AREA.bottom() - height, height, ..LIST_AREA };
        if self.modes.len() > 1 {
            picture::draw_tabs(painter, &self.choice, panel);
        }
        painter.panel(panel, palette::LILAC);
        let pen = Pen::SMALL.centred().coloured(palette::YELLOW);
        painter.write(
            pen,
            &pen.fit(&self.headline(cabinet), panel.width - 16),
            panel.centre().0,
            panel.y + 7,
        );
        self.list.draw(painter, panel.inset(7).moved(0, 16), |item| {
            self.row(item, cabinet)
        });
        self.list.draw_strip(painter, LIST_AREA.bottom() + 6, |item| {
            self.row(item, cabinet)
        });
        let mut in_game =
            [&[Hint(Prompt::Nothing, "hint-in-game")], self.choice.keys()]
                .concat();
        if self.list.current() == Item::Practice {
            in_game.push(Hint::REWIND);
        }
        painter.hint_bar(&[&in_game, &self.choice.offered(HINTS)]);
    }

    fn loops(&self) -> Loops {
        Loops::music(self.choice.title.sounds, "title")
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn title(&self) -> Option<&'static Title> {
        Some(self.choice.title)
    }
}

/// The list of items on the start page of `choice`.
fn list(choice: &Choice, cabinet: &Cabinet) -> List<Item> {
    let mut rows = vec![Item::Play, Item::Practice];
    if worlds(choice, cabinet).len() > 1 {
        rows.push(Item::World);
    }
    rows.push(Item::Levels);
    let has_last =
        || cabinet.has_replay(&SavedReplay::last(choice.title, choice.mode));
    let past = if choice.mode.has_scores() {
        Some(Item::Scores)
    } else {
        has_last().then_some(Item::Last)
    };
    List::new(rows).with_strip(past.as_slice()).with_strip(&[
        Item::Manual,
        Item::Options,
        Item::Leave,
    ])
}

/// The worlds that `choice` may start in. A level file or a stage from the
/// command line leaves none to choose.
fn worlds(
    choice: &Choice,
    cabinet: &Cabinet,
) -> &'static [(u32, &'static str)] {
    let reached = if choice.is_ranked { cabinet.reached(choice) } else { 0 };
    &choice.mode.worlds
        [..choice.mode.worlds.partition_point(|world| world.0 <= reached)]
}
