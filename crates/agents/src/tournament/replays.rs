//! Writes the replays of a tournament.

use std::fs;
use std::path::Path;

use laberinto_rules::replay::Replay;

use super::{Game, Tournament, TournamentError};

/// The most bytes that a file's name spends on the names of its entrants.
const NAMES_BYTES: usize = 96;

/// Creates `folder`, unless it exists.
pub(super) fn create_folder(folder: &Path) -> Result<(), TournamentError> {
    fs::create_dir_all(folder).map_err(|error| TournamentError::Replay {
        path: folder.to_owned(),
        error,
    })
}

/// Writes the `replay` of `game` in `folder`, and returns the file's name.
pub(super) fn write(
    tournament: &Tournament,
    game: &Game,
    replay: &Replay,
    folder: &Path,
) -> Result<String, TournamentError> {
    let name = file_name(tournament, game);
    let path = folder.join(&name);
    match fs::write(&path, replay.to_bytes()) {
        Ok(()) => Ok(name),
        Err(error) => Err(TournamentError::Replay { path, error }),
    }
}

/// A name such as `007-ana-luis.replay`. The number comes first, so no two
/// games share a name, and none has one that a system reserves.
fn file_name(tournament: &Tournament, game: &Game) -> String {
    let digits = tournament.games().len().to_string().len();
    let mut name = format!("{:0digits$}", game.number);
    let room = NAMES_BYTES / game.entrants().count().max(1);
    for entrant in game.entrants() {
        name.push('-');
        let letters = tournament.plan().entrants[entrant].name.chars();
        let end = name.len() + room;
        for letter in letters {
            if name.len() + letter.len_utf8() > end {
                break;
            }
            name.push(if letter.is_alphanumeric() { letter } else { '_' });
        }
    }
    name + ".replay"
}
