//! Describes a saved game, and continues it.

use laberinto_views::Texts;
use laberinto_views::paint::Pen;
use laberinto_views::scene::clock_face;

use super::Flow;
use super::loading::{self, Purpose};
use crate::cabinet::Cabinet;
use crate::saved::SavedGame;

/// How many pixels of a summary a level's name may take.
const MAX_LEVEL_WIDTH: i32 = 80;

/// Opens `game` where it was left, paused. If it cannot be continued, a notice
/// says why. `way_back` is as in a choice.
pub(super) fn open(
    game: SavedGame,
    way_back: Option<&'static str>,
    cabinet: &mut Cabinet,
) -> Flow {
    let replay = game.replay.clone();
    let purpose = Purpose::Continue(Box::new(game), way_back);
    loading::load(replay.get().as_bytes(), &purpose, cabinet)
}

/// Where `game` was left, in a few words: `Stage 2 · 1,200 points · 1:30`.
pub(super) fn summary(game: &SavedGame, texts: &Texts) -> String {
    let Some((title, mode)) = game.name.find() else { return String::new() };
    let board = match (&game.level, mode.party) {
        (Some(level), _) => Pen::SMALL.fit(level, MAX_LEVEL_WIDTH),
        (None, Some(party)) => (party.arena)(game.stage)
            .map(|arena| texts.get(&arena))
            .unwrap_or_default(),
        (None, None) => {
            format!("{} {}", texts.get(&title.part("stage")), game.stage)
        }
    };
    let score = texts.counted(&title.part("score"), game.score);
    let parts = [
        game.practice.then(|| texts.get("practice")),
        Some(board),
        (mode.has_scores() && !game.practice).then_some(score),
        Some(clock_face(game.ticks)),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    parts.join(" · ")
}
