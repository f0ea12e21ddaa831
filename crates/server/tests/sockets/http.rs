//! The answers to plain HTTP, and its limits.

use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::time::Duration;

use laberinto_net::protocol::{ClientMessage, Command};
use laberinto_server::{Server, Site};
use tempfile::TempDir;

use crate::support::*;

/// A server of the folder `site`, which has a secret file beside it.
fn with_site() -> (Server, TempDir) {
    let root = TempDir::new().unwrap();
    let site = root.path().join("site");
    fs::create_dir_all(site.join("inner")).unwrap();
    fs::create_dir(root.path().join("site-other")).unwrap();
    for name in ["index.html", "a.js", "a.wasm", "a.css", "a.webmanifest"] {
        fs::write(site.join(name), format!("the file {name}")).unwrap();
    }
    for name in ["secret", "site/.hidden", "site-other/secret"] {
        fs::write(root.path().join(name), "secret").unwrap();
    }
    (start(|options| options.site = Site::Folder(site)), root)
}

#[test]
fn the_files_of_the_site_have_their_media_types() {
    let (server, _root) = with_site();
    for (path, name, kind) in [
        ("/?room=A7K2M9Q", "index.html", "text/html"),
        ("/a.js", "a.js", "text/javascript"),
        ("/%61.wasm", "a.wasm", "application/wasm"),
        ("/a.css", "a.css", "text/css"),
        ("/a.webmanifest", "a.webmanifest", "application/manifest+json"),
    ] {
        let body = format!("the file {name}");
        assert_has(&get(&server, path), &["200 OK", kind, "nosniff", &body]);
    }
}

#[test]
fn no_path_leads_out_of_the_site_or_to_a_hidden_file() {
    let (server, root) = with_site();
    let absolute = format!("/{}/secret", root.path().display());
    for path in [
        "/../secret",
        "/inner/../../secret",
        "/%2e%2e/secret",
        "/..%2fsecret",
        "/%252e%252e/secret",
        "/..%5csecret",
        "/%c0%ae%c0%ae/secret",
        "/a.js%00",
        "/.hidden",
        "/inner",
        "/inner/",
        &absolute,
    ] {
        assert_has(&get(&server, path), &["404 Not Found"]);
    }
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_is_followed_only_within_the_site() {
    let (server, root) = with_site();
    for (name, target) in [
        ("file", "../secret"),
        ("folder", ".."),
        ("sibling", "../site-other/secret"),
        ("b.js", "a.js"),
    ] {
        let link = root.path().join("site").join(name);
        std::os::unix::fs::symlink(target, link).unwrap();
    }
    for path in ["/file", "/folder/secret", "/sibling"] {
        assert_has(&get(&server, path), &["404 Not Found"]);
    }
    assert_has(&get(&server, "/b.js"), &["the file a.js"]);
}

#[test]
fn only_a_server_on_the_internet_lets_pages_open_rooms() {
    for (server, body) in [
        (start(|_| {}), r#"{"rooms":true}"#),
        (start_at_home(), r#"{"rooms":false}"#),
    ] {
        let parts = ["application/json", "cache-control: no-store", body];
        assert_has(&get(&server, "/online.json"), &parts);
    }
}

#[test]
fn the_metrics_follow_a_match() {
    let server = start(|_| {});
    let mut host = Peer::new(&server);
    host.enter(battle());
    host.send(&ClientMessage::Command(Command::Start));
    host.read_tick();
    host.read_tick();
    host.read_tick();
    let metrics = get(&server, "/metrics");
    assert_has(
        &metrics,
        &[
            "\nlaberinto_connections 1\n",
            "\nlaberinto_rooms 1\n",
            "\nlaberinto_matches 1\n",
            "\nlaberinto_matches_started_total 1\n",
            "\nlaberinto_received_messages_total 2\n",
        ],
    );
    for name in ["tick_lateness_seconds_count", "sent_bytes_total"] {
        assert_has(&metrics, &[name]);
        assert!(!metrics.contains(&format!("{name} 0\n")), "{metrics}");
    }
    drop(host);
    wait_for(|| (server.load().connections == 0).then_some(()));
}

#[test]
fn the_metrics_of_release_0_2_keep_their_names() {
    let metrics = get(&start(|_| {}), "/metrics");
    let names = "connections rooms matches draining rooms_opened_total \
        matches_started_total matches_ended_total returns_total \
        divergences_total refusals_total received_messages_total \
        received_bytes_total sent_messages_total sent_bytes_total \
        tick_lateness_seconds";
    for name in names.split(' ') {
        assert_has(&metrics, &[&format!("# TYPE laberinto_{name} ")]);
    }
}

#[test]
fn a_request_that_is_never_finished_or_never_begun_is_closed() {
    let server = start(|_| {});
    let (mut silent, mut slow) = (connect(&server), connect(&server));
    slow.set_read_timeout(Some(Duration::from_millis(100))).unwrap();
    slow.write_all(b"GET / HTTP/1.1\r\nSlow: ").unwrap();
    wait_for(|| {
        _ = slow.write_all(b"a");
        let waiting = [ErrorKind::WouldBlock, ErrorKind::TimedOut];
        let answer = slow.read(&mut [0]);
        (!answer.is_err_and(|it| waiting.contains(&it.kind()))).then_some(())
    });
    silent.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn endless_headers_are_refused() {
    let server = start(|_| {});
    let answer = get(&server, &format!("/?{}", "a".repeat(60_000)));
    assert!(answer.is_empty() || answer.contains(" 431 "), "{answer}");
}

#[test]
fn a_connection_gets_one_answer() {
    let server = start(|_| {});
    let twice = "/healthz HTTP/1.1\r\nHost: localhost\r\n\r\nGET /healthz";
    assert_eq!(get(&server, twice).matches("200 OK").count(), 1);
}

#[test]
fn the_connections_of_one_address_are_bounded_websockets_included() {
    let server = start_at_home();
    let mut host = Peer::new(&server);
    host.enter(battle());
    let idle: Vec<_> = (0..99).map(|_| connect(&server)).collect();
    assert_eq!(get(&server, "/healthz"), "");
    drop(idle);
    let metrics =
        wait_for(|| Some(get(&server, "/metrics")).filter(|it| !it.is_empty()));
    assert_has(&metrics, &["refusals_total{reason=\"address-limit\"}"]);
}
