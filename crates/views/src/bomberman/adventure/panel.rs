//! The panel over the board: lives, score, time, par time, stage and goal.

use laberinto_media::picture::palette;
use laberinto_rules::bomberman::adventure::{Adventure, Goal, Round};
use laberinto_rules::{Game, PauseKind};

use super::{goal, results, time_left};
use crate::Texts;
use crate::bomberman::panel::{self, HURRY_SECONDS, Stat};
use crate::bomberman::world::World;
use crate::paint::{Group, Painter, Region, SCREEN};
use crate::scene::{Show, seconds};

/// Draws the panel for `round`, which may be the one that has just ended.
pub(super) fn draw(
    painter: &mut Painter,
    game: &Adventure,
    round: &Round,
    show: &Show,
) {
    panel::draw_strip(painter, World::numbered(round.world()));
    let stats = stats(game, round, show, painter.texts());
    painter.region(Region::Panel, |painter| {
        painter.group(Group::Strip, |painter| {
            let x = panel::draw_stats(painter, &stats);
            painter.group(Group::Line, |painter| {
                goal::draw(painter, round, x, SCREEN.width - 3 - x)
            });
        });
    });
}

/// The panel's stats, from left to right.
fn stats(
    game: &Adventure,
    round: &Round,
    show: &Show,
    texts: &Texts,
) -> [Stat; 5] {
    let mut status = game.status();
    // The bonuses and the extra life are a surprise that the results keep.
    if show.pause_kind() == Some(PauseKind::Cleared) {
        status.score = results::score_before_bonuses(game, round);
        status.lives -= u32::from(results::earns_life(game, round));
    }
    let is_short = seconds(round.clock()) <= HURRY_SECONDS
        && round.main_goal() != Goal::Survive;
    let par = match round.par().left().checked_sub(round.age()) {
        Some(left) => {
            Stat::new("adventure-par", "medal.fast", 78, &time_left(left))
                .coloured(palette::LIME)
        }
        None => Stat::new("adventure-par", "medal.empty", 78, &"-")
            .coloured(palette::STEEL),
    };
    [
        Stat::new("bomberman-panel.lives", "bomber.face", 56, &status.lives)
            .coloured_if(status.lives <= 1, palette::RED),
        Stat::score(status.score, texts),
        Stat::new(
            "bomberman-panel.time",
            "icon.clock",
            78,
            &time_left(round.clock().left()),
        )
        .coloured_if(is_short, palette::RED),
        par,
        Stat::new("bomberman-panel.stage", "icon.flag", 68, &round.stage()),
    ]
}
