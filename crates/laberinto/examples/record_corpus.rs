//! Records the corpus of a release: replays, and what its commands print.
//!
//! Run it once, on the commit of the release, with that commit's program:
//!
//! ```sh
//! cargo run --release --example record_corpus -- PROGRAM FOLDER
//! ```
//!
//! `FOLDER` must hold `levels/` and `data/`. Bots choose the inputs here, but
//! only the inputs are kept, so the corpus does not change when a bot does.

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use laberinto_bots::{
    ArcadePacmanBot, BattleBot, BombermanBot, Bot, Masher, PacmanBot,
    TomJerryBot,
};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Level;
use laberinto_rules::replay::{Replay, Tape};
use laberinto_rules::{Game, Input, Outcome, Setup, TICKS_PER_SECOND};
use serde_json::{Value, json};

/// Steps for `sim` that press every key.
const KEYS: &str = "right:25 1 2 3 space left:25 down:30 d 4 space up+right:40 \
    wait:130 down+left:60 space up:200";

/// The result of a step that may fail for any reason.
type Done = Result<(), Box<dyn Error>>;

/// The corpus, while it is being recorded.
struct Corpus {
    program: PathBuf,
    folder: PathBuf,
    /// One line of JSON for each command so far.
    transcript: String,
}

/// Records every game, and writes the transcript.
fn main() -> Done {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let (Some(program), Some(folder)) = (arguments.next(), arguments.next())
    else {
        return Err("usage: record_corpus PROGRAM FOLDER".into());
    };
    // This fails if the folder is there: a corpus is never recorded again.
    fs::create_dir(folder.join("replays"))?;
    let program = program.canonicalize()?;
    let mut corpus = Corpus { program, folder, transcript: String::new() };
    corpus.record_own_boards()?;
    corpus.record_levels::<PacmanBot>("pacman")?;
    corpus.record_levels::<ArcadePacmanBot>("pacman")?;
    corpus.record_levels::<BombermanBot>("bomberman")?;
    corpus.record_levels::<BattleBot>("battle")?;
    corpus.record_levels::<TomJerryBot>("tomjerry")?;
    corpus.run("scores --json --data-dir data")?;
    corpus.run("scores tomjerry --json --data-dir data")?;
    Ok(fs::write(corpus.folder.join("commands.jsonl"), corpus.transcript)?)
}

impl Corpus {
    /// Records every stage and every arena, and a long game of each mode.
    fn record_own_boards(&mut self) -> Done {
        let stage =
            |stage: u32| Setup::default().at_stage(stage).seeded(stage.into());
        for seed in 1..=3 {
            let setup = Setup::default().seeded(seed);
            let bot_seconds = 30 * (seed as u32 - 1);
            let name = format!("seed-{seed}");
            self.record(&name, &setup, PacmanBot::default, (bot_seconds, 30))?;
        }
        for number in 1..=21 {
            let (name, new) =
                (format!("stage-{number}"), ArcadePacmanBot::default);
            self.record(&name, &stage(number), new, (25, 10))?;
        }
        self.record("long", &stage(1), ArcadePacmanBot::default, (400, 120))?;
        for number in 1..=Story::STAGES {
            let name = format!("stage-{number}");
            self.record(&name, &stage(number), BombermanBot::expert, (15, 5))?;
        }
        self.record("long", &stage(1), BombermanBot::expert, (3 * 3600, 0))?;
        // A bonus stage, or the end of the story, follows each of these.
        for number in (5..=Story::STAGES).step_by(5) {
            let (setup, seconds) = find_passing_game(number)?;
            let name = format!("past-stage-{number}");
            self.record(&name, &setup, BombermanBot::expert, (seconds, 0))?;
        }
        for arena in 1..=Battle::ARENAS {
            for players in 2..=4 {
                let name = format!("stage-{arena}-players-{players}");
                let setup = stage(arena).with_players(players);
                let is_long = arena as usize % 3 + 2 == players;
                let seconds = (if is_long { 125 } else { 10 }, 10);
                self.record(&name, &setup, BattleBot::default, seconds)?;
            }
        }
        self.record("random", &stage(1), BattleBot::default, (0, 600))?;
        for number in 1..=4 {
            let name = format!("stage-{number}");
            self.record(&name, &stage(number), TomJerryBot::default, (25, 20))?;
        }
        self.record("long", &stage(1), TomJerryBot::default, (900, 0))?;
        for game in [
            "pacman",
            "pacman --mode arcade --stage 2",
            "bomberman --stage 7",
            "bomberman --mode battle --stage 3 --ticks 0",
            "tomjerry --stage 2",
        ] {
            self.run(&format!("sim {game} --seed 5 --every 200 --keys"))?;
        }
        Ok(())
    }

