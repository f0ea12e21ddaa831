//! The map of a journey, on which the player picks a stage, a difficulty and a
//! team.
//!
//! It opens on the farthest stage, with the difficulty that was last chosen and
//! one player. Enter starts from any row, so nobody has to look at the others.
//!
//! The host of an online room uses the same screen to change its settings.

mod opening;
mod picture;

use laberinto_rules::board::Direction;
use laberinto_views::bomberman::scenes::map::Token;
use laberinto_views::keys::{Action, Command};
use laberinto_views::paint::Painter;
use laberinto_views::scene::Loops;

use super::online::{self, Handle};
use super::{Flow, Screen, joining, manual, play, saved_game, top_ten};
use crate::cabinet::Cabinet;
use crate::catalogue::{Briefing, Choice, Journey, Plan};
use crate::input::{Control, Layout, Press};
use crate::screens::widgets::{List, neighbour};

/// The tap index of the stop before the first. Lower indices belong to the list
/// and to the invitations.
const STOPS_TAP: usize = 200;
/// How many ticks the team takes to walk to the next stop. Each further stop
/// adds one.
const WALK_TICKS: u32 = 14;

/// The rows that set up the game.
const SETTINGS: [Item; 3] = [Item::Stage, Item::Difficulty, Item::Bots];

/// A row that the cursor can be on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// The stage to start at.
    Stage,
    /// How hard the game is.
    Difficulty,
    /// How many bots help.
    Bots,
    /// Opens an online room.
    Online,
    /// Continues the saved game.
    Continue,
}

impl Item {
    /// The name of its text, if it is a small button and not a setting.
    const fn button_text(self) -> Option<&'static str> {
        match self {
            Self::Online => Some("online.play"),
            Self::Continue => Some("continue"),
            _ => None,
        }
    }
}

/// The screen from which a game of a journey starts, and to which it returns.
pub(super) struct Map {
    journey: &'static Journey,
    /// The team and the difficulty.
    plan: Plan,
    /// The game that the plan gives on the selected stage.
    choice: Choice,
    /// The stages that may be selected, in order.
    open_stages: Vec<u32>,
    /// What is said about the selected stage.
    briefing: Briefing,
    /// Where the team is on the road.
    token: Token,
    list: List<Item>,
    /// The online room whose settings it changes, if it does that.
    room: Option<Handle>,
}

impl Map {
    /// The settings, and the buttons that there is a use for.
    fn items(&self, cabinet: &Cabinet) -> List<Item> {
        let mut rows = Vec::from(SETTINGS);
        if self.room.is_none() {
            let saved = saved_game::newest(&self.choice, cabinet);
            rows.extend(online::can_host(cabinet).then_some(Item::Online));
            rows.extend(saved.map(|_| Item::Continue));
        }
        List::new(rows)
    }

    /// Does what the button under the cursor stands for, if it is on one.
    fn press_button(&self, cabinet: &mut Cabinet) -> Flow {
        match self.list.current() {
            Item::Online => online::host_from_menu(&self.choice, cabinet),
            Item::Continue => saved_game::open_newest(&self.choice, cabinet),
            _ => Flow::Stay,
        }
    }

    /// The selected stage.
    const fn stage(&self) -> u32 {
        self.token.to
    }

    /// Brings the game and its briefing up to date with the plan and the stage.
    fn update_game(&mut self) {
        self.choice.setup.stage = self.stage();
        self.choice.plan = Some(self.plan.clone());
        self.choice.seat_players();
        self.briefing = (self.journey.briefing)(&self.choice.setup);
    }

    /// Follows a change to the people, of whom there were `before`. No bot
    /// replaces somebody who has left.
    fn update_team(&mut self, before: usize) {
        self.plan.players -= before.saturating_sub(self.plan.people.len());
        self.update_game();
    }

    /// Selects `stage` if it is open, and sends the team there.
    fn walk_to(&mut self, stage: u32, cabinet: &Cabinet) {
        if stage != self.stage() && self.open_stages.contains(&stage) {
            self.token = Token { from: self.stage(), to: stage, percent: 0 };
            cabinet.play_menu_sound("move");
            self.update_game();
        }
    }

