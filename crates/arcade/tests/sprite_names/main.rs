//! Every sprite that the code can ask for exists in the art that is asked.
//!
//! A release build draws nothing for a missing sprite, and no test draws every
//! sprite. So this test reads the source code instead. It finds each *lookup*,
//! which is a call of a method of `Art`, and works out which arts its receiver
//! can be and which strings its name can be.
//!
//! The code is read once for each game, without the files of the other games.
//! That is how shared code, such as the manual, is checked against the right
//! art with the right names.
#![cfg(test)]

mod index;
mod reader;
mod strings;
mod syntax;
mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use laberinto_arcade::Title;
use laberinto_media::picture::Sheet;
use syn::spanned::Spanned;
use walkdir::WalkDir;

use index::{Code, Index, is_in};
use strings::{Row, Search};

/// Parts of the paths of the code that only a game with a lobby runs.
const LOBBY_CODE: [&str; 4] =
    ["/lobby", "/online", "widgets/card", "widgets/preview"];

/// The folder that holds the crates.
fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The files with this `ending` under `folder`, as paths from `crates`.
fn files_in(folder: &str, ending: &str) -> Vec<String> {
    WalkDir::new(crates().join(folder))
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .map(|path| path.strip_prefix(crates()).unwrap().display().to_string())
        .map(|path| path.replace(MAIN_SEPARATOR, "/"))
        .filter(|path| path.ends_with(ending))
        .collect()
}

/// Parses the source files under `folder`, except for those of tests.
fn parse(folder: &str) -> Vec<(String, syn::File)> {
    let parse = |file: String| {
        let text = fs::read_to_string(crates().join(&file)).unwrap();
        (file, syn::parse_file(&text).unwrap())
    };
    let files = files_in(folder, ".rs").into_iter();
    files.filter(|file| !is_in(file, "tests")).map(parse).collect()
}

/// Whether the code in `file` can run for this game.
fn serves(file: &str, title: &Title) -> bool {
    let has_lobby = title.modes().iter().any(|mode| !mode.has_scores());
    let has_map = title.modes().iter().any(|mode| mode.name() == "adventure");
    let mut others = Title::all().iter().filter(|t| t.name() != title.name());
    !others.any(|other| is_in(file, other.name()))
        && (has_lobby || !LOBBY_CODE.iter().any(|part| file.contains(part)))
        && (has_map || !file.contains("screens/map"))
}

/// The sprites of the files in an `art!` list.
fn load(list: &str) -> Sheet {
    let mut words = list.split('"').skip(1).step_by(2);
    let folder = crates().join("views/assets").join(words.next().unwrap());
    let mut sheet = Sheet::default();
    for file in words {
        let path = folder.join(format!("{file}.sprites"));
        sheet.add(&fs::read_to_string(path).unwrap()).unwrap();
    }
    sheet
}

/// Every mention of a method of `Art`, outside `Art` itself.
fn lookups(index: &Index) -> Vec<&Code> {
    let is_lookup = |&number: &usize| {
        let item = &index.items[number];
        item.parent == "Art" && item.method_arity.is_some()
    };
    (index.mentions.iter())
        .filter(|(name, Code(expr, place))| {
            place.owner != "Art"
                && index.targets(name, expr, place).iter().any(is_lookup)
        })
        .map(|mention| &mention.1)
        .collect()
}

/// Each pair of an `art!` list and a name that a lookup can ask it for.
fn requests(
    index: &Index,
    table: &[Row],
    Code(call, place): &Code,
) -> Result<Vec<(String, String)>, String> {
    let [art, name, ..] = syntax::arguments(call)[..] else {
        return Err("this use of `Art`, which is not a plain call".to_owned());
    };
    let search = Search::new(index, table, place);
    let mut pairs = Vec::new();
    for list in search.strings(art)? {
        let names = search.strings(name)?;
        pairs.extend(names.into_iter().map(|name| (list.clone(), name)));
    }
    Ok(pairs)
}

#[test]
fn every_sprite_that_the_code_can_ask_for_exists() {
    let mut sources = parse("views/src");
    sources.extend(parse("arcade/src"));
    let mut sheets = BTreeMap::new();
    let mut faults = BTreeSet::new();
    let mut stale_exceptions = BTreeSet::from(table::NEVER_DRAWN);
    // For each lookup, whether any game gave it a name or an error.
    let mut is_checked: BTreeMap<String, bool> = BTreeMap::new();
    for title in Title::all() {
        let game = title.name();
        let index =
            reader::read(sources.iter().filter(|file| serves(&file.0, title)));
        // The search matches fields by name, so it would take the `name` of
        // an option, a boss or a difficulty for that of an enemy.
        let mut rules = parse(&format!("rules/src/{game}"));
        rules.retain(|file| {
            !file.0.ends_with("/options.rs") && !file.0.contains("/adventure/")
        });
        let rules = reader::read(rules.iter());
        let table = table::rows(game, &index, &rules);
        for lookup in lookups(&index) {
            let start = lookup.0.span().start();
            let at = format!(
                "{}:{}:{}",
                lookup.1.file,
                start.line,
                start.column + 1
            );
            let pairs = requests(&index, &table, lookup);
            *is_checked.entry(at.clone()).or_default() |= pairs != Ok(vec![]);
            let pairs = pairs.unwrap_or_else(|what| {
                faults.insert(format!(
                    "{at}: the test does not understand {what}. Simplify it, \
                     or add it and its strings to `rows` in table.rs, for \
                     {game}."
                ));
                Vec::new()
            });
            for (list, name) in pairs {
                let sheet =
                    sheets.entry(list.clone()).or_insert_with(|| load(&list));
                if sheet.frames(&name).is_some() {
                    continue;
                }
                if table::NEVER_DRAWN.contains(&(game, &name)) {
                    stale_exceptions.retain(|&row| row != (game, &name));
                } else {
                    let folder = list.split('"').nth(1).unwrap();
                    faults.insert(format!(
                        "{at}: this art of {folder} has no sprite `{name}`."
                    ));
                }
            }
        }
    }
    assert!(!is_checked.is_empty(), "No lookup was found.");
    for (at, _) in is_checked.iter().filter(|lookup| !lookup.1) {
        faults.insert(format!(
            "{at}: no name reaches this lookup. Add its arguments and their \
             strings to `rows` in table.rs."
        ));
    }
    for row in stale_exceptions {
        faults
            .insert(format!("Remove {row:?} from `NEVER_DRAWN` in table.rs."));
    }
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}
