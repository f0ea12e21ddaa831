//! A stream to PulseAudio, or to PipeWire, which speaks the same protocol.
//!
//! The server sets the pace: it asks for a number of bytes, and is sent them.

use std::error::Error;
use std::fs;
use std::io::{BufReader, Read, Write};
use std::os::unix::net::UnixStream;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply,
    CreatePlaybackStreamReply, PlaybackStreamParams, Prop, Props, SampleFormat,
    SampleSpec, SetClientNameReply,
};

use super::{SAMPLE_RATE, next_samples};
use crate::speakers::{BUFFER, Source};

/// The bytes of one sample.
const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
/// The server knows its own user with no cookie, but refuses a shorter one.
const NO_COOKIE: [u8; 256] = [0; 256];

/// No failure here is shown to the player, so any type of error will do.
type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A connection to the sound server.
pub(super) struct Server {
    socket: BufReader<UnixStream>,
    /// The version of the protocol that both sides know.
    version: u16,
}

impl Server {
    /// Connects to the user's server, and tells it the program's name.
    pub(super) fn connect() -> Result<Self> {
        let path = pulseaudio::socket_path_from_env().ok_or("no server")?;
        let socket = BufReader::new(UnixStream::connect(path)?);
        let version = protocol::MAX_VERSION;
        let mut server = Self { socket, version };

        let cookie = pulseaudio::cookie_path_from_env()
            .and_then(|path| fs::read(path).ok())
            .unwrap_or(NO_COOKIE.to_vec());
        let reply: AuthReply = server.ask(&Command::Auth(AuthParams {
            version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        }))?;
        server.version = version.min(reply.version);

        let mut name = Props::new();
        name.set(Prop::ApplicationName, c"Laberinto");
        server.ask::<SetClientNameReply>(&Command::SetClientName(name))?;
        Ok(server)
    }

    /// Plays on the default device, until it fails or the `source` ends.
    pub(super) fn play(mut self, source: &Source) -> Result<()> {
        let stream: CreatePlaybackStreamReply =
            self.ask(&Command::CreatePlaybackStream(stream_settings()))?;
        let mut count = (stream.requested_bytes / SAMPLE_BYTES) as usize;
        let (mut samples, mut message) = (Vec::new(), Vec::new());
        while let Some(samples) = next_samples(source, &mut samples, count) {
            // The server takes an empty message for a fault of the client's.
            if count > 0 {
                let bytes = bytemuck::cast_slice(samples);
                message.clear();
                protocol::write_memblock(
                    &mut message,
                    stream.channel,
                    bytes,
                    0,
                )?;
                self.socket.get_mut().write_all(&message)?;
            }
            count = (self.wait_for_request()? / SAMPLE_BYTES) as usize;
        }
        Ok(())
    }

    /// Waits until the server asks for sound, and returns how many bytes.
    fn wait_for_request(&mut self) -> Result<u32> {
        loop {
            let message = self.receive()?;
            match protocol::read_command_message(&mut &*message, self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err("the device has gone".into());
                }
                // Any other message, known or not, needs no answer.
                _ => {}
            }
        }
    }

    /// Sends a `command`, and waits for its reply.
    fn ask<R: CommandReply>(&mut self, command: &Command) -> Result<R> {
        let socket = self.socket.get_mut();
        protocol::write_command_message(socket, 0, command, self.version)?;
        let message = self.receive()?;
        Ok(protocol::read_reply_message(&mut &*message, self.version)?.1)
    }

    /// Reads the whole of the next message, so that one with unknown fields
    /// leaves nothing behind in the socket.
    fn receive(&mut self) -> Result<Vec<u8>> {
        let mut message = vec![0; protocol::DESCRIPTOR_SIZE];
        self.socket.read_exact(&mut message)?;
        let length = protocol::read_descriptor(&mut &*message)?.length;
        (&mut self.socket).take(length.into()).read_to_end(&mut message)?;
        Ok(message)
    }
}

/// One channel, with two short buffers between the mixer and the device.
fn stream_settings() -> PlaybackStreamParams {
    let format = if cfg!(target_endian = "little") {
        SampleFormat::Float32Le
    } else {
        SampleFormat::Float32Be
    };
    let buffer = BUFFER * SAMPLE_BYTES;
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: 2 * buffer,
            minimum_request_length: buffer,
            ..Default::default()
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    }
}
