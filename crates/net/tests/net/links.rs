//! Codes, tokens and links, as people paste or type them.

use std::collections::BTreeSet;

use laberinto_net::protocol::{Code, ServerLetter, Token};
use laberinto_net::{Config, Link, LinkError, ServerUrl};

use crate::support::{corridors, room_on, settle};

#[test]
fn a_code_is_read_as_a_person_may_type_it() {
    for typed in ["A701M1Q", "a701m1q", "A7O-IML Q", " a7oi-mlq "] {
        assert_eq!(Code::parse(typed).unwrap().to_string(), "A701M1Q");
    }
    for typed in
        ["", "A701M1", "A701M1QQ", "A701M1U", "A701Mñ", &"Z".repeat(99)]
    {
        assert_eq!(Code::parse(typed), None, "{typed}");
    }
}

#[test]
fn rooms_get_their_own_codes_and_tokens_and_the_letter_of_their_server() {
    let mut config = Config::default();
    config.letter = ServerLetter::parse("k").unwrap();
    let mut world = room_on(config, corridors(), &[1]);
    (1..20).for_each(|_| _ = world.host(corridors(), 1));
    settle(&mut world);
    let tickets = world.devices.iter().map(|it| it.ticket().unwrap());
    let (codes, tokens): (BTreeSet<_>, BTreeSet<_>) =
        tickets.map(|(code, token)| (code.to_string(), token.0)).unzip();
    assert_eq!((codes.len(), tokens.len()), (20, 20));
    assert!(codes.iter().all(|code| code.starts_with('K')));
}

#[test]
fn a_server_cannot_have_a_letter_that_looks_like_a_digit() {
    for text in ["I", "l", "O", "U", "7", "", "AB", "ñ"] {
        assert_eq!(ServerLetter::parse(text), None, "{text}");
    }
}

#[test]
fn a_token_is_read_as_it_is_printed() {
    for token in [Token(0), Token(0xabc), Token(u128::MAX)] {
        assert_eq!(token.to_string().len(), 32);
        assert_eq!(Token::parse(&token.to_string()), Some(token));
    }
    for text in ["", "xyz", &"f".repeat(33)] {
        assert_eq!(Token::parse(text), None);
    }
}

#[test]
fn a_link_is_read_as_a_person_may_paste_or_type_it() {
    for text in [
        "http://10.0.0.2:7420/?room=A7K2M9Q",
        "  HTTP://10.0.0.2:7420?room=a7k2m9q\n",
        "10.0.0.2:7420/index.html?lang=es&room=A7K2M9Q&from=chat#top",
        "10.0.0.2:7420/#room=A7K2M9Q",
        "10.0.0.2:7420/?room=A7K 2M9Q",
        "10.0.0.2:7420 a7k-2m9q",
        "10.0.0.2:7420\t A7K 2M9Q",
        "<http://10.0.0.2:7420/?room=A7K2M9Q>",
        "\"http://10.0.0.2:7420/?room=A7K2M9Q\".",
    ] {
        let link = Link::parse(text).map(|link| link.to_string());
        assert_eq!(
            link.as_deref(),
            Ok("http://10.0.0.2:7420/?room=A7K2M9Q"),
            "{text}"
        );
    }
}

#[test]
fn a_bad_link_says_what_is_wrong_with_it() {
    for (text, error) in [
        ("", LinkError::BadAddress),
        ("ftp://example.org/?room=A7K2M9Q", LinkError::BadAddress),
        ("http:///?room=A7K2M9Q", LinkError::BadAddress),
        ("example.org\r\nHost:x/?room=A7K2M9Q", LinkError::BadAddress),
        ("a7k2m9q", LinkError::NoAddress),
        ("example.org", LinkError::NoCode),
        ("example.org/?classroom=A7K2M9Q", LinkError::NoCode),
        ("example.org/?room=A7K", LinkError::BadCode),
    ] {
        assert_eq!(Link::parse(text), Err(error), "{text}");
    }
}

#[test]
fn a_socket_is_in_the_folder_of_the_site_and_names_the_room() {
    let link = Link::parse("https://example.org/games/?room=A7K2M9Q").unwrap();
    let socket = link.server.socket(Some(link.code));
    assert_eq!(socket, "wss://example.org/games/ws?room=A7K2M9Q");
    let address: std::net::SocketAddr = "[::1]:7420".parse().unwrap();
    assert_eq!(ServerUrl::from(address).socket(None), "ws://[::1]:7420/ws");
    assert_eq!(ServerUrl::parse("[::1]:7420"), Ok(address.into()));
}
