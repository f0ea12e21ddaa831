//! How the battle bot behaves.
#![cfg(test)]

mod curses;
mod duel;
mod floors;
mod teams;
mod tricks;

use laberinto_bots::{BattleBot, Bot, Late, Strength};
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::battle::{Battle, Event};
use laberinto_rules::level::Level;
use laberinto_rules::{Button, Game, Input, Outcome, Setup, TICKS_PER_SECOND};

const SECOND: u32 = TICKS_PER_SECOND;

fn battle(file: &str) -> Battle {
    let level = Level::read(file.as_bytes(), Battle::LEGEND).unwrap().level;
    Battle::new(&Setup::default().on(level)).unwrap()
}

fn arena(stage: u32) -> Battle {
    Battle::new(&Setup::default().at_stage(stage)).unwrap()
}

/// Has `bots` take the first seats for `ticks`, or to the end of the round.
/// The other bombers stand still. Returns each tick's inputs.
fn play(
    battle: &mut Battle,
    bots: &mut [impl Bot<Game = Battle>],
    ticks: u32,
) -> Vec<Vec<Input>> {
    let mut past = Vec::new();
    for _ in 0..ticks {
        let seats = bots.iter_mut().enumerate();
        let inputs: Vec<Input> = seats
            .map(|(seat, bot)| bot.choose(&battle.sight_of(seat)))
            .collect();
        battle.step(&inputs);
        past.push(inputs);
        if matches!(battle.events(), [.., Event::RoundEnded { .. }]) {
            break;
        }
    }
    past
}

/// Whether a lone `bot` wins the round within `seconds`.
fn wins(
    mut battle: Battle,
    bot: impl Bot<Game = Battle>,
    seconds: u32,
) -> bool {
    play(&mut battle, &mut [bot], seconds * SECOND);
    battle.standings()[0].wins == 1
}

#[test]
fn every_strength_digs_out_a_tile_and_takes_it() {
    for &strength in Strength::ALL {
        let mut battle = battle("########\n#P  R#P#\n# ######\n########");
        play(&mut battle, &mut [BattleBot::new(strength)], 15 * SECOND);
        assert_eq!(battle.round().bombers()[0].kit.range, 2, "{strength:?}");
    }
}

#[test]
fn it_lays_no_bomb_that_it_cannot_get_away_from() {
    for &strength in Strength::ALL {
        let mut battle = battle("#######\n#P *#P#\n#######");
        let past =
            play(&mut battle, &mut [BattleBot::new(strength)], 20 * SECOND);
        assert!(!past.iter().any(|inputs| inputs[0].presses(Button::Bomb)));
    }
}

#[test]
fn it_steps_out_of_the_line_of_a_rivals_bomb() {
    let mut battle = battle("range = 5\n#######\n#P   P#\n# ### #\n#######");
    battle.step(&[Input::NONE, Input::NONE.pressing(Button::Bomb)]);
    assert!(wins(battle, BattleBot::new(Strength::Fair), 3));
}

#[test]
fn it_hunts_down_a_rival_who_stands_still_with_any_kit_or_seeing_late() {
    let board = "#########\n#P  *   #\n# # # # #\n#   *  P#\n#########";
    let strong = || BattleBot::new(Strength::Strong);
    for keys in ["", "detonator = 9", "mega = 9", "wallpass = 1", "bombs = 5"] {
        let battle = battle(&format!("{keys}\n{board}"));
        assert!(wins(battle.clone(), strong(), 30), "{keys}");
        assert!(wins(battle, Late::new(strong(), 15), 30), "late, {keys}");
    }
}

#[test]
fn it_hunts_through_tunnels() {
    let across = "#######\n_ P#P _\n#  ####\n#######";
    let down = "##_#\n#  #\n# P#\n####\n##P#\n## #\n##_#";
    for board in [across, down] {
        assert!(
            wins(battle(board), BattleBot::new(Strength::Strong), 15),
            "{board}"
        );
    }
}

