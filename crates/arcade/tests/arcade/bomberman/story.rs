//! What comes between stages and after the last, seen in a bot's replay.

use laberinto_arcade::{App, Language, Launch, Recording, Texts};
use laberinto_bots::{BombermanBot, Bot};
use laberinto_rules::bomberman::Story;
use laberinto_rules::replay::{Replay, Tape};
use laberinto_rules::{Game, Outcome, Setup, Status};

use crate::support::SECOND;

/// Every line shown from the moment that the bot, started at `stage`, first
/// comes to a state that is `far_enough`, less `before` ticks, to the end.
fn shown(
    stage: u32,
    before: u32,
    far_enough: fn(Status) -> bool,
) -> Vec<String> {
    let try_seed = |seed| {
        let setup = Setup::default().at_stage(stage).seeded(seed);
        let mut game = Story::new(&setup).unwrap();
        let (mut tape, mut bot) = (Tape::new(&game), BombermanBot::expert());
        while !far_enough(game.status())
            && game.status().outcome == Outcome::Playing
        {
            let input = bot.choose(&game.sight());
            tape.step(&mut game, &[input]);
        }
        far_enough(game.status()).then(|| Replay::new(&setup, &tape))
    };
    let replay = (1..6).find_map(try_seed).expect("the bot never got there");
    let bytes = replay.to_bytes();
    let mut recording = Recording::read(&bytes).unwrap();
    recording.seek(recording.ticks() - before);
    let mut arcade = App::watching(recording, Launch::default());
    let mut lines = Vec::new();
    for _ in 0..(before + 12 * SECOND) / SECOND {
        (0..SECOND).for_each(|_| arcade.tick());
        arcade.draw();
        lines.extend(arcade.writings().iter().map(|line| line.text.clone()));
    }
    lines
}

#[track_caller]
fn assert_in_order(lines: &[String], wanted: &[&str]) {
    let mut lines = lines.iter();
    for wanted in wanted {
        assert!(lines.any(|line| line == wanted), "no `{wanted}` in its place");
    }
}

#[test]
fn the_fifth_stage_leads_to_a_bonus_stage_and_then_to_the_sixth_card() {
    let lines = shown(5, 31 * SECOND, |status| status.stage == 6);
    let wanted = ["Stage clear!", "Bonus stage!", "★", "Time!", "Stage 6"];
    assert_in_order(&lines, &wanted);
    // The tally is what the panel's score gained meanwhile.
    let score_at = |sign: &str| -> u32 {
        let place = lines.iter().position(|line| line == sign).unwrap();
        let label = lines[..place].iter().rposition(|line| line == "Score");
        lines[label.unwrap() + 1].replace(',', "").parse().unwrap()
    };
    let earned = score_at("Time!") - score_at("Stage clear!");
    assert!(earned > 0 && score_at("Time!") >= 1_000);
    let english = Texts::new(Language::English);
    assert_in_order(&lines, &[&english.number(score_at("Time!"))]);
    let earned = english.number(earned);
    assert_in_order(&lines, &[&format!("You earned {earned} points")]);
}

#[test]
fn the_last_stage_leads_to_the_ending() {
    let lines = shown(50, SECOND, |status| status.outcome == Outcome::Won);
    assert_in_order(&lines, &["Stage clear!", "Free at last!"]);
}
