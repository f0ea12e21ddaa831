//! How the adventure's bot behaves, mostly on small drawn boards.
#![cfg(test)]

mod bosses;
mod enemies;
mod floors;
mod goals;
mod partner;

use laberinto_bots::{AdventureBot, Bot, Late};
use laberinto_rules::bomberman;
use laberinto_rules::bomberman::adventure::{Adventure, Event};
use laberinto_rules::level::Level;
use laberinto_rules::{Game, Input, Outcome, Random, Setup};

/// A person's reaction time, in ticks.
const REACTION: usize = 15;
/// Two minutes, which is enough for any board here.
const MAX_TICKS: u32 = 7200;

/// The setup of a level `file`, whose lines may be indented.
fn level(file: &str) -> Setup {
    let lines: Vec<&str> = file.trim().lines().map(str::trim_start).collect();
    let reading = Level::read(lines.join("\n").as_bytes(), Adventure::LEGEND);
    Setup::default().on(reading.unwrap().level)
}

/// Has a bot that is `delay` ticks late play each seat, until the stage ends.
fn play(setup: &Setup, delay: usize) -> Vec<Event> {
    let mut game = Adventure::new(setup).unwrap();
    let new_bot = |_| Late::new(AdventureBot::default(), delay);
    let mut bots: Vec<_> = (0..game.players()).map(new_bot).collect();
    let mut events = Vec::new();
    for _ in 0..MAX_TICKS {
        let inputs: Vec<Input> = (bots.iter_mut().enumerate())
            .map(|(seat, bot)| bot.choose(&game.sight_of(seat)))
            .collect();
        game.step(&inputs);
        events.extend_from_slice(game.events());
        if game.events().contains(&Event::Cleared)
            || game.status().outcome != Outcome::Playing
        {
            break;
        }
    }
    events
}

/// Checks that the bots clear `setup` and that none falls, both on time and
/// late. Returns the events of the game on time.
#[track_caller]
fn clears_unhurt(setup: &Setup) -> Vec<Event> {
    let [late, events] = [REACTION, 0].map(|delay| play(setup, delay));
    for (events, name) in [(&events, "on time"), (&late, "late")] {
        assert!(!has_fall(events), "it fell, {name}");
        assert!(events.contains(&Event::Cleared), "it is stuck, {name}");
    }
    events
}

fn has_fall(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Fell(_)))
}

/// How many of `events` are events of the field that are `wanted`.
fn count(events: &[Event], wanted: fn(&bomberman::Event) -> bool) -> usize {
    let is_wanted =
        |event: &&Event| matches!(event, Event::Field(it) if wanted(it));
    events.iter().filter(is_wanted).count()
}

#[test]
fn it_lays_no_bomb_that_it_cannot_hide_from() {
    let events = play(&level("#####\n#P X#\n#####"), 0);
    assert_eq!(
        count(&events, |it| matches!(it, bomberman::Event::BombLaid(_))),
        0
    );
}

#[test]
fn it_takes_cover_before_it_sets_off_a_remote_bomb() {
    let events = clears_unhurt(&level(
        "detonator = 5
        #########
        #P   * X#
        # # #####
        #   #####
        #########",
    ));
    assert!(count(&events, |it| *it == bomberman::Event::Detonated) > 0);
}

#[test]
fn it_takes_a_tile_but_not_a_skull() {
    let taken = |tile: char| {
        let events = clears_unhurt(&level(&format!(
            "range = 2
            #########
            #P    {tile}##
            # # #*###
            #   #  X#
            #########"
        )));
        count(&events, |it| matches!(it, bomberman::Event::TileTaken(..)))
    };
    assert_eq!([taken('B'), taken('C')], [1, 0]);
}

#[test]
fn it_takes_a_skull_in_the_end_if_that_is_in_the_only_way() {
    let events = play(&level("#########\n#P  C  X#\n# #### ##\n#########"), 0);
    assert!(
        count(&events, |it| matches!(it, bomberman::Event::Cursed(..))) > 0
    );
}

#[test]
fn what_walls_hide_does_not_change_its_first_inputs() {
    let inputs = ["#P *BX 1#", "#P X*R 1#"].map(|top| {
        let file = format!("#########\n{top}\n# # #####\n#   #####\n#########");
        let mut game = Adventure::new(&level(&file)).unwrap();
        let mut bot = AdventureBot::default();
        [(); 120].map(|()| {
            let input = bot.choose(&game.sight());
            game.step(&[input]);
            input
        })
    });
    assert_eq!(inputs[0], inputs[1]);
    assert!(inputs[0].iter().any(|&input| input != Input::NONE));
}

#[test]
fn on_the_largest_board_it_makes_for_a_door_that_is_far_away() {
    let mut rows = vec![format!("#{}#", " ".repeat(510)); 512];
    rows[0] = "#".repeat(512);
    rows[511] = "#".repeat(512);
    rows[1].replace_range(1..2, "P");
    rows[510].replace_range(510..511, "X");
    let mut game = Adventure::new(&level(&rows.join("\n"))).unwrap();
    let mut bot = AdventureBot::default();
    for _ in 0..150 {
        game.step(&[bot.choose(&game.sight())]);
    }
    let cell = game.round().bombers()[0].body.cell;
    assert!(cell.x + cell.y > 10, "{cell:?}");
}

#[test]
fn it_copes_with_random_boards_of_every_symbol_that_have_no_border() {
    let symbols: Vec<char> =
        "................##**+GQ::<>^V[]{}@@AY!EXBRSWFIDMKHNLC147890JU"
            .chars()
            .collect();
    let mut random = Random::new(1);
    let mut bombs = 0;
    for players in (1..=4).cycle().take(24) {
        let (width, height) = (3 + random.below(12), 1 + random.below(10));
        let mut symbol = |_| *random.pick(symbols.iter()).unwrap();
        let mut rows: Vec<String> = (0..height)
            .map(|_| (0..width).map(&mut symbol).collect())
            .collect();
        // A first row of random letters might be read as a title.
        rows.insert(0, "#PX".into());
        let file = format!("time = 15\nbombs = 3\n\n{}", rows.join("\n"));
        let events = play(&level(&file).with_players(players), REACTION);
        bombs +=
            count(&events, |it| matches!(it, bomberman::Event::BombLaid(_)));
    }
    assert!(bombs > 100, "{bombs}");
}

#[test]
fn a_bot_with_no_bomber_does_nothing() {
    let game = Adventure::new(&Setup::default()).unwrap();
    assert_eq!(AdventureBot::default().choose(&game.sight_of(3)), Input::NONE);
}
