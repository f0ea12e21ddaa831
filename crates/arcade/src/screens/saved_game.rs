//! Describes a saved game, and continues it.

use laberinto_media::picture::Rect;
use laberinto_views::Texts;
use laberinto_views::paint::{Painter, Pen};
use laberinto_views::scene::clock_face;

use super::Flow;
use super::loading::{self, Purpose};
use super::widgets::List;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, SavedGames};
use crate::saved::SavedGame;

/// How many pixels of a summary a level's name may take.
const MAX_LEVEL_WIDTH: i32 = 80;
/// How much wider a button is than its words.
const BUTTON_MARGINS: i32 = 16;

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

/// The saved game that the lobby or the map of `choice` offers to continue.
pub(super) fn newest<'a>(
    choice: &Choice,
    cabinet: &'a Cabinet,
) -> Option<&'a SavedGame> {
    let name = choice.mode_name();
    let mut games = cabinet.games().newest_first();
    games
        .find(|game| game.name == name && game.practice == choice.is_practice)
        .filter(|_| choice.saved_games != SavedGames::Hidden)
}

/// Continues that game. It replaces the lobby or the map, because a continued
/// game opens one of its own when it is left.
pub(super) fn open_newest(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    cabinet.play_menu_sound("choose");
    cabinet.refresh_games();
    let game = newest(choice, cabinet).cloned();
    game.map_or(Flow::Stay, |game| open(game, None, cabinet).after_dialogue())
}

/// Draws the `item` of `list` that continues `game`, as a button that starts at
/// the left of `area` and is no wider.
pub(super) fn draw_button<T: Copy + PartialEq>(
    painter: &mut Painter,
    (list, item): (&List<T>, T),
    game: &SavedGame,
    area: Rect,
) {
    let texts = painter.texts();
    let words = format!("{} · {}", texts.get("continue"), summary(game, texts));
    let words = Pen::SMALL.fit(&words, area.width - BUTTON_MARGINS);
    let width = Pen::SMALL.font().width(&words) + BUTTON_MARGINS;
    list.draw_as_button(painter, item, Rect { width, ..area }, &words);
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
