//! The view of Bomberman's adventure.

mod advice;
mod board;
mod boss;
mod boss_cues;
mod card;
mod cues;
mod debug;
mod floors;
mod goal;
mod marks;
mod music;
mod news;
mod panel;
mod results;
mod sidebar;
mod team;
mod view;

use laberinto_rules::bomberman::adventure::{Adventure, Event, Goal, Round};
use laberinto_rules::{Game, Outcome, TICKS_PER_SECOND};

pub(super) use boss::{draw_at_rest as draw_boss, face as boss_face};
pub(super) use floors::draw_beacon;
pub(crate) use view::AdventureView;

use super::bombers::character;
use crate::Texts;
use crate::scene::{Character, clock_face};

/// The name of the message that holds the name of the stage of `round`. A level
/// file is named after its world.
fn stage_name(game: &Adventure, round: &Round) -> String {
    if game.is_level_file() {
        let world = super::world::World::numbered(round.world());
        format!("bomberman-worlds.{}", world.name)
    } else {
        format!("adventure-stages.{}", Adventure::stage_name(round.stage()))
    }
}

/// The number and the name of the stage of `round`, in one line.
fn stage_title(game: &Adventure, round: &Round, texts: &Texts) -> String {
    let name = texts.get(&stage_name(game, round));
    format!("{} · {name}", round.stage())
}

/// Formats the `ticks` that are left as minutes and seconds, rounded up.
fn time_left(ticks: u32) -> String {
    clock_face(ticks.next_multiple_of(TICKS_PER_SECOND))
}

/// The characters of the bombers of `round`.
fn cast(round: &Round) -> Vec<&'static Character> {
    round.bombers().iter().map(character).collect()
}

/// Whether the boss was beaten in the last step.
fn has_beaten_boss(game: &Adventure) -> bool {
    game.events().contains(&Event::GoalMet(Goal::Boss))
}

/// Whether all the built-in stages are over, and won.
fn has_ending(game: &Adventure) -> bool {
    game.status().outcome == Outcome::Won && !game.is_level_file()
}
