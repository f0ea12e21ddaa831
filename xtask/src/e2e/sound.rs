//! A private sound server, and recordings of what is played on it.

use std::cell::RefCell;
use std::os::unix::net::UnixStream;
use std::path::Path;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::process::{self, Process};
use crate::files;

/// The sample rate of a recording, in hertz.
const RATE: u32 = 48_000;
/// A server in the foreground, with no settings or modules but ours.
const SETTINGS: &str = "-n --daemonize=no --use-pid-file=no \
    --exit-idle-time=-1 --realtime=no --high-priority=no --disable-shm=yes";
/// A sound card that plays to nobody. If it may rewind, it loses over a second
/// of each new stream.
pub(super) const SINK: &str =
    "module-null-sink sink_name=ear rate=48000 norewinds=1";
/// What `parec` is to record, and how.
const RECORDING: &str = "--device=ear.monitor --latency-msec=20 --raw \
    --format=s16le --channels=1";
/// The least root mean square that counts as sound: 40 dB under full scale.
const AUDIBLE: f64 = 0.01;
/// The highest sample that counts as silence: 84 dB under full scale.
const SILENT: u16 = 2;

/// PulseAudio, with no devices.
pub(crate) struct SoundServer {
    /// The value of `PULSE_SERVER` that leads here.
    pub(crate) address: String,
    /// Runs until it is dropped, except during [`Self::while_stopped`].
    server: RefCell<Option<Process>>,
    /// Holds its socket, and keeps other users from it.
    home: TempDir,
}

impl SoundServer {
    /// Starts the server, and waits until it answers.
    pub(crate) fn start() -> Result<Self> {
        let home = process::scratch()?;
        let address = format!("unix:{}", home.path().join("socket").display());
        let sound = Self { address, server: RefCell::new(None), home };
        sound.launch()?;
        Ok(sound)
    }

    /// Starts the server's process, and waits until it answers.
    fn launch(&self) -> Result<()> {
        let socket = self.home.path().join("socket");
        let listener = format!(
            "module-native-protocol-unix auth-anonymous=1 socket='{}'",
            socket.display()
        );
        let mut command = process::command("pulseaudio", self.home.path());
        command.args(SETTINGS.split(' ')).args(["-L", SINK, "-L", &listener]);
        let server = Process::start(&mut command)?;
        server
            .wait_for("PulseAudio", || Ok(UnixStream::connect(&socket).ok()))?;
        self.server.replace(Some(server));
        Ok(())
    }

    /// Stops the server, runs `action`, and starts the server again at the same
    /// address, even if `action` fails.
    pub(super) fn while_stopped<T>(
        &self,
        action: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        drop(self.server.take());
        let result = action();
        self.launch()?;
        result
    }

    /// Runs `pactl ARGUMENTS` on the server, and returns what it prints.
    pub(super) fn control(&self, arguments: &str) -> Result<String> {
        let mut command = process::command("pactl", self.home.path());
        command.env("PULSE_SERVER", &self.address).args(arguments.split(' '));
        let exit = Process::start(&mut command)?.wait_for_exit()?;
        ensure!(exit.status == Some(0), "pactl {arguments}: {exit:?}");
        Ok(exit.output)
    }

    /// Records the next `seconds`, counted in samples and not by the clock.
    pub(super) fn record(&self, seconds: u32) -> Result<Recording> {
        let mut command = process::command("parec", self.home.path());
        command.env("PULSE_SERVER", &self.address);
        command.args(RECORDING.split(' ')).arg(format!("--rate={RATE}"));
        let recorder = Process::start(&mut command)?;
        recorder.wait_for("a recording", || {
            let bytes = recorder.output()?;
            let pairs = bytes.as_chunks().0.get(..(seconds * RATE) as usize);
            Ok(pairs.map(|pairs| {
                Recording(
                    pairs.iter().copied().map(i16::from_le_bytes).collect(),
                )
            }))
        })
    }
}

/// The samples of one channel.
pub(super) struct Recording(Vec<i16>);

impl Recording {
    /// Whether it is well above silence on average, which a click is not.
    pub(super) fn is_audible(&self) -> bool {
        let square = |&sample: &i16| (f64::from(sample) / 32_768.0).powi(2);
        let energy: f64 = self.0.iter().map(square).sum();
        (energy / self.0.len() as f64).sqrt() >= AUDIBLE
    }

    /// Whether not one sample could be heard.
    pub(super) fn is_silent(&self) -> bool {
        self.0.iter().all(|sample| sample.unsigned_abs() <= SILENT)
    }

    /// Writes it as a WAV file.
    pub(super) fn save(&self, path: &Path) -> Result<()> {
        files::save_wave(self.0.iter().copied(), RATE, path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_is_neither_sound_nor_silence() {
        let mut recording = Recording(vec![0; RATE as usize]);
        assert!(recording.is_silent() && !recording.is_audible());
        recording.0[100] = i16::MIN;
        assert!(!recording.is_silent() && !recording.is_audible());
        recording.0.fill(1000);
        assert!(!recording.is_silent() && recording.is_audible());
    }
}
