//! The choices that a start page offers, and the rows that show them.

use laberinto_views::Texts;

use super::daily::Standing;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, SavedGames};
use crate::saved::{SavedGame, SavedReplay};
use crate::screens::saved_game;
use crate::screens::widgets::{List, Row};

/// How many saved games the list has room for. Older ones appear as these end.
const MAX_SAVED_GAMES: usize = 3;

/// A choice on the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    /// Continues the saved game with this id.
    Continue(u32),
    /// Starts a game.
    Play,
    /// Changes the world that a game starts in.
    World,
    /// Starts a game that may be rewound.
    Practice,
    /// Opens the gallery of levels.
    Levels,
    /// Plays the maze of the day.
    Daily,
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

/// The list of items on the start page of `choice`.
pub(super) fn list(choice: &Choice, cabinet: &Cabinet) -> List<Item> {
    let games = offered_games(choice, cabinet);
    let mut rows: Vec<Item> =
        games.map(|game| Item::Continue(game.id)).collect();
    rows.push(Item::Play);
    if worlds(choice, cabinet).len() > 1 {
        rows.push(Item::World);
    }
    rows.extend([Item::Practice, Item::Levels]);
    rows.extend(Standing::of(choice, cabinet).map(|_| Item::Daily));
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

/// The saved games that the start page of `choice` offers. Somebody who has
/// chosen a level wants to play that level, and is offered none.
pub(super) fn offered_games<'a>(
    choice: &'a Choice,
    cabinet: &'a Cabinet,
) -> impl Iterator<Item = &'a SavedGame> {
    let setup = &choice.setup;
    // A lobby chooses a match's arena, and a map may choose any later stage.
    let is_stage_free = choice.mode.party.is_some()
        || choice.mode.journey.is_some() && setup.stage == 1;
    let is_offered = move |game: &&SavedGame| match choice.saved_games {
        _ if setup.level.is_some() => false,
        SavedGames::Hidden => false,
        SavedGames::OfSameStart if game.level.is_some() => false,
        SavedGames::OfSameStart if choice.reseeded => {
            game.first_stage == setup.stage
                || is_stage_free && choice.mode.party.is_none()
        }
        SavedGames::OfSameStart => {
            game.seed == setup.seed
                && (game.first_stage == setup.stage || is_stage_free)
        }
        SavedGames::OfMode | SavedGames::OfAnyMode => true,
    };
    cabinet.games_of(choice).filter(is_offered).take(MAX_SAVED_GAMES)
}

/// The worlds that `choice` may start in. A level file or a stage from the
/// command line leaves none to choose.
pub(super) fn worlds(
    choice: &Choice,
    cabinet: &Cabinet,
) -> &'static [(u32, &'static str)] {
    let reached = if choice.is_ranked { cabinet.reached(choice) } else { 0 };
    &choice.mode.worlds
        [..choice.mode.worlds.partition_point(|world| world.0 <= reached)]
}

/// Whether any row has details beside its label, which need a wider list.
pub(super) fn has_details(choice: &Choice, cabinet: &Cabinet) -> bool {
    offered_games(choice, cabinet).next().is_some()
        || worlds(choice, cabinet).len() > 1
}

/// The row that shows `item` on the start page of `choice`.
pub(super) fn row(item: Item, choice: &Choice, cabinet: &Cabinet) -> Row {
    let (Choice { title, mode, setup, .. }, texts) = (choice, &cabinet.texts);
    let row = Row::new(match item {
        Item::Continue(id) => {
            let game = cabinet.games_of(choice).find(|game| game.id == id);
            let summary = game.map(|game| saved_game::summary(game, texts));
            return Row::new(texts.get("continue"))
                .with_note(summary.unwrap_or_default());
        }
        Item::Play if setup.level.is_some() => texts.get("hint-play"),
        Item::Play if offered_games(choice, cabinet).next().is_some() => {
            texts.get("new-game")
        }
        Item::Play => texts.with(
            "play-mode",
            &[("mode", &texts.get(&title.part(mode.name())))],
        ),
        Item::World => {
            let world = mode.worlds.iter().rfind(|own| own.0 <= setup.stage);
            let name = world.map(|own| texts.get(own.1)).unwrap_or_default();
            return Row::new(texts.get("world")).with_arrows(&name);
        }
        Item::Practice => texts.get("practice"),
        Item::Levels => texts.get("levels"),
        Item::Daily => texts.get("daily"),
        Item::Scores => texts.get("top"),
        Item::Last => texts.get("replay.last"),
        Item::Manual => texts.get("manual"),
        Item::Options => texts.get("options"),
        Item::Leave => texts.get("hint-back"),
    });
    if has_details(choice, cabinet) { row.left_aligned() } else { row }
}

/// A sentence that says what `item` leads to, or else what the mode is like.
pub(super) fn explain(
    item: Item,
    choice: &Choice,
    texts: &Texts,
) -> Option<String> {
    let about = format!("{}-about", choice.mode.name());
    Some(match item {
        Item::Practice => texts.get("practice.text"),
        Item::Levels => texts.get("levels.text"),
        Item::Daily => texts.get("daily.text"),
        // A level file need not be like the mode's own boards.
        _ if choice.setup.level.is_some() => return None,
        _ if !texts.has_part(choice.title.name, &about) => return None,
        _ => texts.get(&choice.title.part(&about)),
    })
}

/// The line over the list: a level file's name, or else the best score.
pub(super) fn headline(choice: &Choice, cabinet: &Cabinet) -> String {
    let Choice { title, mode, .. } = choice;
    let (texts, stage) = (&cabinet.texts, choice.setup.stage);
    let table = choice.table_name();
    let line = match (
        choice.level_name(texts),
        cabinet.scores().ranked(&table).first(),
    ) {
        (Some(name), _) => return name,
        (None, _) if !mode.has_scores() => texts.get("lobby.about"),
        (None, _) if !choice.is_ranked && stage > 1 => {
            let word = texts.get(&title.part("stage"));
            let stage = format!("{word} {stage}");
            texts.with("top.unranked", &[("stage", &stage)])
        }
        (None, Some(best)) => texts.with(
            "top.best",
            &[("score", &texts.number(best.score())), ("name", &best.name())],
        ),
        (None, None) => texts.get("top.no-best"),
    };
    match table.describe_difficulty(texts) {
        Some(difficulty) => format!("{difficulty} · {line}"),
        None => line,
    }
}