#[test]
fn it_finds_a_rival_far_across_a_large_board() {
    let (row, wall) = (format!("#{}#\n", " ".repeat(70)), "#".repeat(72));
    let (first, last) =
        (row.replacen("# ", "#P", 1), row.replacen(" #", "P#", 1));
    let board = format!("{wall}\n{first}{}{last}{wall}", row.repeat(40));
    assert!(wins(battle(&board), BattleBot::new(Strength::Strong), 45));
}

#[test]
fn it_keeps_ahead_of_the_closing_walls() {
    // The rival is walled in, on a cell that is filled near the end.
    let file = [
        "time = 20",
        "#############",
        "#P          #",
        "#  #        #",
        "# #P#       #",
        "#  #        #",
        "#           #",
        "#############",
    ];
    assert!(wins(
        battle(&file.join("\n")),
        BattleBot::new(Strength::Strong),
        20
    ));
}

#[test]
fn the_same_match_is_played_the_same_way_but_equals_do_not_mirror_each_other() {
    for &strength in Strength::ALL {
        let [(past, battle), (again, _)] = [(); 2].map(|()| {
            let (mut battle, mut bots) =
                (arena(1), [strength; 4].map(BattleBot::new));
            (play(&mut battle, &mut bots, 20 * SECOND), battle)
        });
        assert_eq!(past, again);
        let terrain = battle.round().field().terrain();
        let mirrored = |mut cell: Cell| {
            cell.x = 20 - cell.x;
            terrain[cell]
        };
        assert!(
            terrain.size().cells().any(|cell| terrain[cell] != mirrored(cell))
        );
    }
}

#[test]
fn it_does_not_jitter() {
    for &strength in Strength::ALL {
        let past = play(
            &mut arena(1),
            &mut [strength; 4].map(BattleBot::new),
            60 * SECOND,
        );
        let ways: Vec<Option<Direction>> =
            past.iter().map(|inputs| inputs[0].directions().next()).collect();
        let walks = ways.chunk_by(PartialEq::eq).filter(|run| run[0].is_some());
        let twitches = walks.clone().filter(|run| run.len() < 6).count();
        assert!(20 * twitches < walks.count(), "{strength:?}: {twitches}");
    }
}

#[test]
fn a_strong_bot_beats_three_weak_ones_in_every_arena() {
    for stage in 1..=Battle::ARENAS {
        let mut bots = [Strength::Weak; 4].map(BattleBot::new);
        let (mut battle, seat) = (arena(stage), stage as usize % 4);
        bots[seat] = BattleBot::new(Strength::Strong);
        while battle.status().outcome == Outcome::Playing {
            play(&mut battle, &mut bots, 120 * SECOND);
        }
        assert_eq!(battle.winner(), Some(seat), "in arena {stage}");
    }
}

#[test]
fn each_of_eight_seats_makes_its_own_random_choices() {
    // Each bot is alone in the same room, so only its seed tells it apart.
    let rooms = |row: &str| format!("#{}\n", row.repeat(8));
    let file = ["####", " * #", "P  #", "   #", "####"].map(rooms).concat();
    let level = Level::read(file.as_bytes(), Battle::LEGEND).unwrap().level;
    let setup = Setup::default().on(level).with_players(8);
    let mut bots = [Strength::Weak; 8].map(BattleBot::new);
    let past = play(&mut Battle::new(&setup).unwrap(), &mut bots, 5 * SECOND);
    for (one, other) in (0..8).flat_map(|one| (0..one).map(move |it| (one, it)))
    {
        assert!(past.iter().any(|inputs| inputs[one] != inputs[other]));
    }
}

#[test]
fn bots_play_on_the_smallest_board_and_do_nothing_from_an_empty_seat() {
    let mut battle = battle("time = 5\nPP");
    let past = play(
        &mut battle,
        &mut [Strength::Strong; 4].map(BattleBot::new),
        5 * SECOND,
    );
    assert!(past.iter().all(|inputs| inputs[2..] == [Input::NONE; 2]));
    assert_eq!(battle.round().number(), 2);
}
