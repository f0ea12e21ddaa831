//! Writes the replays of a corpus, and the transcript of its commands.
//!
//! Bots choose the inputs here, but only the inputs are kept, so the corpus
//! does not change when a bot does.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use laberinto_bots::{Bot, Masher};
use laberinto_rules::level::Level;
use laberinto_rules::replay::{Replay, Tape};
use laberinto_rules::{Button, Game, Input, Outcome, Setup, TICKS_PER_SECOND};
use serde_json::{Value, json};

/// The file of the transcript. It has one line of JSON for each command.
const TRANSCRIPT: &str = "commands.jsonl";
/// In a command, this stands for a file of JSON that the command writes.
const OUTPUT: &str = "OUTPUT";

/// The result of a step that may fail for any reason.
pub(crate) type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Who presses the keys in a recorded game. The three times follow in order.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// How long no key is pressed.
    pub(crate) idle_seconds: u32,
    /// How long the bots play.
    pub(crate) bot_seconds: u32,
    /// How long random keys are pressed.
    pub(crate) random_seconds: u32,
    /// How many more players ask to join once the first stage is over.
    pub(crate) newcomers: usize,
}

impl Plan {
    /// Bots play, and then random keys are pressed. Nobody joins.
    pub(crate) const fn new(bot_seconds: u32, random_seconds: u32) -> Self {
        Self { idle_seconds: 0, bot_seconds, random_seconds, newcomers: 0 }
    }

    /// Plays a game from `setup`, and returns its inputs.
    fn play<B: Bot>(self, setup: &Setup, new_bot: fn() -> B) -> Result<Replay> {
        let mut game = B::Game::new(setup)?;
        let mut tape = Tape::new(&game);
        let seats = game.players() + self.newcomers;
        let mut players: Vec<(B, Masher)> = (0..seats as u64)
            .map(|seat| (new_bot(), Masher::new(setup.seed * 8 + seat)))
            .collect();
        let bots_end = self.idle_seconds + self.bot_seconds;
        for tick in 0..(bots_end + self.random_seconds) * TICKS_PER_SECOND {
            if game.status().outcome != Outcome::Playing {
                break;
            }
            let second = tick / TICKS_PER_SECOND;
            let mut inputs = Vec::new();
            for (seat, (bot, masher)) in players.iter_mut().enumerate() {
                if seat >= game.players() {
                    if game.status().stage > setup.stage {
                        inputs.push(Input::NONE.pressing(Button::Join));
                    }
                } else if second < self.idle_seconds {
                    inputs.push(Input::NONE);
                } else if second < bots_end {
                    inputs.push(bot.choose(&game.sight_of(seat)));
                } else {
                    inputs.push(masher.next().unwrap_or(Input::NONE));
                }
            }
            tape.step(&mut game, &inputs);
        }
        Ok(Replay::new(setup, &tape))
    }
}

/// The corpus, while it is being recorded.
pub(crate) struct Corpus {
    program: PathBuf,
    folder: PathBuf,
    /// The lines of [`TRANSCRIPT`] so far.
    transcript: String,
}

impl Corpus {
    /// A corpus of `program`, in a `folder` that has no transcript yet.
    pub(crate) fn new(program: &Path, folder: PathBuf) -> Result<Self> {
        if folder.join(TRANSCRIPT).exists() {
            return Err("a corpus is never recorded again".into());
        }
        fs::create_dir_all(folder.join("replays"))?;
        let program = program.canonicalize()?;
        Ok(Self { program, folder, transcript: String::new() })
    }

    /// Records one game, as a replay whose file's name ends in `name`.
    pub(crate) fn record<B: Bot>(
        &self,
        name: &str,
        setup: &Setup,
        new_bot: fn() -> B,
        plan: Plan,
    ) -> Result {
        let (game, mode) = (B::Game::NAME, B::Game::MODE);
        let file = format!("replays/{game}-{mode}-{name}.replay");
        let replay = plan.play(setup, new_bot)?;
        Ok(fs::write(self.folder.join(file), replay.to_bytes())?)
    }

    /// Records a game of `B` on each level whose name starts with `prefix`, and
    /// the state in which `sim` starts it.
    pub(crate) fn record_levels<B>(&mut self, prefix: &str) -> Result
    where
        B: Bot + Default,
    {
        let (game, mode) = (B::Game::NAME, B::Game::MODE);
        for file in self.files_in("levels")? {
            let Some(ending) = file.strip_prefix(prefix) else { continue };
            let path = format!("levels/{file}");
            let bytes = fs::read(self.folder.join(&path))?;
            let level = Level::read(&bytes, B::Game::LEGEND)?.level;
            let name = format!("level{}", ending.trim_end_matches(".lay"));
            let setup = Setup::default().on(level);
            self.record(&name, &setup, B::default, Plan::new(15, 25))?;
            self.run(&format!(
                "sim {game} --mode {mode} --level {path} --ticks 0"
            ))?;
        }
        Ok(())
    }

    /// Runs the program, and adds the JSON that it prints to the transcript. If
    /// the `command` has [`OUTPUT`], the JSON of that file is added instead.
    /// Single quotes keep words together.
    pub(crate) fn run(&mut self, command: &str) -> Result {
        let mut arguments = Vec::new();
        for (index, part) in command.split('\'').enumerate() {
            match index % 2 {
                0 => arguments.extend(part.split_whitespace()),
                _ => arguments.push(part),
            }
        }
        let scratch = tempfile::tempdir()?;
        let file = scratch.path().join("output.json");
        let mut program = Command::new(&self.program);
        for &argument in &arguments {
            program.arg(if argument == OUTPUT {
                &file
            } else {
                Path::new(argument)
            });
        }
        let output = program.current_dir(&self.folder).output()?;
        if !output.status.success() {
            return Err(String::from_utf8(output.stderr)?.into());
        }
        let bytes = fs::read(file).unwrap_or(output.stdout);
        let printed = serde_json::Deserializer::from_slice(&bytes)
            .into_iter()
            .collect::<serde_json::Result<Vec<Value>>>()?;
        let line = json!({ "arguments": arguments, "printed": printed });
        self.transcript += &format!("{line}\n");
        Ok(())
    }

    /// Verifies every replay, and writes the transcript.
    pub(crate) fn finish(mut self) -> Result {
        for file in self.files_in("replays")? {
            self.run(&format!("replay replays/{file} --verify"))?;
        }
        Ok(fs::write(self.folder.join(TRANSCRIPT), self.transcript)?)
    }

    /// The names of the files in one of the corpus's folders, in order.
    fn files_in(&self, folder: &str) -> Result<Vec<String>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.folder.join(folder))? {
            files.push(entry?.file_name().to_string_lossy().into_owned());
        }
        files.sort();
        Ok(files)
    }
}