    /// Changes the setting under the cursor by one step in `direction`.
    fn change(&mut self, direction: Direction, cabinet: &mut Cabinet) {
        let (journey, plan) = (self.journey, &mut self.plan);
        match self.list.current() {
            Item::Stage => {
                let is_selected = |&stage: &u32| stage == self.token.to;
                let next = neighbour(&self.open_stages, is_selected, direction);
                return self.walk_to(*next, cabinet);
            }
            Item::Difficulty => {
                let (rule, old) =
                    (&journey.difficulty, journey.difficulty_in(&plan.options));
                let next = neighbour(rule.values, |&own| own == old, direction);
                plan.party.set(&mut plan.options, rule.key, next);
                cabinet.keep_difficulty(&self.choice, plan);
            }
            Item::Bots => {
                let counts =
                    Vec::from_iter(plan.people.len()..=plan.members.len());
                plan.players =
                    *neighbour(&counts, |&own| own == plan.players, direction);
            }
            Item::Online | Item::Continue => return,
        }
        cabinet.play_menu_sound("move");
        self.update_game();
    }
}

impl Screen for Map {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let (title, people) = (self.choice.title, self.plan.people.len());
        if self.room.is_none()
            && joining::join_or_leave(
                &mut self.plan,
                title,
                press,
                true,
                cabinet,
            )
        {
            self.update_team(people);
            return Flow::Stay;
        }
        if let Control::Pointer(Some(index @ STOPS_TAP..)) = press.control {
            self.list.point_at(Item::Stage);
            self.walk_to((index - STOPS_TAP) as u32, cabinet);
            return Flow::Stay;
        }
        match (press.command, press.action) {
            (Some(Command::Confirm), _) if self.room.is_some() => {
                return Flow::back(cabinet);
            }
            (Some(Command::Confirm), _)
                if self.list.current().button_text().is_some()
                    && !press.is_pointing() =>
            {
                return self.press_button(cabinet);
            }
            (Some(Command::Confirm), _) => {
                cabinet.play_menu_sound("choose");
                return play::start(self.choice.clone(), cabinet);
            }
            (Some(Command::Back), _) | (_, Some(Action::Quit)) => {
                return Flow::back(cabinet);
            }
            (_, Some(Action::Manual)) => {
                return manual::open(&self.choice, None, cabinet);
            }
            (_, Some(Action::Scores)) => {
                return top_ten::open(&self.choice, cabinet);
            }
            (Some(Command::Go(direction)), _) if !direction.is_vertical() => {
                self.change(direction, cabinet)
            }
            _ => {
                self.list.press(press, cabinet);
                if let Control::Pointer(Some(_)) = press.control {
                    return self.press_button(cabinet);
                }
            }
        }
        Flow::Stay
    }

    fn repeats(&self, press: Press) -> bool {
        // A held direction walks along the road, and stops at its end.
        let end = match press.direction() {
            Some(Direction::Left) => self.open_stages.first(),
            Some(Direction::Right) => self.open_stages.last(),
            _ => return press.is_vertical(),
        };
        self.list.current() == Item::Stage && end != Some(&self.stage())
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        let people = self.plan.people.len();
        if self.plan.drop_unplugged(&cabinet.controls) {
            self.update_team(people);
        }
        let Token { from, to, percent } = self.token;
        let step = 100 / (WALK_TICKS + from.abs_diff(to));
        self.token.percent = (percent + step).min(100);
        Flow::Stay
    }

    fn is_animating(&self) -> bool {
        self.token.percent < 100
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        self.paint(painter, cabinet);
    }

    fn open(&mut self, cabinet: &mut Cabinet) -> Flow {
        // The game that it replaces has only now been saved.
        self.list = self.items(cabinet);
        Flow::Stay
    }

    fn come_back(&mut self, cabinet: &mut Cabinet) {
        if let Some(game) = cabinet.last_journey.take() {
            self.follow_game(&game, cabinet);
        }
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        if let Some(room) = &self.room {
            room.borrow_mut().configure(&self.choice, cabinet);
        }
    }

    fn loops(&self) -> Loops {
        Loops::music(self.choice.title.sounds, "map")
    }

    fn claims(&self, control: Control, _layout: &Layout) -> bool {
        control == Control::Key(joining::SHARE)
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn caption(&self) -> Option<&'static str> {
        Some("journey.map")
    }
}
