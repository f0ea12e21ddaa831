//! Any bytes are played as a replay or refused, and never cause a panic.
#![no_main]

use std::hash::Hasher;

use fnv::FnvHasher;
use laberinto_rules::replay::Replay;
use laberinto_rules::{Game, bomberman, pacman, tomjerry};
use serde_json::Value;

/// The fields that a seal covers before `players`, in its order.
const HEAD: &str = "format version rules game mode seed stage level";
/// Those that it covers after that.
const TAIL: &str = "ticks inputs checksums";

/// The types of the first.
type Head = (String, u64, u64, String, String, u64, u32, Option<List>);
/// The types of the second.
type Tail = (u32, List, List);
/// A field that holds several strings.
type List = Vec<String>;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = Replay::read(bytes)
        .ok()
        .or_else(|| Replay::read(&resealed(bytes)?).ok());
    if let Some(replay) = read {
        assert_eq!(Replay::read(&replay.to_bytes()).as_ref(), Ok(&replay));
        check::<pacman::Standard>(&replay);
        check::<pacman::arcade::Arcade>(&replay);
        check::<bomberman::Story>(&replay);
        check::<bomberman::adventure::Adventure>(&replay);
        check::<bomberman::battle::Battle>(&replay);
        check::<tomjerry::Chase>(&replay);
    }
});

/// The same file with the right seal, as a forger would make it. The seal would
/// otherwise stop nearly every mutation.
fn resealed(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file: Value = serde_json::from_slice(bytes).ok()?;
    let fields =
        |names: &str| names.split(' ').map(|name| file[name].clone()).collect();
    let head: Head = serde_json::from_value(fields(HEAD)).ok()?;
    let tail: Tail = serde_json::from_value(fields(TAIL)).ok()?;
    let mut digest = FnvHasher::default();
    digest.write(&postcard::to_allocvec(&head).ok()?);
    if let Some(players) = file["players"].as_u64() {
        digest.write(&postcard::to_allocvec(&Some(players)).ok()?);
    }
    digest.write(&postcard::to_allocvec(&tail).ok()?);
    file["seal"] = format!("{:016x}", digest.finish()).into();
    serde_json::to_vec(&file).ok()
}

/// Verifies `replay` if it is of `G`, and then seeks in it as a viewer would.
fn check<G: Game>(replay: &Replay) {
    if replay.game() == G::NAME
        && let Ok((_, tape)) = replay.verify::<G>()
    {
        for tick in [0, tape.ticks() / 2, tape.ticks()] {
            assert_eq!(tape.seek(tick).status().tick, tick);
        }
    }
}
