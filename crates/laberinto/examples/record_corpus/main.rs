//! Records what a release adds to the corpus: replays, and what its commands
//! print. This file lists what release 0.2.0 added.
//!
//! Run it once, on the commit of the release, with that commit's program:
//!
//! ```sh
//! cargo run --release --example record_corpus -- PROGRAM FOLDER
//! ```
//!
//! `FOLDER` must hold the files that the commands read, such as `levels/` and
//! `data/`. Any replay that is in its `replays/` already is kept.

mod corpus;

use std::path::PathBuf;

use laberinto_bots::{AdventureBot, BattleBot, BombermanBot, PacmanBot};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::{Game, Options, Setup};

use corpus::{Corpus, Plan, Result};

/// Records every game and every command, and writes the transcript.
fn main() -> Result {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let (Some(program), Some(folder)) = (arguments.next(), arguments.next())
    else {
        return Err("usage: record_corpus PROGRAM FOLDER".into());
    };
    let mut corpus = Corpus::new(&program, folder)?;
    record_story(&corpus)?;
    record_adventures(&corpus)?;
    record_battles(&corpus)?;
    corpus.record_levels::<PacmanBot>("pacman")?;
    corpus.record_levels::<AdventureBot>("adventure")?;
    corpus.record_levels::<BattleBot>("battle")?;
    run_commands(&mut corpus)?;
    corpus.finish()
}

/// A game of `G` from `stage`, with `options` such as `wins=1 revenge=on`.
fn setup<G: Game>(stage: u32, players: usize, options: &str) -> Result<Setup> {
    let mut chosen = Options::default();
    for option in options.split_whitespace() {
        let (name, value) = option.split_once('=').ok_or(option)?;
        chosen.set(G::OPTIONS, name, value)?;
    }
    let setup = Setup::default().at_stage(stage).seeded(stage.into());
    Ok(setup.with_players(players).with_options(chosen))
}

/// Records what version 2 of the rules changed: hunters and bonus stages.
fn record_story(corpus: &Corpus) -> Result {
    let setup = setup::<Story>(5, 1, "")?;
    corpus.record("bonus", &setup, BombermanBot::expert, Plan::new(300, 0))?;
    let plan = Plan { idle_seconds: 200, ..Plan::new(0, 0) };
    corpus.record("hunters", &setup, BombermanBot::expert, plan)
}

/// Records a team against each boss, and players who join between two stages.
fn record_adventures(corpus: &Corpus) -> Result {
    let new_bot = AdventureBot::default;
    for (stage, players, difficulty) in [
        (5, 2, "easy"),
        (10, 3, "hard"),
        (15, 4, "normal"),
        (20, 2, "hard"),
        (25, 4, "easy"),
    ] {
        let option = format!("difficulty={difficulty}");
        let setup = setup::<Adventure>(stage, players, &option)?;
        let name = format!("stage-{stage}-players-{players}");
        corpus.record(&name, &setup, new_bot, Plan::new(20, 20))?;
    }
    // Nobody frees a player who falls.
    let plan = Plan { idle_seconds: 60, ..Plan::new(0, 0) };
    corpus.record("idle", &setup::<Adventure>(3, 4, "")?, new_bot, plan)?;
    let setup = setup::<Adventure>(1, 1, "")?.with_cast(vec![3]);
    let plan = Plan { newcomers: 2, ..Plan::new(70, 120) };
    corpus.record("joining", &setup, new_bot, plan)
}

/// Records each new arena, each number of players over four, and every option.
fn record_battles(corpus: &Corpus) -> Result {
    for (arena, players, options) in [
        (1, 2, "items=party time=30 wins=1"),
        (9, 8, "items=party revenge=on time=60"),
        (10, 7, "items=classic revenge=off time=30 wins=5"),
        (11, 6, "items=party teams=1,2,3,1,2,3 wins=2"),
        (12, 5, "items=party revenge=on teams=1,2,3,4,4 time=300"),
        (13, 4, "teams=1,2,2,1 wins=1"),
        (14, 3, "items=party revenge=on time=45"),
    ] {
        let cast = (0..players as u8).rev().collect();
        let setup = setup::<Battle>(arena, players, options)?.with_cast(cast);
        let name = format!("stage-{arena}-players-{players}");
        corpus.record(&name, &setup, BattleBot::default, Plan::new(45, 15))?;
    }
    Ok(())
}

/// Runs the commands whose output programs rely on. No bot plays in them.
fn run_commands(corpus: &mut Corpus) -> Result {
    let keys = "--keys 'right:25 space left:25 down:30 d up+right:40 wait:200'";
    for stage in [1, 5] {
        let game = format!("bomberman --mode adventure --stage {stage}");
        corpus.run(&format!("sim {game} --seed 5 --every 200 {keys}"))?;
    }
    corpus.run("scores --json --data-dir data")?;
    corpus.run(
        "sim tomjerry --agent 'sh agent.sh left' --move-time 30 --ticks 90",
    )?;
    corpus.run(
        "tournament bomberman --mode battle --players 2 --seed 3 --seeds 1 \
         --agent 'ana=sh agent.sh wait' --agent 'luis=sh agent.sh bomb' \
         --move-time 30 --json OUTPUT",
    )?;
    corpus.run(
        "tournament pacman --new-levels --size 15x11 --generator loops=few \
         --seed 3,5 --agent 'ana=sh agent.sh left' --max-steps 5 \
         --move-time 30 --json OUTPUT",
    )
}
