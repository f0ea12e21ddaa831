//! What good and bad links open, and what they say.

use super::*;

/// Each kind of bad link, and a part of its notice in English and in Spanish.
const BAD_CHOICES: [(&str, &str, &str); 23] = [
    ("game=bomberman&mode=adventure&stage=26", "1 to 25.", "del 1 al 25."),
    ("game=bomberman&mode=adventure&players=5", "1 to 4.", "del 1 al 4."),
    ("game=bomberman&mode=adventure&difficulty=x", "“hard”.", "o «hard»."),
    ("game=bomberman&mode=battle&players=9", "2 to 8.", "del 2 al 8."),
    ("game=bomberman&mode=battle&stage=2&players=5", "2 to 4", "del 2 al 4"),
    ("game=bomberman&mode=battle&stage=2&players=8", "stage 9.", " 9."),
    ("game=pacman&players=2", "the number 1", "el número 1"),
    ("game=bomberman&mode=battle&wins=6", "“wins=6”", "del 1 al 5."),
    ("game=bomberman&mode=battle&set=x=1", "“time” or “rev", "«items», «te"),
    ("game=bomberman&mode=battle&items=all", "“party”.", "o «party»."),
    ("game=bomberman&mode=battle&teams=1,2", "of the 4 pl", "los 4 jug"),
    ("game=doom", "“doom”, which is not a game", "«doom», pero aquí ningún"),
    ("game=Pac-Man", "“pacman”, “bomberman” or “tom", "«bomberman» o «tom"),
    ("seed=7", "does not say which game", "no dice qué juego"),
    ("game=", "nothing after “game=”", "nada después de «game=»"),
    ("game=pacman&mode=fast", "“standard” or “arcade”.", "«standard» o «arc"),
    ("game=tomjerry&mode=battle", "with “standard”.", "con «standard»."),
    ("game=pacman&seed=-1", "the number “-1”", "número «-1»"),
    ("game=pacman&seed=99999999999999999999", "19 digits", "19 cifras"),
    ("game=bomberman&stage=999", "from 1 to 50.", "del 1 al 50."),
    ("game=bomberman&mode=battle&stage=x", "stage “x”", "«x», pero Bomberman"),
    ("game=pacman&stage=2", "only with the number 1", "con el número 1"),
    ("game=bomberman&stage=", "after “stage=”", "después de «stage=»"),
];

/// Gives the values of each parameter of `query`.
fn parameters(query: &str) -> impl Fn(&str) -> Vec<String> {
    move |name| {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let named = pairs.filter(|pair| pair.0 == name);
        named.map(|pair| pair.1.to_owned()).collect()
    }
}

/// The caption, and all that is written, after following `query` in a browser
/// that is set to `language`.
fn opened_in(language: Language, query: &str) -> (String, String) {
    let mut launch = Launch::default();
    launch.language = language;
    let mut app = follow(parameters(query), launch);
    app.tick();
    app.draw();
    let lines = app.writings().iter().map(|line| &*line.text);
    (app.caption(), Vec::from_iter(lines).join(" "))
}

fn opened(query: &str) -> (String, String) {
    opened_in(Language::English, query)
}

#[test]
fn a_good_link_opens_a_start_page_with_no_complaint() {
    let (caption, written) =
        opened("game=bomberman&stage=3&seed=7&lang=es&mute=&from=mail");
    assert_eq!(caption, "Bomberman · Laberinto");
    assert!(written.contains("Opciones") && !written.contains("enlace"));
}

#[test]
fn a_link_opens_the_adventure_at_its_stage_and_difficulty() {
    let link =
        "game=bomberman&mode=adventure&stage=7&players=2&difficulty=hard";
    let (_, written) = opened(link);
    assert!(written.contains("Hard · Stage 7 · no Top 10"), "{written}");
    assert!(written.contains("Play · Adventure"), "{written}");
}

#[test]
fn a_link_to_a_later_stage_says_that_it_earns_no_place() {
    let (_, written) = opened("game=bomberman&stage=50");
    assert!(written.contains("Stage 50 · no Top 10"), "{written}");
}

#[test]
fn a_bad_choice_says_what_is_wrong_what_would_do_and_that_the_menu_opened() {
    for (query, english, spanish) in BAD_CHOICES {
        for (language, parts) in [
            (Language::English, [english, "would work", "menu opened"]),
            (Language::Spanish, [spanish, "uncionaría", "abrió el menú"]),
        ] {
            let (caption, written) = opened_in(language, query);
            assert_eq!(caption, "Laberinto");
            for part in parts {
                assert!(written.contains(part), "{query}: {written}");
            }
            assert!(!written.contains(['`', '{']), "{query}: {written}");
        }
    }
}

#[test]
fn a_bad_language_or_switch_does_not_spoil_the_rest() {
    for (language, query, parts) in [
        (Language::English, "lang=fr", ["“fr”", "“es”", "opened in English"]),
        (Language::Spanish, "lang=fr", ["«fr»", "«en»", "abrió en español"]),
        (Language::English, "mute=loud", ["“loud”", "“1”", "was left on"]),
        (Language::Spanish, "mute=loud", ["«loud»", "«0»", "quedó activado"]),
    ] {
        let query = format!("game=pacman&{query}");
        let (caption, written) = opened_in(language, &query);
        assert_eq!(caption, "Pac-Man · Laberinto");
        for part in parts {
            assert!(written.contains(part), "{query}: {written}");
        }
    }
}

#[test]
fn a_long_value_of_many_lines_is_quoted_in_one_short_one() {
    let (_, written) = opened(&format!("game={}", "a\n".repeat(500)));
    assert!(written.contains(&format!("“{}”", "a?".repeat(16))));
}

#[test]
fn the_widest_value_leaves_room_for_the_end_of_the_notice() {
    let query = format!("game=bomberman&stage={}", "W".repeat(500));
    let (_, written) = opened_in(Language::Spanish, &query);
    assert!(written.contains("elijas un juego."), "{written}");
}

#[test]
fn a_rooms_link_leads_to_the_pages_own_server_or_says_why_not() {
    let server = ServerUrl::parse("https://example.org/maze/").unwrap();
    let on_server = |query| room(parameters(query), Some(&server));
    let link = RoomLink::parse("https://example.org/maze A7K2M9Q").unwrap();
    for (query, is_spectator) in [
        ("room=a7k-2m9q", false),
        ("room=A7K2M9Q&watch=", true),
        ("room=A7K2M9Q&watch=0", false),
    ] {
        assert_eq!(on_server(query), Some(Ok((link.clone(), is_spectator))));
    }
    assert_eq!(on_server("watch="), None);
    assert_eq!(on_server("room=A7K"), Some(Err("offline.bad-code")));
    let on_static_host = room(parameters("room=A7K2M9Q"), None);
    assert_eq!(on_static_host, Some(Err("offline.no-server")));
}

#[test]
fn only_a_fragment_about_a_level_is_followed() {
    let code = laberinto_net::sharing::pack(b"pacman standard\n#P..#\n");
    for (fragment, caption, has_notice) in [
        (format!("#level={code}"), "Nivel compartido · Laberinto", true),
        ("#level=LBRNTAE".to_owned(), "Laberinto", true),
        ("#top".to_owned(), "Laberinto", false),
    ] {
        let mut app = follow(parameters("lang=es"), Launch::default());
        follow_fragment(&fragment, &mut app);
        assert_eq!(app.caption(), caption);
        assert_eq!(app.can_reload(), !has_notice, "{fragment}");
    }
}
