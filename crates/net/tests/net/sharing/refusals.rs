//! Each kind of bad code is refused for its own reason.

use data_encoding::BASE32_NOPAD;
use laberinto_net::sharing::{
    CodeError, MARKER, MAX_TEXT_BYTES, SharedLevel, pack,
};

use super::{BOARD, sample};

/// Why `text` is refused, if it is.
fn refusal(text: &str) -> Option<CodeError> {
    SharedLevel::decode(text).err()
}

/// Why the code that unpacks to `text` is refused, if it is.
fn refusal_of_packed(text: &str) -> Option<CodeError> {
    refusal(&pack(text.as_bytes()))
}

/// The start of a code with this `version` and this `length` of payload.
fn header(version: u8, length: [u8; 3]) -> String {
    let [high, middle, low] = length;
    let bytes = [version, high, middle, low, version ^ high ^ middle ^ low];
    format!("{MARKER}{}", BASE32_NOPAD.encode(&bytes))
}

#[test]
fn a_link_that_ends_too_soon_is_cut_wherever_it_ends() {
    for length in 0..sample().len() {
        let link =
            format!("https://example.org/#level={}", &sample()[..length]);
        assert_eq!(refusal(&link), Some(CodeError::Cut), "{link}");
        assert_eq!(refusal(&format!("{link}… more")), Some(CodeError::Cut));
    }
}

#[test]
fn any_one_wrong_character_is_damage() {
    for (place, right) in sample().char_indices() {
        for wrong in ('A'..='Z').chain('0'..='9').filter(|&it| it != right) {
            let mut code = sample().to_owned();
            code.replace_range(place..=place, &wrong.to_string());
            let link = format!("https://example.org/#level={code}");
            assert_eq!(refusal(&link), Some(CodeError::Damaged), "{code}");
        }
    }
}

#[test]
fn a_code_that_has_lost_a_character_never_opens() {
    for place in MARKER.len()..sample().len() {
        let mut code = sample().to_owned();
        code.remove(place);
        let error = refusal(&code);
        assert!(error.is_some_and(|it| it != CodeError::Missing), "{code}");
    }
}

#[test]
fn a_text_with_no_code_has_none() {
    for text in [
        "",
        "hello",
        "https://example.org/?room=A7K2M9Q#top",
        "%ñ%",
        "#####\nlevel = ",
        "#level=3",
    ] {
        assert_eq!(refusal(text), Some(CodeError::Missing), "{text}");
    }
}

#[test]
fn a_later_format_game_or_mode_is_newer() {
    assert_eq!(refusal(&header(2, [0, 0, 9])), Some(CodeError::Newer));
    for names in ["pacman turbo", "snake standard"] {
        let error = refusal_of_packed(&format!("{names}\n{BOARD}"));
        assert_eq!(error, Some(CodeError::Newer));
    }
}

#[test]
fn a_compression_bomb_is_too_large() {
    // With no limit, this would be a valid level whose name is then cut.
    let name = "a".repeat(300_000);
    let bomb =
        pack(format!("pacman standard\nname = {name}\n\n{BOARD}").as_bytes());
    assert!(bomb.len() < 1000);
    assert_eq!(refusal(&bomb), Some(CodeError::TooLarge));
}

#[test]
fn a_text_a_payload_or_a_board_beyond_the_limits_is_too_large() {
    let text = " ".repeat(MAX_TEXT_BYTES) + sample();
    assert_eq!(refusal(&text), Some(CodeError::TooLarge));
    assert_eq!(refusal(&header(1, [9, 0, 0])), Some(CodeError::TooLarge));
    for board in
        [format!("P{}", ".".repeat(512)), format!("P{}", "\n.".repeat(512))]
    {
        let error = refusal_of_packed(&format!("pacman standard\n{board}"));
        assert_eq!(error, Some(CodeError::TooLarge));
    }
}

#[test]
fn a_whole_code_with_no_playable_level_is_unplayable() {
    for level in [
        "",
        "#P#.#",
        "#P¿.#",
        "#P..#\n###",
        "lives = 99999\n\n#P..#",
        "name = a\nname = \u{1b}\n\n#P..#",
    ] {
        let error = refusal_of_packed(&format!("pacman standard\n{level}"));
        assert_eq!(error, Some(CodeError::Unplayable), "{level}");
    }
}
