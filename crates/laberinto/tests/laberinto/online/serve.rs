//! `serve`: where it finds the site, and how it stops.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use super::*;

/// A server, and a host and a guest whose match on it has started.
fn start_match(shell: &Shell, flags: &str) -> [Running; 3] {
    let server = Running::new(shell, "serve --listen 127.0.0.1:0 --letter k");
    let host =
        Running::new(shell, &format!("{flags} --server {}", server.url()));
    assert!(host.url().contains("?room=K"));
    let join = format!("join {} --bot --record guest.replay", host.url());
    let guest = Running::new(shell, &join);
    server.wait_for_metric("matches 1");
    [server, host, guest]
}

#[test]
fn on_sigterm_it_lets_the_match_end_and_exits_with_success() {
    let shell = shell();
    let [server, host, guest] = start_match(&shell, HOST);
    server.signal(Signal::TERM);
    server.wait_for_metric("draining 1");
    final_state(host, guest);
    server.finish().assert_says(0, &["event=match-ended room=1"]);
}

#[test]
fn a_second_signal_tells_everybody_and_they_keep_the_replay() {
    let shell = shell();
    let [mut server, host, guest] =
        start_match(&shell, "host bomberman --bot --players 2");
    // Signals that come close together count as one.
    let status = wait_for(|| {
        server.signal(Signal::TERM);
        server.child.try_wait().unwrap()
    });
    assert_eq!(status.signal(), Some(Signal::TERM.as_raw()));
    host.finish().assert_says(1, &["The server is stopping."]);
    guest.finish().assert_refused(1, &["The server is stopping."]);
    assert_eq!(
        shell.run("replay guest.replay --verify").state()["mode"],
        "battle"
    );
}

#[test]
fn a_wrong_site_or_a_taken_port_is_a_clear_error() {
    let shell = shell();
    let wrong = shell.run("serve --listen 0 --site nowhere");
    wrong.assert_refused(1, &["nowhere", "no `index.html`"]);
    let first = Running::new(&shell, "serve --listen 0");
    let second = format!("serve --listen {}", address_of(&first.url()));
    shell
        .run(&second)
        .assert_refused(1, &["another program is using that port"]);
}

#[test]
fn the_site_is_found_in_its_usual_places_or_a_page_says_how_to_get_it() {
    // A link to the program is quick to make, but only on its own disk.
    let root = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = root.path().join("usr/bin/laberinto");
    fs::create_dir_all(program.parent().unwrap()).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_laberinto"), &program).unwrap();
    let first_page = || {
        let mut command = Command::new(&program);
        command.args(["serve", "--listen", "0"]).current_dir(root.path());
        Running::start(&mut command).get("/")
    };
    let write = |folder: &str, name: &str| {
        let path = root.path().join(folder);
        fs::create_dir_all(&path).unwrap();
        fs::write(path.join(Path::new(name)), folder).unwrap();
    };
    write("usr/bin/web", "index.html");
    let page = first_page();
    for words in ["no web version", "no tiene la versión web", "--site"] {
        assert!(page.contains(words), "no `{words}` in {page}");
    }
    for folder in
        ["target/web", "usr/web", "usr/share/laberinto/web", "usr/bin/web"]
    {
        write(folder, "index.html");
        write(folder, "laberinto.webmanifest");
        assert!(first_page().ends_with(&format!("\n{folder}")), "{folder}");
    }
}
