//! The episode that `laberinto.watch` plays, and its film.

use std::sync::Mutex;

use laberinto_learn::episode::{Episode, Pace};
use laberinto_learn::pixels::{Film, Format};
use laberinto_learn::search::State;
use laberinto_play::Seat;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;

use crate::arguments::{self, value_error};
use crate::environment::exclusive;
use crate::scenario::PyScenario;
use crate::state::PyState;

/// For how many hundredths of a second a GIF stays on the end.
const GIF_LAST_DELAY: u16 = 150;

/// An episode that is filmed while it is played.
#[pyclass(name = "FilmedEpisode", module = "laberinto._native")]
pub(crate) struct PyFilmedEpisode {
    scenario: Py<PyScenario>,
    episode: Episode,
    /// Python wants a class to be `Sync`, which a film is not.
    film: Mutex<Film>,
    /// The last state that was given out, whose distances the next one reuses.
    previous: Option<State>,
}

#[pymethods]
impl PyFilmedEpisode {
    /// Starts the game of `seed`. For each seat, `bots` has the strength of its
    /// bot, or `None` for an agent. The strongest bots play any further seats.
    #[new]
    fn new(
        scenario: Py<PyScenario>,
        seed: u64,
        bots: Vec<Option<String>>,
    ) -> PyResult<Self> {
        let seat = |bot: Option<String>| match bot {
            Some(name) => serde_json::from_value(name.into()).map(Seat::Bot),
            None => Ok(Seat::Local),
        };
        let seats: Result<Vec<_>, _> = bots.into_iter().map(seat).collect();
        let (plain, seats) =
            (&scenario.get().scenario, seats.map_err(value_error)?);
        let episode = Episode::new(plain, seed, &seats, Pace::Cell)
            .map_err(value_error)?;
        let film = Mutex::new(Film::new(episode.session()));
        Ok(Self { scenario, episode, film, previous: None })
    }

    /// Whether the game has ended, or the round of a battle.
    #[getter]
    fn is_over(&self) -> bool {
        self.episode.is_over()
    }

    /// Whether any agent is still in the game.
    #[getter]
    fn has_agents(&self) -> bool {
        self.episode.agents().any(|seat| !self.episode.is_over_for(seat))
    }

    /// The seats whose agents must choose an action.
    fn waiting_seats(&self) -> Vec<usize> {
        let agents = self.episode.agents();
        agents.filter(|&seat| self.episode.needs_action(seat)).collect()
    }

    /// The true state of the game, for the player in `seat`.
    fn state(&mut self, seat: usize) -> PyResult<PyState> {
        if seat >= self.episode.session().seats().len() {
            return Err(value_error(format_args!("there is no seat {seat}")));
        }
        let mut state = State::of_episode(&self.episode, seat);
        if let Some(previous) = &self.previous {
            state = state.with_distances_of(previous);
        }
        Ok(self.previous.insert(state).clone().into())
    }

    /// Begins an `action` of the agent in `seat`.
    fn act(&mut self, seat: usize, action: &Bound<PyAny>) -> PyResult<()> {
        let actions = self.scenario.get().scenario.actions();
        self.episode.act(seat, arguments::action(action, actions)?);
        Ok(())
    }

    /// Plays until an agent's move ends. With no agent, it plays for about as
    /// long as the first player takes to cross a cell.
    fn advance(&mut self) {
        let ticks = self.episode.game().cell_ticks(0);
        let times = if self.has_agents() { 1 } else { ticks };
        let film = exclusive(&mut self.film);
        for _ in 0..times {
            self.episode.advance(|session| film.record(session));
        }
    }

    /// Goes to the next frame of the film, unless it has shown all that has
    /// been played. Returns whether it did.
    fn next_frame(&mut self) -> bool {
        exclusive(&mut self.film).advance()
    }

    /// The number of the film's present frame, from 0.
    #[getter]
    fn frame(&mut self) -> u32 {
        exclusive(&mut self.film).frame()
    }

    /// Goes back by this many `frames` of the film.
    fn go_back(&mut self, frames: u32) {
        exclusive(&mut self.film).go_back(frames);
    }

    /// The film's present frame.
    fn picture<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let shape = Format::Whole.shape();
        let mut bytes = vec![0; shape.iter().product()];
        exclusive(&mut self.film).write(&mut bytes);
        PyArray1::from_vec(py, bytes).reshape(shape)
    }

    /// How many frames the whole film has.
    fn count_frames(&mut self) -> usize {
        let mut film = exclusive(&mut self.film).rewound();
        (0..).take_while(|_| film.advance()).count()
    }

    /// The film as a GIF, at `speed` times the real speed. It is `None` if
    /// it would have more than `max_bytes`.
    fn gif(
        &mut self,
        py: Python,
        speed: u32,
        max_bytes: Option<usize>,
    ) -> PyResult<Option<Vec<u8>>> {
        let mut film = exclusive(&mut self.film).rewound();
        let mut gif = Film::begin_gif(Vec::new())?;
        while py.detach(|| film.add_to_gif(&mut gif, speed))? {
            py.check_signals()?;
            if max_bytes.is_some_and(|most| gif.output().len() > most) {
                return Ok(None);
            }
        }
        gif.hold(GIF_LAST_DELAY)?;
        Ok(Some(gif.finish()?))
    }

    /// The replay file of the episode so far.
    fn replay(&self) -> PyResult<Vec<u8>> {
        let replay = self.episode.replay(&self.scenario.get().scenario);
        let replay = replay.ok_or_else(|| value_error("there is no replay"))?;
        Ok(replay.to_bytes())
    }
}
