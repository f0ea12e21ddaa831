//! No messages make a server or a client of online play panic.
#![no_main]

#[path = "../../../crates/net/tests/net/scripts.rs"]
mod scripts;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    scripts::check_decoders(bytes);
    scripts::check_server(bytes);
    scripts::check_client(bytes);
});
