//! How the Bomberman bot behaves on small drawn boards.
#![cfg(test)]

use laberinto_bots::{BombermanBot, Bot};
use laberinto_rules::bomberman::{Event, Story};
use laberinto_rules::level::Level;
use laberinto_rules::{Game, Input, Outcome, Setup};

/// A room with a shelter, whose top row is `top`.
fn room(settings: &str, top: &str) -> Story {
    let rest = "# # # # #\n#       #\n#########";
    story(&format!("{settings}#########\n{top}\n{rest}"))
}

fn story(file: &str) -> Story {
    let level = Level::read(file.as_bytes(), Story::LEGEND).unwrap().level;
    Story::new(&Setup::default().on(level)).unwrap()
}

fn play(game: &mut Story, ticks: u32) -> (Vec<Input>, Vec<Event>) {
    let mut bot = BombermanBot::default();
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    for _ in 0..ticks {
        let input = bot.choose(&game.sight());
        game.step(&[input]);
        inputs.push(input);
        events.extend_from_slice(game.events());
    }
    (inputs, events)
}

fn win_cleanly(mut game: Story) -> Vec<Event> {
    let events = play(&mut game, 4000).1;
    let is_mistake = |event: &Event| {
        matches!(event, Event::Died | Event::DoorBurnt(_) | Event::TileBurnt(_))
    };
    assert!(!events.iter().any(is_mistake), "{events:?}");
    assert_eq!(game.status().outcome, Outcome::Won);
    events
}

#[test]
fn it_kills_the_enemy_and_leaves_by_the_door() {
    let events = win_cleanly(room("", "#P   X 1#"));
    assert!(events.contains(&Event::LastEnemyKilled));
}

#[test]
fn it_takes_a_tile_that_it_uncovers() {
    let events = win_cleanly(story(
        "#########\n#P   B X#\n# # #####\n#   #####\n#########",
    ));
    assert!(events.iter().any(|event| matches!(event, Event::TileTaken(..))));
}

#[test]
fn it_takes_cover_before_it_sets_off_a_remote_bomb() {
    let events = win_cleanly(room("detonator = 5\n", "#P   X  #"));
    assert!(events.contains(&Event::Detonated));
}

#[test]
fn it_lays_no_bomb_that_it_cannot_hide_from() {
    let (_, events) = play(&mut story("#####\n#P X#\n#####"), 600);
    assert!(!events.contains(&Event::Died));
}

#[test]
fn what_walls_hide_changes_neither_its_sight_nor_its_first_inputs() {
    let mut games = ["#P *BX 1#", "#P X*R 1#"].map(|top| room("", top));
    let sights = games.each_ref().map(|game| format!("{:?}", game.sight()));
    assert_eq!(sights[0], sights[1]);
    let inputs = games.each_mut().map(|game| play(game, 120).0);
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
    let mut game = story(&rows.join("\n"));
    play(&mut game, 150);
    let cell = game.round().bomber().cell;
    assert!(cell.x + cell.y > 10, "{cell:?}");
}
