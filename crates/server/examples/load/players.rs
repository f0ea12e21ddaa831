//! Light clients. They send what busy players send, but simulate nothing.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use laberinto_net::protocol::{
    ClientMessage, Code, Command, Hello, PackedInput, Ping, Progress, Request,
    ServerMessage, Settings, Versions,
};
use laberinto_play::Mode;
use laberinto_rules::board::Direction;
use laberinto_rules::{Button, Input, Random, Setup};
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::JoinSet;
use tokio::time;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::Outcome;

/// The players in a room.
pub(crate) const PLAYERS: u32 = 4;
/// The rooms whose players share an address, which is within its limits.
const ROOMS_PER_ADDRESS: u32 = 20;
/// The time between two pings, as in the real client.
const PING_INTERVAL: Duration = Duration::from_millis(160);
/// A player changes his input in one tick out of this many.
const TICKS_PER_INPUT: u32 = 6;
/// One input out of this many lays a bomb.
const INPUTS_PER_BOMB: u32 = 100;

/// The bytes and the messages that all the players have received, and then
/// those that they have sent. The bytes include the WebSocket's own headers.
#[derive(Default)]
pub(crate) struct Traffic([AtomicU64; 4]);

impl Traffic {
    /// The counts, which start again from zero.
    pub(crate) fn take(&self) -> [u64; 4] {
        self.0.each_ref().map(|count| count.swap(0, Ordering::Relaxed))
    }

    /// Counts a message of this `length`, which `is_sent` or else received.
    fn count(&self, length: usize, is_sent: bool) {
        let (index, mask) = if is_sent { (2, 4) } else { (0, 0) };
        let header = mask + if length < 126 { 2 } else { 4 };
        self.0[index].fetch_add(length as u64 + header, Ordering::Relaxed);
        self.0[index + 1].fetch_add(1, Ordering::Relaxed);
    }
}

/// The settings of a socket whose messages are tiny.
pub(crate) fn small_buffers() -> WebSocketConfig {
    WebSocketConfig::default().read_buffer_size(1 << 10).write_buffer_size(0)
}

/// Opens `rooms` on `server`, and starts their matches. Returns the players.
pub(crate) async fn fill(
    server: SocketAddr,
    rooms: u32,
    traffic: &Arc<Traffic>,
) -> Outcome<JoinSet<Outcome<()>>> {
    let battle = Mode::named("bomberman", "battle").ok_or("no battle")?;
    let mut settings = Settings::new(battle, &Setup::default());
    settings.has_random_seed = true;
    let mut tasks = JoinSet::new();
    for room in 0..rooms {
        let first = Ipv4Addr::new(127, 0, 0, 2).to_bits();
        let source = Ipv4Addr::from_bits(first + room / ROOMS_PER_ADDRESS);
        let mut request = Request::Open(settings.clone());
        let mut players = Vec::new();
        for seat in 0..PLAYERS as u8 {
            let mut player =
                Player::connect(source, server, seat, traffic).await?;
            request = Request::Join(player.enter(request).await?);
            players.push(player);
        }
        players[0].send(ClientMessage::Command(Command::Start)).await?;
        for player in players {
            let seed = room * PLAYERS + u32::from(player.seat);
            tasks.spawn(player.play(Random::new(seed.into())));
        }
        // Real rooms do not all close their ticks at the same moment.
        time::sleep(Duration::from_millis(2)).await;
    }
    Ok(tasks)
}

/// One connection. The player in the first seat is the host.
struct Player {
    socket: WebSocketStream<TcpStream>,
    seat: u8,
    traffic: Arc<Traffic>,
}

impl Player {
    /// Connects from the address `source` to `server`.
    async fn connect(
        source: Ipv4Addr,
        server: SocketAddr,
        seat: u8,
        traffic: &Arc<Traffic>,
    ) -> Outcome<Self> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((source, 0).into())?;
        let stream = socket.connect(server).await?;
        stream.set_nodelay(true)?;
        let (url, config) = (format!("ws://{server}/ws"), small_buffers());
        let connecting = tokio_tungstenite::client_async_with_config(
            url,
            stream,
            Some(config),
        );
        Ok(Self { socket: connecting.await?.0, seat, traffic: traffic.clone() })
    }

    /// Makes this `request`, and returns the room's code.
    async fn enter(&mut self, request: Request) -> Outcome<Code> {
        let (versions, name) = (Versions::OWN, "Guadalupe".to_owned().into());
        let hello = Hello { versions, name, people: 1, request };
        self.send(ClientMessage::Hello(hello)).await?;
        match self.receive().await? {
            ServerMessage::Welcome { code, .. } => Ok(code),
            other => Err(format!("{other:?}").into()),
        }
    }

    /// Plays one match after another. It returns only with an error.
    async fn play(mut self, mut random: Random) -> Outcome<()> {
        let (start, mut next_ping) = (Instant::now(), Duration::ZERO);
        let mut ping = Ping { is_present: true, ..Ping::default() };
        loop {
            match self.receive().await? {
                ServerMessage::Refused(it) => return Err(it.name().into()),
                ServerMessage::Pong(pong) => ping.answered = pong.sent,
                ServerMessage::Match(start) => {
                    ping.progress = Progress { number: start.number, ticks: 0 }
                }
                ServerMessage::Ticks(ticks) => {
                    ping.progress.ticks += ticks.inputs.len() as u32 / PLAYERS;
                    if ticks.is_last && self.seat == 0 {
                        self.send(ClientMessage::Command(Command::Start))
                            .await?;
                    } else if random.below(TICKS_PER_INPUT) == 0 {
                        self.steer(ping.progress, &mut random).await?;
                    }
                }
                _ => {}
            }
            if start.elapsed() >= next_ping {
                next_ping += PING_INTERVAL;
                ping.sent = start.elapsed().as_millis() as u64;
                self.send(ClientMessage::Ping(ping)).await?;
            }
        }
    }

    /// Sends a random input, for a tick just after this `progress`.
    async fn steer(
        &mut self,
        Progress { number, ticks }: Progress,
        random: &mut Random,
    ) -> Outcome<()> {
        let direction = Direction::ALL[random.below(4) as usize];
        let mut input = Input::NONE.holding(direction);
        if random.below(INPUTS_PER_BOMB) == 0 {
            input = input.pressing(Button::Bomb);
        }
        let inputs = vec![(self.seat, PackedInput::new(input))];
        self.send(ClientMessage::Inputs { number, tick: ticks + 3, inputs })
            .await
    }

    /// Sends `message`, and counts it.
    async fn send(&mut self, message: ClientMessage) -> Outcome<()> {
        let bytes = message.encode();
        self.traffic.count(bytes.len(), true);
        Ok(self.socket.send(bytes.into()).await?)
    }

    /// Waits for the next message, and counts it.
    async fn receive(&mut self) -> Outcome<ServerMessage> {
        let bytes = self.socket.next().await.ok_or("closed")??.into_data();
        self.traffic.count(bytes.len(), false);
        Ok(ServerMessage::decode(&bytes).map_err(|reason| reason.name())?)
    }
}
