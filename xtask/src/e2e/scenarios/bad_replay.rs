//! A replay that goes wrong after the window has opened to show its progress
//! ends the program with the same message as any other bad replay.

use anyhow::{Result, ensure};
use laberinto_rules::level::Level;
use laberinto_rules::replay::{MOST_TICKS, Replay, Tape};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Input, Setup};

use crate::e2e::rig::Rig;

/// A board on which a mouse who stands still is never caught.
const BOARD: &[u8] = b"#####\n#P .#\n#####\n";

/// Opens a replay of twelve hours whose last checksum is wrong.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let level = Level::read(BOARD, Chase::LEGEND)?.level;
    let setup = Setup::default().on(level);
    let first = Chase::new(&setup)?;
    let (mut game, mut tape) = (first.clone(), Tape::new(&first));
    for _ in 0..MOST_TICKS {
        tape.step(&mut game, &[Input::NONE]);
    }
    let replay = Replay::ending_in(&first, &setup, &tape);
    let path = rig.save_file("long.replay", &replay.to_bytes())?;

    let exit = rig.laberinto("replay").file(&path).finish()?;
    ensure!(
        exit.status == Some(1)
            && exit.errors.contains(&format!("checksum at tick {MOST_TICKS}"))
            && exit.errors.contains("long.replay"),
        "expected status 1, the tick and the file's name, not {exit:?}"
    );
    Ok(())
}
