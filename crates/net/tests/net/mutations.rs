//! Valid messages with a few wrong bytes never cause a panic.
//!
//! `SOAK=100 cargo test -p laberinto-net mutated` tries a hundred times as
//! many.

use std::panic::catch_unwind;

use laberinto_rules::Random;

use crate::encoding::{client_messages, server_messages};
use crate::scripts::{check_client, check_server};

/// How many scripts are tried, times the `SOAK` variable.
const SCRIPTS: u64 = 600;

/// Gives `check` scripts that start with so many of `messages` in their order,
/// and go on with any. Some of the messages are damaged.
fn try_scripts(messages: &[Vec<u8>], ordered: usize, check: fn(&[u8])) {
    for seed in 0..SCRIPTS * u64::from(crate::soak::times()) {
        let (mut random, mut script) = (Random::new(seed), Vec::new());
        for index in 0..16 {
            let any = random.below(messages.len() as u32) as usize;
            let mut bytes =
                messages[if index < ordered { index } else { any }].clone();
            while random.below(5) == 0 {
                mutate(&mut bytes, &mut random);
            }
            // Half of them are from the host, who may do the most.
            let head = random.below(256) & [0xff, 0x3f][index % 2];
            script.extend([head as u8, bytes.len() as u8]);
            script.extend(bytes);
        }
        assert!(catch_unwind(|| check(&script)).is_ok(), "seed {seed}");
    }
}

/// Changes, inserts or removes a few of `bytes`.
fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(bytes.len() as u32) as usize;
    let byte = [random.below(10), random.below(256)][at % 2] as u8;
    match random.below(8) {
        _ if bytes.is_empty() => bytes.push(byte),
        0 => bytes.truncate(at),
        1 => bytes.insert(at, byte),
        // This makes a number as large as its type allows.
        2 => _ = bytes.splice(at..=at, [0xff, 0xff, 0xff, 0xff, 0x0f]),
        _ => bytes[at] = byte,
    }
}

#[test]
fn mutated_messages_harm_no_server() {
    let messages = client_messages().into_iter().map(|it| it.encode());
    try_scripts(&Vec::from_iter(messages), 0, check_server);
}

#[test]
fn mutated_messages_harm_no_client() {
    // Most refusals are left out, since a client reads nothing after one.
    let messages = server_messages().into_iter().map(|it| it.encode());
    try_scripts(&Vec::from_iter(messages.take(8)), 5, check_client);
}
