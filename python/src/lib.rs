//! The native module of the Python package `laberinto`.
//!
//! It only converts values. The work is done by the crates of the workspace,
//! and the public interface is the Python code in `laberinto/`, whose
//! `_native.pyi` gives the types of everything here.

mod arguments;
mod environment;
mod pixels;
mod scenario;
mod state;
mod tournament;

/// The part of `laberinto` that is written in Rust.
#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::environment::{PyBatch, PyEnvironment, PyTask, cores};
    #[pymodule_export]
    use crate::pixels::PyFilmedEpisode;
    #[pymodule_export]
    use crate::scenario::{PyScenario, generate_level, read_level};
    #[pymodule_export]
    use crate::state::PyState;
    #[pymodule_export]
    use crate::tournament::{
        PyResults, PyTournament, name_hand_ins, secret_seeds,
    };

    /// The most bytes that a level file may have.
    #[pymodule_export]
    const MAX_LEVEL_BYTES: usize = laberinto_rules::level::MOST_BYTES;

    /// The version of the package.
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
