//! `serve`, `host` and `join`, as programs that talk over loopback.

mod home;
mod nginx;
mod rooms;
mod serve;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::support::{Run, Shell};

/// Nothing takes this long, unless it is broken.
const TIMEOUT: Duration = Duration::from_secs(60);
/// An arena whose closing walls end the only round within four seconds. The
/// bombers cannot meet, and each has something to bomb.
const ARENA: &str = "\
time = 4

#########
#P    *##
#########
##P   *##
#########
#########
#########
";
/// Hosts a match in that arena.
const HOST: &str =
    "host bomberman --bot --level level.lay --players 2 --set wins=1";

/// A folder with the arena, and with a tiny site in `site`.
fn shell() -> Shell {
    let shell = Shell::with_level(ARENA);
    fs::create_dir(shell.path("site")).unwrap();
    fs::write(shell.path("site/index.html"), "the first page").unwrap();
    shell
}

/// What `look` finds, as soon as it finds anything.
#[track_caller]
fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIMEOUT;
    while Instant::now() < deadline {
        match look() {
            Some(found) => return found,
            None => thread::sleep(Duration::from_millis(10)),
        }
    }
    panic!("it never happened");
}

/// The address in a `url`.
fn address_of(url: &str) -> &str {
    url.split('/').nth(2).unwrap()
}

/// A program in the background. Dropping it kills it.
struct Running {
    child: Child,
    /// Holds what it has printed.
    folder: TempDir,
}

impl Running {
    fn start(command: &mut Command) -> Self {
        let folder = TempDir::new().unwrap();
        let file = |name| File::create(folder.path().join(name)).unwrap();
        command.stdout(file("output")).stderr(file("errors"));
        Self { child: command.spawn().unwrap(), folder }
    }

    /// The program with these `arguments`.
    fn new(shell: &Shell, arguments: &str) -> Self {
        Self::start(&mut shell.command(arguments))
    }

    fn printed(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// The first line of its output, which is a URL or a link.
    fn url(&self) -> String {
        wait_for(|| {
            let errors = self.printed("errors");
            assert!(!errors.contains("error:"), "{errors}");
            Some(self.printed("output").split_once('\n')?.0.to_owned())
        })
    }

    /// Its server's answer to a request for `path`.
    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(address_of(&self.url())).unwrap();
        let mut answer = String::new();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    /// Waits until its server's metrics have this `sample`.
    #[track_caller]
    fn wait_for_metric(&self, sample: &str) {
        let line = format!("\nlaberinto_{sample}\n");
        wait_for(|| self.get("/metrics").contains(&line).then_some(()));
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits for its end.
    fn finish(mut self) -> Run {
        let status = wait_for(|| self.child.try_wait().unwrap()).code();
        let (output, errors) = (self.printed("output"), self.printed("errors"));
        Run { status, output, errors }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Waits for a host and his guest, who must print the same final state. Returns
/// that line.
#[track_caller]
fn final_state(host: Running, guest: Running) -> String {
    let (link, host, guest) = (host.url(), host.finish(), guest.finish());
    assert_ne!(guest.state()["outcome"], "playing");
    host.assert_says(0, &[]);
    assert_eq!(host.output, format!("{link}\n{}", guest.output));
    guest.output
}
