//! Any text is refused, or is a shared level that starts and can be passed on.
#![no_main]

use laberinto_net::sharing::{SharedLevel, Site, pack};
use laberinto_rules::Setup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check(&text);
    // Random bytes would never pass the checksum, so they are also packed.
    check(&pack(bytes));
    if let Ok(site) = Site::parse(&text) {
        assert_eq!(Site::parse(&site.to_string()), Ok(site));
    }
});

/// Decodes `text`, encodes its level again, and starts a game on it.
fn check(text: &str) {
    let Ok(SharedLevel { mode, level }) = SharedLevel::decode(text) else {
        return;
    };
    assert!(!level.name().unwrap_or_default().contains(char::is_control));
    let again = SharedLevel::decode(&SharedLevel::encode(mode, &level, ""));
    assert_eq!(again.map(|again| again.level).as_ref(), Ok(&level));
    mode.start(&Setup::default().on(level)).expect("it has stage 1");
}
