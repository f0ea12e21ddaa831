//! Which tune sounds when. Each is picked out of the mix by its own samples.

use std::fs;

use laberinto_arcade::Language;
use laberinto_media::sound::{Album, Mixer};

use super::{
    BOMB_AND_HIDE, DOOR, GO_BACK, QUIET, TILE, play, playing, starting, story,
};
use crate::support::{SECOND, TICK_SAMPLES, Visit};

/// For how many ticks a tune is compared with what is heard.
const SNATCH: u32 = SECOND / 2;
/// The mixer starts a tune on a whole millisecond.
const MILLISECOND: usize = 48;
/// A full store, for levels on which he stands in his own blasts.
const STOCKED: &str = "freeze=1 shield=1 detonator=1 mega=1";

/// The first samples of the tune called `name`, by itself.
fn opening(file: &str, name: &str, as_music: bool) -> Vec<f32> {
    let folder =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../views/assets/bomberman");
    let text = fs::read_to_string(format!("{folder}/{file}.tunes")).unwrap();
    let mut album = Album::default();
    album.add(&text).unwrap();
    let (mut mixer, tune) = (Mixer::new(48_000), album.tune(name).unwrap());
    if as_music {
        mixer.play_jingle(tune)
    } else {
        mixer.play(tune)
    }
    let mut samples = vec![0.0; SNATCH as usize * TICK_SAMPLES];
    mixer.fill(&mut samples);
    samples
}

/// Whether `tune` is part of what is `heard`, at about its own volume.
fn is_in(heard: &[f32], tune: &[f32]) -> bool {
    let product = |other: &[f32]| -> f32 {
        tune.iter().zip(other).map(|(one, other)| one * other).sum()
    };
    let whole = product(tune);
    let mut places = heard.windows(tune.len()).step_by(MILLISECOND / 3);
    places.any(|part| (0.8..1.2).contains(&(product(part) / whole)))
}

/// Those of the effects in `names` that begin as `script` ends.
fn effects(settings: &str, row: &str, script: &str, names: &str) -> String {
    let mut visit = playing(settings, row);
    let mut heard = visit.listen(1);
    heard.extend(play(&mut visit, script));
    heard.drain(..heard.len() - 2 * TICK_SAMPLES);
    heard.extend(visit.listen(SNATCH + 1));
    let sounds = |name: &&str| is_in(&heard, &opening("effects", name, false));
    names.split(' ').filter(sounds).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_event_has_its_own_sound() {
    let blast = "1 2 space wait:120";
    let [appear, vanish, burn, back] =
        ["wait:30", "wait:330", "wait:30 left:30 2 space wait:120", GO_BACK]
            .map(|more| format!("{BOMB_AND_HIDE} {more}"));
    for (row, script, names) in [
        (QUIET, "space", "lay"),
        (QUIET, "1", "freeze"),
        (QUIET, "2", "shield"),
        (QUIET, "3", "arm"),
        (QUIET, "4 wait:30 4", "disarm"),
        (QUIET, "1 wait:60 1", "empty"),
        (QUIET, "2 wait:480", "fading"),
        (QUIET, "2 3 space wait:60 d", "detonate blast"),
        (QUIET, "2 4 space wait:120", "blast.mega"),
        (QUIET, "space wait:120", "hit"),
        ("#P+X#", blast, "clank"),
        ("#P+    X#", "2 4 space wait:120", "steel"),
        ("#1P2*X#", blast, "kill double"),
        (" P * X ", "left:23", "tunnel"),
        (DOOR, BOMB_AND_HIDE, "crumble door"),
        (DOOR, &burn, "swarm"),
        (DOOR, &back, "life"),
        (TILE, &appear, "reveal"),
        (TILE, &vanish, "vanish"),
        (TILE, &burn, "swarm"),
    ] {
        assert_eq!(effects(STOCKED, row, script, names), names, "{script}");
    }
}

#[test]
fn the_clock_ticks_through_its_last_seconds_and_then_sounds_the_alarm() {
    for (time, name) in
        [("time=12", ""), ("time=11", "tick"), ("time=1", "hunters")]
    {
        assert_eq!(effects(time, QUIET, "wait:58", "tick hunters"), name);
    }
}

#[test]
fn blasts_take_three_sounds_in_turn() {
    let mut script = String::from("2");
    for name in ["blast", "blast.2", "blast.3"] {
        script += " wait:60 space wait:120";
        let heard = effects(STOCKED, QUIET, &script, "blast blast.2 blast.3");
        assert_eq!(heard, name);
    }
}

#[test]
fn clockwork_runs_through_the_last_thirty_seconds_and_then_speeds_up() {
    let names = "clockwork clockwork.fast";
    for (time, name) in [
        ("time=32", ""),
        ("time=31", "clockwork"),
        ("time=11", "clockwork.fast"),
    ] {
        assert_eq!(effects(time, QUIET, "wait:58", names), name);
    }
}

#[test]
fn only_the_last_enemy_dies_to_a_special_sound() {
    let kill = |row| effects(STOCKED, row, "1 2 space wait:120", "kill last");
    assert_eq!(kill("#P1 *X#"), "kill last");
    assert_eq!(kill("#P1 1X#"), "kill");
}

#[test]
fn a_tile_and_a_capsule_are_each_taken_to_a_special_sound() {
    let script = format!("{BOMB_AND_HIDE} {GO_BACK}");
    let take = |row| effects("", row, &script, "tile capsule");
    assert_eq!(take(TILE), "tile");
    assert_eq!(take("#FP    X#"), "capsule");
    assert_eq!(take("#*P    X#"), "");
}

/// Those of the stages' tunes that begin in the next few ticks.
fn music(visit: &mut Visit) -> Vec<&'static str> {
    let heard = visit.listen(SNATCH + 3);
    let names = ["garden", "desert", "glacier", "foundry", "volcano", "hunted"];
    let sounds = |name: &&str| is_in(&heard, &opening(name, name, true));
    names.into_iter().filter(sounds).collect()
}

#[test]
fn each_world_has_its_own_music() {
    for (stage, world) in [
        (10, "garden"),
        (11, "desert"),
        (21, "glacier"),
        (31, "foundry"),
        (50, "volcano"),
    ] {
        let mut visit = starting(story(stage), Language::English);
        play(&mut visit, "wait:60");
        visit.tap("enter");
        assert_eq!(music(&mut visit), [world]);
    }
}

#[test]
fn the_hunters_bring_their_own_music() {
    let mut visit = playing("time=1 shield=1", QUIET);
    play(&mut visit, "2 wait:115");
    assert_eq!(music(&mut visit), ["hunted"]);
}
