//! The two servers. Each prints its address. Then, for every line of its input,
//! it prints how many ticks it has written on time, and how many in all.

use std::io::{self, Read, Write};
use std::net::{self, Ipv4Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use futures_util::{SinkExt, StreamExt};
use laberinto_net::TICK;
use laberinto_net::protocol::{
    ClientMessage, Code, MemberId, PackedInput, Pong, ServerMessage, Ticks,
    Token,
};
use laberinto_rules::Input;
use laberinto_server::{Options, Server};
use tokio::net::{TcpListener, TcpStream};
use tokio::{runtime, time};
use tokio_tungstenite::tungstenite::Message;

use crate::Outcome;
use crate::players::{PLAYERS, small_buffers};

/// Runs the server as `laberinto serve` does, and reads its own metrics.
pub(crate) fn real() -> Outcome<()> {
    let mut options = Options::default();
    options.log = Some(Box::new(io::sink()));
    options.hub.max_rooms = usize::MAX;
    let listener = net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let server = Server::start(listener, options)?;
    println!("{}", server.address());
    for _ in io::stdin().lines() {
        let mut stream = net::TcpStream::connect(server.address())?;
        let mut page = String::new();
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n")?;
        stream.read_to_string(&mut page)?;
        for bound in ["0.016667", "+Inf"] {
            let label = format!("{{le=\"{bound}\"}} ");
            let sample = page.lines().find_map(|it| it.split_once(&label));
            println!("{}", sample.ok_or("no histogram")?.1);
        }
    }
    Ok(())
}

/// Runs a server that sends the same messages, but has no rooms and no game.
pub(crate) fn bare() -> Outcome<()> {
    let runtime =
        runtime::Builder::new_current_thread().enable_all().build()?;
    let listener =
        runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
    println!("{}", listener.local_addr()?);
    let counts = Arc::new([0; 2].map(AtomicU64::new));
    let own = counts.clone();
    runtime.spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(send_ticks(stream, own.clone()));
        }
    });
    runtime.block_on(runtime.spawn_blocking(move || {
        for _ in io::stdin().lines() {
            for count in counts.iter() {
                println!("{}", count.load(Ordering::Relaxed));
            }
        }
    }))?;
    Ok(())
}

/// Sends a tick sixty times a second, and answers pings. The `counts` are of
/// the ticks on time, and of all.
async fn send_ticks(
    stream: TcpStream,
    counts: Arc<[AtomicU64; 2]>,
) -> Outcome<()> {
    stream.set_nodelay(true)?;
    let config = Some(small_buffers());
    let mut socket =
        tokio_tungstenite::accept_async_with_config(stream, config).await?;
    let code = Code::parse("A000000").ok_or("a bad code")?;
    let (member, token) = (MemberId(1), Token(0));
    let welcome = ServerMessage::Welcome { code, member, token };
    socket.send(welcome.encode().into()).await?;
    let inputs = vec![PackedInput::new(Input::NONE); PLAYERS as usize];
    let tick = Ticks { inputs, checksum: None, is_last: false };
    let tick = Message::binary(ServerMessage::Ticks(tick).encode());
    let mut clock = time::interval(TICK);
    loop {
        tokio::select! {
            due = clock.tick() => {
                socket.send(tick.clone()).await?;
                let is_on_time = due.elapsed() <= TICK;
                counts[0].fetch_add(is_on_time.into(), Ordering::Relaxed);
                counts[1].fetch_add(1, Ordering::Relaxed);
            }
            message = socket.next() => {
                let bytes = message.ok_or("closed")??.into_data();
                if let Ok(ClientMessage::Ping(ping)) =
                    ClientMessage::decode(&bytes)
                {
                    let clock = Some((1, ping.sent as i64));
                    let pong = Pong { sent: ping.sent, clock };
                    let pong = ServerMessage::Pong(pong).encode();
                    socket.send(pong.into()).await?;
                }
            }
        }
    }
}
