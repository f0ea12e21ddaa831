//! Random play by four, under a referee. A failure prints its seed and its
//! board.

use std::collections::HashSet;
use std::mem::discriminant;

use laberinto_bots::Masher;
use laberinto_rules::bomberman::adventure::{
    Adventure, Boss, BossAction, Difficulty, Event, Round,
};
use laberinto_rules::bomberman::{self, Floor, Terrain, Wall};
use laberinto_rules::level::Level;
use laberinto_rules::{
    Button, Game, Input, Outcome, Random, Restorable, Setup,
};

use crate::support::{is_resampled, seeds};

/// What a cell of a generated board may hold, as often as it should.
const FILLINGS: &str = "..................................................\
    ###***GGGG+SBRWFIDMKHNLC:::^<V>A(Y)@@&QQ[]{}1457890JU";

/// Returns `fault` unless the rule `holds`.
fn ensure(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

/// Checks what must be true of any round.
fn check_round(round: &Round) -> Result<(), &'static str> {
    let (field, terrain) = (round.field(), round.field().terrain());
    let bombs = terrain.cells_where(|&it| it == Terrain::Bomb).count();
    ensure(bombs == field.bombs().len(), "bombs and terrain differ")?;
    for (number, bomber) in round.bombers().iter().enumerate() {
        let is_in_wall = matches!(terrain[bomber.body.cell], Terrain::Wall(_));
        ensure(!is_in_wall || bomber.kit.wallpass, "a bomber is in a wall")?;
        let is_in_bubble = round.bubble(number).is_some();
        ensure(bomber.is_alive != is_in_bubble, "a bomber is lost")?;
    }
    for enemy in round.enemies() {
        let (cell, is_hopping) = (enemy.body.cell, enemy.activity.is_some());
        let is_hard = terrain[cell] == Terrain::Wall(Wall::Hard);
        ensure(!is_hard || is_hopping, "an enemy is in a hard wall")?;
        let is_press = matches!(field.floor(cell), Floor::Press(_));
        ensure(!is_press, "an enemy is under a press")?;
    }
    for cell in field.size().cells() {
        let stumps = round.stumps().iter().filter(|it| it.cell == cell).count();
        let is_cut = field.floor(cell) == Floor::Roots && !field.is_hedge(cell);
        ensure(stumps == usize::from(is_cut), "a hedge has no stump, or two")?;
    }
    let has_next = |it: &Boss| it.health == 0 || it.time.is_running();
    ensure(round.boss().is_none_or(has_next), "the boss has stopped")
}

/// Checks one step, from `before` to `after`.
fn check_step(
    before: &Adventure,
    after: &Adventure,
) -> Result<(), &'static str> {
    let (old, new, events) = (before.status(), after.status(), after.events());
    let count = |is_wanted: fn(&Event) -> bool| {
        events.iter().filter(|&event| is_wanted(event)).count() as u32
    };
    let lost = count(|it| {
        matches!(it, Event::AllFell | Event::TimeUp | Event::BubbleBurst(_))
    });
    let gained = u32::from(new.stage != old.stage && old.stage % 5 == 0);
    ensure(new.lives + lost == old.lives + gained, "the lives do not add up")?;
    ensure((new.lives == 0) == (new.outcome == Outcome::Lost), "no lives")?;
    let points = events.iter().map(|event| match event {
        Event::Scored { points, .. } => *points,
        Event::Cleared => {
            after.ended_round().unwrap().result().unwrap().bonus()
        }
        _ => 0,
    });
    ensure(new.score == old.score + points.sum::<u32>(), "the score is off")?;
    let joined = count(|it| matches!(it, Event::Joined(_))) as usize;
    ensure(after.players() == before.players() + joined, "a player is lost")?;
    let stands = after.round().bombers().iter().any(|bomber| bomber.is_alive);
    ensure(stands || new.outcome == Outcome::Lost, "nobody stands")?;
    if let (Some(was), Some(is)) = (before.round().boss(), after.round().boss())
        && after.round().age() > 1
    {
        let hurt = count(|it| matches!(it, Event::BossHurt(_)));
        ensure(is.health + hurt == was.health, "the boss's health is off")?;
        let may_move = !matches!(
            was.action,
            BossAction::Resting | BossAction::Casting | BossAction::Aiming
        );
        let has_moved = was.body.position() != is.body.position();
        ensure(may_move || !has_moved, "the boss moved with no warning")?;
    }
    check_round(after.round())
}

