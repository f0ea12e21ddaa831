//! Has the bot play one level on several seeds, to show that it can be won.

mod attempt;
mod summary;

use laberinto_rules::replay::Replay;
use laberinto_rules::{
    MAX_PLAYERS, NoSuchStage, Random, Setup, TICKS_PER_SECOND,
};

pub use attempt::{Attempt, Ending};
pub use summary::Summary;

use crate::catalogue::Mode;
use crate::seat::Seat;
use crate::session::Session;

/// The ticks that a game gets on any board: ten minutes.
const BASE_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// The ticks that it gets on top of those, for each cell that is no wall.
const TICKS_PER_CELL: u32 = TICKS_PER_SECOND;
/// The most ticks that a game gets: three hours.
const MAX_TICKS: u32 = 3 * 3600 * TICKS_PER_SECOND;

/// The bot's games on one level, played one after another, a tick at a time.
///
/// It has no clock. Its owner calls [`Solver::step`] for as long as it can
/// spare, and may stop at any point and read the [`Solver::summary`]. A tick
/// takes some microseconds on a usual board, and up to some milliseconds on the
/// largest. Each game is given up at [`Solver::tick_limit`], so the steps do
/// come to an end.
///
/// A game is won when the level is cleared once, also in a mode that would then
/// repeat it. In a battle, a game is one round between fair bots, one on each
/// start, and it is won if anybody wins that round. A loss proves nothing: a
/// person may win where the bot did not.
///
/// ```
/// use laberinto_play::{Mode, Solver};
/// use laberinto_rules::{Setup, level::Level};
///
/// let mode = Mode::named("pacman", "arcade").unwrap();
/// let level = Level::read(b"#P...#", mode.legend())?.level;
/// let mut solver = Solver::new(mode, &Setup::default().on(level), 3)?;
/// while solver.step() {}
/// assert_eq!(solver.summary().won, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    mode: &'static Mode,
    /// The setup of the first game. Each later one has the next seed.
    setup: Setup,
    /// How many games are to be played.
    games: u32,
    /// The game in progress, or the last one.
    session: Session,
    /// The tick at which each seat's bot starts to play.
    delays: [u32; MAX_PLAYERS],
    /// The games that have ended.
    attempts: Vec<Attempt>,
    /// Whether the last of those is still in `session`.
    is_between_games: bool,
    /// Whether games are taped.
    is_recorded: bool,
    /// The fastest win so far, if games are taped.
    replay: Option<Replay>,
    tick_limit: u32,
}

impl Solver {
    /// Prepares this many `games` from `setup`, with its seed and those that
    /// follow it.
    ///
    /// # Errors
    /// If the setup asks for a stage that the mode, or its level, lacks.
    pub fn new(
        mode: &'static Mode,
        setup: &Setup,
        games: u32,
    ) -> Result<Self, NoSuchStage> {
        let mut setup = setup.clone();
        (mode.trial().prepare)(&mut setup);
        Ok(Self {
            session: mode.start(&setup)?,
            delays: delays(mode, setup.seed),
            tick_limit: Self::tick_limit_of(&setup),
            mode,
            setup,
            games,
            attempts: Vec::new(),
            is_between_games: false,
            is_recorded: false,
            replay: None,
        })
    }

    /// Tapes the games, so that there is a [`Solver::replay`]. Call it before
    /// the first step.
    #[must_use]
    pub fn recorded(mut self) -> Self {
        self.session.start_tape();
        Self { is_recorded: true, ..self }
    }

    /// Plays one tick. Returns whether any are left to play.
    pub fn step(&mut self) -> bool {
        if self.is_finished() {
            return false;
        }
        if self.is_between_games {
            self.start_next_game();
        }
        let tick = self.session.status().tick;
        let bot = Seat::Bot(self.mode.trial().strength);
        for player in 0..self.session.seats().len() {
            let has_started = tick >= self.delays[player];
            let seat = if has_started { bot } else { Seat::Local };
            self.session.set_seat(player, seat);
        }
        self.session.step(&[]);
        if let Some(attempt) = Attempt::of(&self.session, self.tick_limit) {
            self.keep(attempt);
        }
        !self.is_finished()
    }

    /// Whether all the games have been played.
    pub fn is_finished(&self) -> bool {
        self.attempts.len() >= self.games as usize
    }

    /// About how much of the work is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f64 {
        if self.is_finished() {
            return 1.0;
        }
        // Nobody knows how long a game will last, so its share nears the whole.
        let ticks = f64::from(self.session.status().tick);
        let share = ticks / (ticks + f64::from(self.tick_limit) / 16.0);
        let share = if self.is_between_games { 0.0 } else { share };
        (self.attempts.len() as f64 + share) / f64::from(self.games)
    }

    /// The game in progress, or the one that has just ended, for showing.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// How many ticks have been played of a game that has not yet ended.
    pub fn unfinished_ticks(&self) -> u32 {
        if self.is_between_games { 0 } else { self.session.status().tick }
    }

    /// The [limit](Solver::tick_limit_of) of each of its games.
    pub fn tick_limit(&self) -> u32 {
        self.tick_limit
    }

    /// The tick at which a game from `setup` is given up. It is ten minutes,
    /// and a second more for each cell that is no wall, up to three hours.
    pub fn tick_limit_of(setup: &Setup) -> u32 {
        let open_cells = setup.level.as_ref().map_or(0, |level| {
            let size = level.size();
            (size.width * size.height) as u32 - level.count("#") as u32
        });
        MAX_TICKS.min(BASE_TICKS + open_cells * TICKS_PER_CELL)
    }

    /// The games that have ended, in order.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// What those games add up to.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.attempts)
    }

    /// The fastest win so far, if the games are [`Solver::recorded`].
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// Notes that the game in progress has ended as `attempt`.
    fn keep(&mut self, attempt: Attempt) {
        let is_faster = |other: &Attempt| {
            other.ending != Ending::Won || attempt.ticks < other.ticks
        };
        if attempt.ending == Ending::Won && self.attempts.iter().all(is_faster)
        {
            self.replay = self.session.replay();
        }
        self.attempts.push(attempt);
        self.is_between_games = true;
    }

    /// Starts the game of the next seed.
    fn start_next_game(&mut self) {
        let seed = self.setup.seed.wrapping_add(self.attempts.len() as u64);
        let session = self.mode.start(&self.setup.clone().seeded(seed));
        self.session = session.expect("the first game had this stage");
        if self.is_recorded {
            self.session.start_tape();
        }
        self.delays = delays(self.mode, seed);
        self.is_between_games = false;
    }
}

/// For how many ticks each seat waits in the game of `seed`.
fn delays(mode: &Mode, seed: u64) -> [u32; MAX_PLAYERS] {
    let mut random = Random::new(seed);
    std::array::from_fn(|_| random.below(mode.trial().delay_limit))
}
