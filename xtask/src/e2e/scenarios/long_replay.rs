//! A replay that takes a long time to load shows its progress in the window.

use anyhow::{Result, ensure};
use laberinto_rules::level::Level;
use laberinto_rules::replay::{MOST_TICKS, Replay, Tape};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Input, Setup};

use crate::e2e::rig::Rig;

/// A board on which a mouse who stands still is never caught.
const BOARD: &[u8] = b"#####\n#P .#\n#####\n";

/// Opens a slow replay, and cancels its loading with Esc.
pub(super) fn cancel(rig: &Rig) -> Result<()> {
    // The enemies never reach the player, and make each tick slow.
    let row = format!("#P#X#{}#", "1 ".repeat(64));
    let wall = "#".repeat(row.len());
    let path = rig.save_file("slow.replay", b"")?;
    let sim = rig
        .laberinto(&format!("sim bomberman --ticks {MOST_TICKS} --record"))
        .file(&path)
        .level(&["time = 99999", &wall, &row, &wall])
        .finish()?;
    ensure!(sim.status == Some(0), "expected status 0, not {sim:?}");

    let app = rig.laberinto("replay").file(&path).open()?;
    app.wait_for_caption("Loading the replay · Bomberman · Laberinto")?;
    app.save("loading")?;
    app.press("Escape")?;
    app.wait_for_exit()?.expect_clean()
}

/// Opens a replay of twelve hours whose last checksum is wrong. The message
/// must be the same as for any other bad replay.
pub(super) fn fail_late(rig: &Rig) -> Result<()> {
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
