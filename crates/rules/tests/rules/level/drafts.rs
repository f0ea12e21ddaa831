//! Levels that need not be playable: their files, and their problems.

use laberinto_rules::board::{Cell, Grid, Size};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::{Cause, Draft, Legend, Level};
use laberinto_rules::pacman::Standard;
use laberinto_rules::{Game, Random};

use crate::support::seeds;

const LEGENDS: [&Legend; 4] =
    [Standard::LEGEND, Story::LEGEND, Battle::LEGEND, Adventure::LEGEND];

/// A draft of these rows, which `|` splits.
fn drawn(rows: &str) -> Draft {
    let rows: Vec<&[u8]> = rows.split('|').map(str::as_bytes).collect();
    let size = Size { width: rows[0].len() as i32, height: rows.len() as i32 };
    Draft::new(Grid::from_fn(size, |cell| {
        char::from(rows[cell.y as usize][cell.x as usize])
    }))
}

/// The problems of `draft`, each with its column and row.
fn problems(
    draft: &Draft,
    legend: &Legend,
) -> Vec<(Cause, Option<(i32, i32)>)> {
    let problems = draft.check(legend).problems.into_iter();
    problems.map(|it| (it.cause, it.cell.map(|at| (at.x, at.y)))).collect()
}

#[track_caller]
fn assert_reads_back(draft: &Draft, legend: &Legend) {
    let file = draft.to_string();
    let read = Draft::read(file.as_bytes(), legend);
    assert_eq!(read, Ok((draft.clone(), vec![])), "\n{file}");
}

/// A small draft. It has only a few different symbols, so that rings, empty
/// rows and empty columns are common.
fn random_draft(random: &mut Random, legend: &Legend) -> Draft {
    let mut below = |limit: usize| random.below(limit as u32) as usize;
    let all = legend.symbols();
    let mut few = vec![' '; below(3)];
    few.extend((0..=below(6)).map(|_| all[below(all.len())]));
    let size = Size { width: 1 + below(8) as i32, height: 1 + below(5) as i32 };
    let (shape, ring) = (below(4), all[below(all.len())]);
    let mut draft = Draft::new(Grid::from_fn(size, |cell| match shape {
        0 if size.edges(cell).count() > 0 => ring,
        1 if cell.x % 2 == 1 => ' ',
        _ => few[below(few.len())],
    }));
    for setting in legend.settings() {
        if below(8) == 0 {
            draft.settings.insert(setting.key, *setting.range.end());
        }
    }
    let parts = "a|ñ| |\n|\r|\t|\0|\u{a0}|\u{1a}|\"|\\u0041|…|//|#|, |lives|\
        time| = |:|3|```|<b>|🐭";
    let parts: Vec<&str> = parts.split('|').collect();
    let name = (0..below(7)).map(|_| parts[below(parts.len())]).collect();
    draft.name = (below(2) == 0).then_some(name);
    draft
}

#[test]
fn any_draft_reads_back_the_same_with_no_warning() {
    for legend in LEGENDS {
        for seed in seeds(1500) {
            let draft = random_draft(&mut Random::new(seed), legend);
            assert_reads_back(&draft, legend);
        }
    }
}

#[test]
fn rows_that_look_like_something_else_read_back_as_rows() {
    for rows in ["GO|P.", "GO", "# # #|# P #|# # #", "--|--", "3 2|P..|..."] {
        assert_reads_back(&drawn(rows), Standard::LEGEND);
    }
    let boards = "KING|P  P,LIVES 3|P     1,MEGA:3|P    1,P    1|NAME:A,\
        <A>|P 1|<V>,[MAP]|P   1,{  }|[12],KICK:1";
    for rows in boards.split(',') {
        assert_reads_back(&drawn(rows), Adventure::LEGEND);
    }
}

#[test]
fn an_ordinary_draft_is_written_plainly() {
    let mut draft = drawn("#####|#P O#| . G |#####");
    draft.name = Some("\"Sótano\": the 2nd".into());
    draft.settings.insert("lives", 2);
    let file = "name = \"Sótano\": the 2nd\nlives = 2\n\n\
        #####\n#P o#\n_. G_\n#####\n";
    assert_eq!(draft.to_string(), file);
}

#[test]
fn a_draft_keeps_what_its_level_leaves_out() {
    let file = b"## ##\n#P.P#\n#####";
    let (draft, warnings) = Draft::read(file, Standard::LEGEND).unwrap();
    assert_eq!((&draft, warnings), (&drawn("## ##|#P.P#|#####"), vec![]));
    let level = draft.check(Standard::LEGEND).level.unwrap();
    assert_eq!(Draft::from(&level), drawn("#####|#P. #|#####"));
}

#[test]
fn every_problem_has_its_cell_and_refusals_come_first() {
    let draft = drawn("#PPP#..#");
    let expected = [
        (Cause::FoodOutOfReach, Some((5, 0))),
        (Cause::FoodOutOfReach, Some((6, 0))),
        (Cause::ExtraPlayer, Some((2, 0))),
        (Cause::ExtraPlayer, Some((3, 0))),
    ];
    assert_eq!(problems(&draft, Standard::LEGEND), expected);
    assert_eq!(draft.check(Standard::LEGEND).level, None);
}

#[test]
fn with_no_player_nothing_is_out_of_reach() {
    let no_player = (Cause::NoPlayer, None);
    for legend in [Standard::LEGEND, Battle::LEGEND] {
        assert_eq!(problems(&drawn("###"), legend)[0], no_player);
    }
    assert_eq!(problems(&drawn("#.#.#"), Standard::LEGEND), [no_player]);
}

#[test]
fn a_draft_of_another_game_has_its_keys_and_symbols_checked() {
    let mut draft = drawn("#P.*#");
    draft.settings.extend([("lives", 0), ("bombs", 2)]);
    let expected = [
        (Cause::BadValue { key: "lives", least: 1, most: 99 }, None),
        (Cause::UnknownKey("bombs".into()), None),
        (Cause::UnknownSymbol('*'), Some((3, 0))),
    ];
    assert_eq!(problems(&draft, Standard::LEGEND), expected);
}

#[test]
fn the_level_of_any_draft_fits_in_a_replay() {
    let mut played = 0;
    for legend in LEGENDS {
        for seed in seeds(300) {
            let mut draft = random_draft(&mut Random::new(seed), legend);
            draft.symbols[Cell::new(0, 0)] = 'P';
            let Some(level) = draft.check(legend).level else { continue };
            let print = level.to_string();
            let lines: Vec<_> = print.lines().map(String::from).collect();
            assert_eq!(Level::from_printed(&lines, legend), Some(level));
            played += 1;
        }
    }
    assert!(played > 100, "only {played} drafts could be played");
}
