//! What the test cannot work out from the code alone.

use std::collections::BTreeSet;
use std::fs;

use laberinto_rules::bomberman::adventure::BossKind;

use crate::index::{Code, Index};
use crate::strings::{Row, Search, union};
use crate::{crates, files_in};

/// Names that the code can spell but never draws, each after its game.
pub(crate) const NEVER_DRAWN: [(&str, &str); 13] = [
    // The score's dial is made with this icon, which is then taken away.
    ("bomberman", ""),
    // `Tile::name` has an empty default, but every tile has a name.
    ("bomberman", "tile."),
    // A bonus round has no soft walls.
    ("bomberman", "bonus.soft"),
    ("bomberman", "bonus.crumble"),
    // Only the story shows cards, and these worlds are only in battles.
    ("bomberman", "meadow.card"),
    ("bomberman", "quarry.card"),
    ("bomberman", "mansion.card"),
    ("bomberman", "factory.card"),
    ("bomberman", "rink.card"),
    ("bomberman", "pinball.card"),
    ("bomberman", "warren.card"),
    ("bomberman", "carousel.card"),
    ("bomberman", "funfair.card"),
];

/// The expressions that the search does not follow for one `game`, with their
/// strings. `screens` indexes the code that draws it, and `rules` its rules.
pub(crate) fn rows(game: &str, screens: &Index, rules: &Index) -> Vec<Row> {
    let names = |kind| item(rules, kind, "name");
    let bosses = || BossKind::ALL.iter().map(|it| it.name().into()).collect();
    let own_name = BTreeSet::from([game.to_owned()]);
    match game {
        "pacman" => vec![
            ("Standard::NAME", own_name),
            // Only Bomberman has a journey.
            ("journey.team_sprite", BTreeSet::new()),
            ("kind.name()", names("Kind")),
            ("ghost.kind.name()", names("Kind")),
            ("fruit.name()", names("Fruit")),
            ("Tier::of(own).fruit.name()", names("Fruit")),
            // Blinky has two degrees of rage, which the rules do not list.
            ("rage", ["1", "2"].map(String::from).into()),
        ],
        "bomberman" => vec![
            ("Story::NAME", own_name),
            ("kind.name()", names("Kind")),
            ("enemy.kind.name()", names("Kind")),
            ("boss.name()", bosses()),
            ("boss.kind.name()", bosses()),
            ("group[0].name()", names("Kind")),
            ("tile.name()", names("Tile")),
            ("Tile::Capsule(capsule).name()", names("Tile")),
            ("Tile::Capsule(self.capsule).name()", names("Tile")),
        ],
        "tomjerry" => {
            let mut hung = planned(&["trim", "over"]);
            let own = ["WINDOWS", "PANE", "DOOR", "HOLE"];
            let own = own.into_iter().flat_map(|name| item(screens, "", name));
            hung.extend(own.map(|name| format!("trim.{name}")));
            vec![
                ("Chase::NAME", own_name),
                ("journey.team_sprite", BTreeSet::new()),
                (r#"format!("floor.{name}")"#, planned(&["floor"])),
                (r#"format!("rug.{name}")"#, planned(&["rug"])),
                (r#"format!("trim.{name}")"#, hung),
                (r#"format!("paper.{}",paper.name)"#, planned(&["paper"])),
                (r#"format!("piece.{name}")"#, planned(&["piece", "stock"])),
            ]
        }
        _ => Vec::new(),
    }
}

/// The strings of a constant or function. `parent` is its type, if it has one.
fn item(index: &Index, parent: &str, name: &str) -> BTreeSet<String> {
    let items = index.items.iter();
    let found = items.filter(|item| item.parent == parent && item.name == name);
    strings(index, found.map(|item| &item.body), &format!("{parent}::{name}"))
}

/// The strings of some expressions, which `what` names in a failure.
fn strings<'a>(
    index: &'a Index,
    all: impl Iterator<Item = &'a Code>,
    what: &str,
) -> BTreeSet<String> {
    let search =
        |Code(expr, at): &Code| Search::new(index, &[], at).strings(expr);
    match union(all.map(search)) {
        Ok(found) if !found.is_empty() => found,
        other => panic!("Update table.rs, which cannot read {what}: {other:?}"),
    }
}

/// The sprites that Tom & Jerry's plans name in lines of these `sorts`.
fn planned(sorts: &[&str]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for file in files_in("views/assets/tomjerry", ".plan") {
        for line in fs::read_to_string(crates().join(file)).unwrap().lines() {
            let words = line.split('#').next().unwrap().split_whitespace();
            if let [sort, .., name] = Vec::from_iter(words)[..]
                && sorts.contains(&sort)
            {
                let sort = match sort {
                    "stock" => "piece",
                    "over" => "trim",
                    _ => sort,
                };
                names.insert(format!("{sort}.{name}"));
            }
        }
    }
    names
}
