//! Measures one server core under the load of many rooms, on Linux.
//!
//! ```sh
//! cargo run --release -p laberinto-server --example load -- [ROOMS] [SECONDS]
//! ```
//!
//! The server is a second process of this program, pinned to the first core.
//! The players share the second core, and connect over loopback. The same load
//! is then put on a bare WebSocket server that has no game, and the real server
//! is measured again with one room.

mod players;
mod servers;

use std::error::Error;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{self, Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs};

use players::{PLAYERS, Traffic};
use tokio::{runtime, time};

/// The result of anything here.
type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// How long the matches run before they are measured. It covers the countdown.
const WARM_UP: Duration = Duration::from_secs(5);
/// The unit of the CPU times in `/proc`.
const JIFFY: Duration = Duration::from_millis(10);

/// Runs the benchmark, or one of its servers.
fn main() -> Outcome<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let number = |index: usize, default: u32| {
        arguments.get(index).map_or(Ok(default), |word| word.parse())
    };
    match arguments.first().map(String::as_str) {
        Some("real") => return servers::real(),
        Some("bare") => return servers::bare(),
        _ => {}
    }
    let rooms = number(0, 200)?.max(1);
    let span = Duration::from_secs(number(1, 60)?.into());
    let own = process::id().to_string();
    Command::new("taskset").args(["-pc", "1", &own]).output()?;
    println!(
        "server  rooms  on time  ticks/s    CPU  kB/room  \
         down B/s (msg/s)  up B/s (msg/s)"
    );
    for (kind, rooms) in [("real", rooms), ("bare", rooms), ("real", 1)] {
        let mut server = Process::start(kind)?;
        let runtime =
            runtime::Builder::new_current_thread().enable_all().build()?;
        let row = runtime.block_on(measure(&mut server, rooms, span))?;
        println!("{kind:6} {rooms:6}  {row}");
    }
    Ok(())
}

/// Fills `rooms` on `server`, and returns the figures for a `span` of time.
async fn measure(
    server: &mut Process,
    rooms: u32,
    span: Duration,
) -> Outcome<String> {
    let (address, idle) = (server.read_line()?.parse()?, server.memory()?);
    let traffic = Arc::new(Traffic::default());
    let mut tasks = players::fill(address, rooms, &traffic).await?;
    time::sleep(WARM_UP).await;
    let (start, before) = (Instant::now(), server.counters()?);
    traffic.take();
    if let Ok(Some(ended)) = time::timeout(span, tasks.join_next()).await {
        return Err(format!("a player was disconnected: {ended:?}").into());
    }
    let (after, seconds) = (server.counters()?, start.elapsed().as_secs_f64());
    let [on_time, ticks, cpu] = [0, 1, 2].map(|it| after[it] - before[it]);
    let each = |total: f64| total / seconds / f64::from(rooms * PLAYERS);
    let [down, received, up, sent] = traffic.take().map(|it| each(it as f64));
    Ok(format!(
        "{:6.2}%  {:7.1}  {:4.1}%  {:7.0}  {down:8.0} ({received:5.1})  \
         {up:6.0} ({sent:5.1})",
        100.0 * on_time / ticks,
        each(ticks),
        100.0 * cpu / seconds,
        (server.memory()? - idle) / f64::from(rooms),
    ))
}

/// A server in a process of its own. Dropping it kills it.
struct Process {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Process {
    /// Starts the server of this `kind`.
    fn start(kind: &str) -> Outcome<Self> {
        let mut command = Command::new("taskset");
        command.args(["-c", "0"]).arg(env::current_exe()?).arg(kind);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let output = child.stdout.take().ok_or("no output")?;
        Ok(Self { child, lines: BufReader::new(output).lines() })
    }

    /// The next line that it prints.
    fn read_line(&mut self) -> Outcome<String> {
        Ok(self.lines.next().ok_or("the server has ended")??)
    }

    /// How many ticks it has written on time, how many in all, and how many
    /// seconds of CPU it has used.
    fn counters(&mut self) -> Outcome<[f64; 3]> {
        writeln!(self.child.stdin.as_ref().ok_or("no input")?)?;
        let stat =
            fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        // These two fields are the time in the program and in the kernel.
        let times = stat.split(' ').skip(13).take(2).map(str::parse::<u32>);
        let cpu = (JIFFY * times.sum::<Result<u32, _>>()?).as_secs_f64();
        Ok([self.read_line()?.parse()?, self.read_line()?.parse()?, cpu])
    }

    /// Its resident memory, in kB.
    fn memory(&self) -> Outcome<f64> {
        let path = format!("/proc/{}/status", self.child.id());
        let status = fs::read_to_string(path)?;
        let mut words =
            status.split_whitespace().skip_while(|&it| it != "VmRSS:");
        Ok(words.nth(1).ok_or("no VmRSS")?.parse::<f64>()? * 1.024)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