    /// Records a game of `B` on each level whose name starts with `prefix`.
    fn record_levels<B: Bot + Default>(&mut self, prefix: &str) -> Done {
        let (game, mode) = (B::Game::NAME, B::Game::MODE);
        let mut files = Vec::new();
        for entry in fs::read_dir(self.folder.join("levels"))? {
            files.push(entry?.file_name().to_string_lossy().into_owned());
        }
        files.sort();
        for file in files.iter().filter(|file| file.starts_with(prefix)) {
            let bytes = fs::read(self.folder.join("levels").join(file))?;
            let level = Level::read(&bytes, B::Game::LEGEND)?.level;
            let name = file[prefix.len() + 1..].trim_end_matches(".lay");
            let setup = Setup::default().on(level);
            self.record(&format!("level-{name}"), &setup, B::default, (5, 90))?;
            // In a battle, `sim` has live bots play against the keys.
            let ticks = if mode == Battle::MODE { 0 } else { 100 };
            self.run(&format!(
                "sim {game} --mode {mode} --level levels/{file} \
                --ticks {ticks} --keys"
            ))?;
        }
        Ok(())
    }

    /// Records a game in which bots play for the first of the two `seconds`,
    /// and random keys are pressed for the second.
    fn record<B: Bot>(
        &mut self,
        name: &str,
        setup: &Setup,
        new_bot: fn() -> B,
        seconds: (u32, u32),
    ) -> Done {
        let mut game = B::Game::new(setup)?;
        let mut tape = Tape::new(&game);
        let mut players: Vec<(B, Masher)> = (0..game.players() as u64)
            .map(|seat| (new_bot(), Masher::new(setup.seed * 4 + seat)))
            .collect();
        for tick in 0..(seconds.0 + seconds.1) * TICKS_PER_SECOND {
            if game.status().outcome != Outcome::Playing {
                break;
            }
            let mut inputs = Vec::new();
            for (seat, (bot, masher)) in players.iter_mut().enumerate() {
                inputs.push(if tick < seconds.0 * TICKS_PER_SECOND {
                    bot.choose(&game.sight_of(seat))
                } else {
                    masher.next().unwrap_or(Input::NONE)
                });
            }
            tape.step(&mut game, &inputs);
        }
        let (game, mode) = (B::Game::NAME, B::Game::MODE);
        let file = format!("replays/{game}-{mode}-{name}.replay");
        let replay = Replay::new(setup, &tape);
        fs::write(self.folder.join(&file), replay.to_bytes())?;
        self.run(&format!("replay {file} --verify"))
    }

    /// Runs the program, and adds what it prints to the transcript. A command
    /// that ends in `--keys` is given [`KEYS`].
    fn run(&mut self, command: &str) -> Done {
        let mut arguments: Vec<&str> = command.split(' ').collect();
        if command.ends_with("--keys") {
            arguments.push(KEYS);
        }
        let output = Command::new(&self.program)
            .args(&arguments)
            .current_dir(&self.folder)
            .output()?;
        if !output.status.success() {
            return Err(String::from_utf8(output.stderr)?.into());
        }
        let printed: Vec<Value> =
            serde_json::Deserializer::from_slice(&output.stdout)
                .into_iter()
                .collect::<Result<_, _>>()?;
        let line = json!({ "arguments": arguments, "printed": printed });
        self.transcript += &format!("{line}\n");
        Ok(())
    }
}

/// A setup from which the bot gets past `stage` of the story, and the seconds
/// that it needs.
fn find_passing_game(stage: u32) -> Result<(Setup, u32), Box<dyn Error>> {
    for seed in 0..1000 {
        let setup = Setup::default().at_stage(stage).seeded(seed);
        let (mut game, mut bot) = (Story::new(&setup)?, BombermanBot::expert());
        while game.status().outcome == Outcome::Playing
            && game.status().stage == stage
            && game.status().tick < 900 * TICKS_PER_SECOND
        {
            game.step(&[bot.choose(&game.sight())]);
        }
        let status = game.status();
        if status.stage > stage || status.outcome == Outcome::Won {
            return Ok((setup, status.tick.div_ceil(TICKS_PER_SECOND)));
        }
    }
    Err(format!("the bot never passes stage {stage}").into())
}
