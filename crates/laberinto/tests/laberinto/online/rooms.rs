//! Bots that host and join.

use super::*;

#[test]
fn a_host_a_guest_and_a_spectator_end_on_the_state_of_the_replay() {
    let shell = shell();
    let flags = "--listen 127.0.0.1:0 --site site --record host.replay";
    let host = Running::new(&shell, &format!("{HOST} {flags}"));
    let join = format!("join {} --bot", host.url());
    let spectator = Running::new(&shell, &format!("{join} --watch"));
    host.wait_for_metric("connections 2");
    assert!(host.get("/?room=A000000").ends_with("the first page"));
    assert!(host.get("/metrics").contains("\nlaberinto_matches 0\n"));
    let guest = Running::new(&shell, &format!("{join} --record guest.replay"));

    let state = final_state(host, guest);
    assert_eq!(spectator.finish().output, state);
    for name in ["host", "guest"] {
        let verified = shell.run(&format!("replay {name}.replay --verify"));
        assert_eq!(verified.output, state);
    }
    let idle = "--mode battle --level level.lay --players 2 --ticks 1";
    // The arena's starts are walled apart, so this prints a warning too.
    let start = shell.run(&format!("sim bomberman {idle}")).output;
    let start: serde_json::Value = serde_json::from_str(&start).unwrap();
    let end: serde_json::Value = serde_json::from_str(&state).unwrap();
    for seat in 0..2 {
        let x = |state: &serde_json::Value| state["players"][seat]["x"].clone();
        assert_ne!(x(&start), x(&end), "seat {seat} never moved");
    }
    let tokens = fs::read_dir(shell.path(".local/share/laberinto/rooms"));
    assert_eq!(tokens.unwrap().count(), 0);
}

#[test]
fn a_guest_who_crashed_gets_his_seat_back_and_takes_nobody_elses() {
    let shell = shell();
    let host = "host bomberman --bot --mode adventure --players 4 --listen 0";
    let host = Running::new(&shell, host);
    let join = format!("join {} --bot", host.url());
    let wait_for_tokens = |count: usize| {
        let folder = shell.path(".local/share/laberinto/rooms");
        wait_for(|| {
            let files = fs::read_dir(&folder).ok()?.flatten();
            let full = files.filter(|it| it.metadata().unwrap().len() > 0);
            (full.count() == count).then_some(())
        })
    };
    let crashing = Running::new(&shell, &join);
    wait_for_tokens(2);
    let other = Running::new(&shell, &join);
    wait_for_tokens(3);
    host.wait_for_metric("returns_total 0");
    drop(crashing);
    let back = Running::new(&shell, &join);
    host.wait_for_metric("returns_total 1");
    host.wait_for_metric("matches 0");

    host.signal(Signal::TERM);
    for guest in [other, back] {
        guest.finish().assert_refused(1, &["The host closed the room."]);
    }
}

#[test]
fn a_refusal_is_explained_in_either_language() {
    let shell = shell();
    let server = Running::new(&shell, "serve --listen 0 --max-rooms 1");
    let url = server.url();
    let join = format!("join {url}?room=A000000 --bot");
    shell.run(&join).assert_refused(1, &["No room has that code."]);
    shell.run(&format!("{join} --lang es")).assert_refused(1, &["código"]);
    let host = format!("{HOST} --server {url}");
    let first = Running::new(&shell, &host);
    assert!(first.url().starts_with(&format!("{url}?room=A")));
    shell.run(&host).assert_refused(1, &["no space for another room"]);
    let lost = shell.run(&format!("{host}elsewhere"));
    lost.assert_refused(1, &["could not be reached (HTTP 404 Not Found)"]);
}

#[test]
fn wrong_usage_is_refused_before_any_socket_or_window_is_opened() {
    for (arguments, words) in [
        ("host pacman", "for one player"),
        ("host bomberman --mode standard --bot", "for one player"),
        ("host bomberman --players 9", "from 2 to 8"),
        ("host bomberman --server ftp://x", "`ftp://x`"),
        ("host bomberman --server x --listen 0", "cannot go with `--server`"),
        ("play bomberman --listen nowhere", "such as `127.0.0.1:7420`"),
        ("--listen nowhere", "such as `127.0.0.1:7420`"),
        ("--listen 0 play bomberman", "after the command"),
        ("join", "`<LINK>` is missing"),
        ("join 127.0.0.1:1", "no room code"),
        ("join '127.0.0.1:1 ABC'", "7 letters and digits"),
        ("serve --letter O", "other than I, L, O and U"),
        ("serve --max-rooms 0", "from 1 to"),
        ("serve --trust-proxy 127.0.0.1:80", "with no port"),
    ] {
        Shell::new().run(arguments).assert_refused(2, &[words]);
    }
}
