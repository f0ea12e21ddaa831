//! Arenas and options that are made up from a seed.

use laberinto_rules::{Random, Setup};

use crate::battle::{setup, with_options};

/// What a cell may hold, as often as it should.
const CLASSIC: &str = "........................###******+++SBRWIDM";
/// What a cell may also hold at a party.
const PARTY: &str = "............KHNLCCC::::^<V>^<V>A(Y)@@&";

/// The keys and the grid of an arena for up to four, with no order to it and no
/// border.
pub(super) fn classic(seed: u64) -> (String, String) {
    let random = &mut Random::new(seed);
    let starts = 2 + random.below(3);
    let grid = grid(random, CLASSIC, starts, 1);
    (keys(random), grid)
}

/// A party of eight on such an arena, with any options.
pub(super) fn party(seed: u64) -> Setup {
    let random = &mut Random::new(seed);
    let grid = grid(random, &format!("{CLASSIC}{PARTY}"), 8, 3);
    let (kick, punch) = (random.below(2), random.below(2));
    let file =
        format!("kick = {kick}\npunch = {punch}\n{}{grid}", keys(random));
    let choices = [
        ["", "items=party"],
        ["", "revenge=on"],
        ["", "teams=1,2,3,1,2,1,4,2"],
        ["wins=1", "wins=2"],
    ];
    let options = choices.map(|choice| choice[random.below(2) as usize]);
    with_options(setup(&file), &options.join(" ")).with_players(8).seeded(seed)
}

fn grid(random: &mut Random, fillings: &str, starts: u32, rows: u32) -> String {
    let (width, height) = (4 + random.below(7), rows + random.below(8));
    let mut cells: Vec<char> = (0..width * height)
        .map(|_| random.pick(fillings.chars()).unwrap())
        .collect();
    for _ in 0..starts {
        let free = (0..cells.len()).filter(|&place| cells[place] != 'P');
        let place = random.pick(free).unwrap();
        cells[place] = 'P';
    }
    let rows = cells.chunks(width as usize).map(String::from_iter);
    // A first row of letters could be taken for a title.
    let edge =
        if starts > 4 { ".".repeat(width as usize) + "\n" } else { "".into() };
    edge + &Vec::from_iter(rows).join("\n")
}

fn keys(random: &mut Random) -> String {
    let keys = [
        ("bombs", 1, 4),
        ("range", 1, 5),
        ("time", 1, 25),
        ("wallpass", 0, 2),
        ("shield", 0, 3),
        ("detonator", 0, 3),
        ("mega", 0, 2),
    ];
    let line = |(key, least, span)| {
        format!("{key} = {}\n", least + random.below(span))
    };
    keys.map(line).concat()
}