/// Plays up to `ticks` under the referee, and returns the events. Those of the
/// four who are not in the game ask to join it.
fn soak(setup: &Setup, ticks: u32) -> Vec<Event> {
    let (mut history, seed) = (Vec::new(), setup.seed);
    let mut game = Adventure::new(setup).unwrap();
    let mut mashers = [0, 1, 2, 3].map(|seat| Masher::new(4 * seed + seat));
    while game.status().outcome == Outcome::Playing
        && game.status().tick < ticks
    {
        let inputs: [Input; 4] = (mashers.each_mut())
            .map(|masher| masher.next().unwrap().pressing(Button::Join));
        if is_resampled(seed, game.status().tick) {
            game.resample(game.status().tick.into());
        }
        let mut before = game.clone();
        game.step(&inputs);
        history.extend(game.events());
        let verdict = check_step(&before, &game).and_then(|()| {
            before.step(&inputs);
            ensure(before.events() == game.events(), "a clone went its own way")
        });
        if let Err(fault) = verdict {
            let board = setup.level.as_ref().map(ToString::to_string);
            let (status, board) = (game.status(), board.unwrap_or_default());
            panic!("seed {seed}, {status:?}: {fault}\n{board}");
        }
    }
    history
}

/// A board with no order to it and no border, and one of each kind of goal or
/// boss in turn.
fn generated(seed: u64) -> Setup {
    let random = &mut Random::new(seed);
    let (keys, goal) = match seed % 9 {
        boss @ 0..5 => (format!("boss = {}", boss + 1), ".Z....."),
        5 => ("survive = 20".into(), "......."),
        6 => (String::new(), ".E..X.."),
        7 => (String::new(), ".!.!..."),
        _ => (String::new(), "....X.."),
    };
    let width = random.below(8);
    let mut row = |start: &str| {
        let rest = (0..width).map(|_| random.pick(FILLINGS.chars()).unwrap());
        format!("{start}{}.\n", String::from_iter(rest))
    };
    let starts = [
        ".......", goal, ".......", "P..PP..", "G$:[>{$", ".G.....", ".......",
        "..:::..",
    ];
    // A first row with letters in it could be taken for a title.
    let edge = ".".repeat(8 + width as usize) + "\n";
    let grid = edge + &starts.map(&mut row).concat();
    let file =
        format!("{keys}\nlives = 30\ntime = 25\nbombs = 3\nrange = 2\n{grid}");
    let level = Level::read(file.as_bytes(), Adventure::LEGEND).unwrap().level;
    let difficulty = Difficulty::ALL[seed as usize / 9 % 3];
    Setup::default().on(level).seeded(seed).with_options(difficulty.options())
}

#[test]
fn four_players_at_random_break_no_rule_in_any_stage() {
    for seed in seeds(Adventure::STAGES.into()) {
        let stage = 1 + seed as u32 % Adventure::STAGES;
        let setup = Setup::default().at_stage(stage).seeded(seed);
        soak(&setup.with_players(4), 4000);
    }
}

#[test]
fn four_players_at_random_break_no_rule_on_generated_boards() {
    let events = seeds(54).flat_map(|seed| soak(&generated(seed), 3000));
    let is_own =
        |event: &Event| !matches!(event, Event::Field(_) | Event::BossPhase(_));
    let events = Vec::from_iter(events);
    let kinds: HashSet<_> =
        events.iter().filter(|it| is_own(it)).map(discriminant).collect();
    // Every kind of event that the adventure adds must have come up, apart
    // from a boss's next phase, which random play seldom reaches.
    assert_eq!(kinds.len(), 22);
    let is_eaten =
        |it: &Event| matches!(it, Event::Field(bomberman::Event::BombEaten(_)));
    assert!(events.iter().any(is_eaten));
}
