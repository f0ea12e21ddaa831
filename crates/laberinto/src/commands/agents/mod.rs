//! `--agent`: other programs play in `sim` and in `play`.

mod command;
mod players;
mod window;

use std::time::Duration;

use laberinto_agents::process::Limits;
use laberinto_arcade::{Arguments, Choice, Simulation, Texts};

pub(super) use command::{AgentArgument, Player, STRENGTHS, split};
pub(super) use players::Players;
pub(super) use window::play;

use super::Flags;
use crate::error::CommandError;

/// The longest time that a flag may give to an agent: a day.
const MAX_SECONDS: f64 = 24.0 * 3600.0;

impl Flags<'_> {
    /// What each `--agent` says, in order.
    pub(super) fn agents(&self) -> Result<Vec<AgentArgument>, CommandError> {
        let words = self.matches.try_get_many::<String>("agent").ok().flatten();
        let parse = |word: &String| AgentArgument::parse(word, self.texts);
        words.into_iter().flatten().map(parse).collect()
    }

    /// The game, with a seat for each of this many `agents`. Without
    /// `--players`, it gets more seats than usual if they are needed.
    pub(super) fn choice_for(
        &self,
        agents: usize,
    ) -> Result<Choice, CommandError> {
        let level = self.level()?;
        let seats = |it: &Choice| Simulation::new(it).session().seats().len();
        let usual = self.choice_on(level.clone());
        let usual_seats = usual.as_ref().map(seats).ok();
        if usual_seats.is_some_and(|seats| seats >= agents) {
            return Ok(usual?);
        }
        let larger = Flags { players: Some(agents), ..*self };
        if !self.has("players")
            && let Ok(choice) = larger.choice_on(level)
        {
            return Ok(choice);
        }
        let seats = seats(&usual?) as u32;
        Err(CommandError::usage(
            self.texts.with("agent.too-many", &[("agents", &agents)]),
            self.texts.counted_plainly("agent.seats", seats),
        ))
    }

    /// How long an agent may take.
    pub(super) fn limits(&self) -> Result<Limits, CommandError> {
        let mut limits = Limits::default();
        for (name, limit) in [
            ("move-time", &mut limits.move_time),
            ("start-time", &mut limits.start_time),
        ] {
            let help = self.texts.get("agent.seconds");
            *limit = self.parsed(name, seconds, help)?.unwrap_or(*limit);
        }
        Ok(limits)
    }
}

/// The error for `--agent person` in a command that has no window.
pub(super) fn no_person(texts: &Texts) -> CommandError {
    CommandError::usage(
        texts.get("agent.no-person"),
        texts.get("agent.use-play"),
    )
}

/// A time that is more than zero, in seconds. The decimal mark may be a comma.
fn seconds(word: &str) -> Option<Duration> {
    let seconds: f64 = word.replace(',', ".").parse().ok()?;
    let is_valid = seconds > 0.0 && seconds <= MAX_SECONDS;
    is_valid.then(|| Duration::from_secs_f64(seconds))
}
