//! A host who names no address. He listens on every network, so he runs in a
//! network namespace that leads nowhere.

use super::*;

/// Gives a new namespace a home network, and one such as Docker makes.
const NETWORKS: &str = "ip link set lo up \
    && ip link add docker0 type veth peer name wlan0 \
    && ip address add 192.168.0.1/24 dev docker0 \
    && ip address add 10.1.2.3/24 dev wlan0 \
    && ip link set docker0 up && ip link set wlan0 up \
    && until ip link show wlan0 | grep -q 'state UP'; do sleep 0.05; done";

/// A command that makes a namespace, runs `script` in it, and then runs its own
/// arguments there.
fn unshare(script: &str) -> Command {
    let script = format!("PATH=$PATH:/usr/sbin:/sbin; {script} && exec \"$@\"");
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--net", "sh", "-c", &script, "sh"]);
    command
}

/// Has `wrapper` run the program with these `arguments`.
fn wrap(mut wrapper: Command, shell: &Shell, arguments: &str) -> Running {
    let inner = shell.command(&format!("{arguments} --data-dir data"));
    wrapper.arg(inner.get_program()).args(inner.get_args());
    Running::start(wrapper.current_dir(shell.path("")))
}

#[test]
fn a_host_listens_on_the_home_network_and_says_when_there_is_none() {
    let trial = unshare(NETWORKS).arg("true").output();
    if !trial.as_ref().is_ok_and(|trial| trial.status.success()) {
        // Unlike `eprintln`, this shows even when the test passes.
        let note = "skipped, since no network namespace can be made";
        return writeln!(std::io::stderr(), "{note}: {trial:?}").unwrap();
    }
    let (shell, host) = (shell(), format!("{HOST} --site site"));
    let first = wrap(unshare(NETWORKS), &shell, &host);
    assert!(first.url().starts_with("http://10.1.2.3:7420/?room="));
    let beside = |arguments: &str| {
        let mut enter = Command::new("nsenter");
        enter.args(["--user", "--net", "--preserve-credentials", "--target"]);
        enter.arg(first.child.id().to_string());
        wrap(enter, &shell, arguments)
    };
    let second = beside(&host);
    assert!(second.url().starts_with("http://10.1.2.3:"));
    assert_ne!(address_of(&second.url()), address_of(&first.url()));
    let guest = beside("join 10.1.2.3:7420?room=A000000 --bot");
    guest.finish().assert_refused(1, &["No room has that code."]);

    let alone = wrap(unshare("ip link set lo up"), &shell, &host);
    assert!(alone.url().starts_with("http://127.0.0.1:7420/?room="));
    assert!(alone.printed("errors").contains("not on a network"));
    let server = wrap(unshare(NETWORKS), &shell, "serve");
    assert_eq!(server.url(), "http://127.0.0.1:7420/");
}
