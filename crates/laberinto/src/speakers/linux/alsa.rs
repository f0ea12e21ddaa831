//! ALSA's default device, for a system that has no sound server. Its library is
//! loaded only then, so the program also builds and runs without it.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;

use libloading::Library;

use super::{SAMPLE_RATE, next_samples};
use crate::speakers::{BUFFER, Source};

/// `SND_PCM_STREAM_PLAYBACK`.
const PLAYBACK: c_int = 0;
/// `SND_PCM_FORMAT_S16_LE`. Nearly every card takes it, on two channels.
const FORMAT: c_int = 2;
/// `SND_PCM_ACCESS_RW_INTERLEAVED`: the channels' samples take turns.
const INTERLEAVED: c_int = 3;
/// How far ahead of the card the samples are written: three buffers.
const LATENCY_MICROSECONDS: c_uint = 3 * BUFFER * 1_000_000 / SAMPLE_RATE;

/// ALSA's `snd_pcm_t *`, which is an open device.
type Device = *mut c_void;
/// ALSA calls this with the file, line, function, code, format and arguments
/// of an error.
type ErrorHandler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
/// A string of C.
type Text = *const c_char;

/// The functions of ALSA that are used. Each is named after `snd_pcm_NAME`.
pub(super) struct Alsa {
    open: unsafe extern "C" fn(*mut Device, Text, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(
        Device,
        c_int,
        c_int,
        c_uint,
        c_uint,
        c_int,
        c_uint,
    ) -> c_int,
    writei: unsafe extern "C" fn(Device, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Device, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Device) -> c_int,
}

impl Alsa {
    /// Loads the library for good, and stops it from printing on this thread.
    /// Otherwise it prints every step of its search for a card.
    pub(super) fn load() -> Result<Self, libloading::Error> {
        extern "C" fn ignore(
            _: Text,
            _: c_int,
            _: Text,
            _: c_int,
            _: Text,
            _: *mut c_void,
        ) {
        }
        // SAFETY: each type is that of ALSA's headers. The library is never
        // unloaded, so its functions stay valid.
        unsafe {
            let library = Box::leak(Box::new(Library::new("libasound.so.2")?));
            let set_handler: unsafe extern "C" fn(ErrorHandler) -> *mut c_void =
                *library.get(b"snd_lib_error_set_local")?;
            set_handler(ignore);
            Ok(Self {
                open: *library.get(b"snd_pcm_open")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                writei: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
            })
        }
    }

    /// Plays on the default device, until it fails or the `source` ends.
    pub(super) fn play(&self, source: &Source) {
        let Some(stream) = Stream::open(self) else { return };
        let (mut samples, mut frames) = (Vec::new(), Vec::new());
        while let Some(samples) =
            next_samples(source, &mut samples, BUFFER as usize)
        {
            frames.clear();
            frames.extend(samples.iter().map(|sample| {
                [((sample * f32::from(i16::MAX)) as i16).to_le(); 2]
            }));
            if !stream.write(&frames) {
                return;
            }
        }
    }
}

/// An open device, which is closed when this is dropped.
struct Stream<'a> {
    alsa: &'a Alsa,
    device: Device,
}

impl<'a> Stream<'a> {
    /// Opens the default device for two channels.
    fn open(alsa: &'a Alsa) -> Option<Self> {
        let (mut device, name) = (ptr::null_mut(), c"default".as_ptr());
        // SAFETY: both pointers are valid during the call.
        if unsafe { (alsa.open)(&raw mut device, name, PLAYBACK, 0) } < 0 {
            return None;
        }
        let stream = Self { alsa, device };
        let (channels, may_resample) = (2, 1);
        // SAFETY: the device is open.
        let status = unsafe {
            (alsa.set_params)(
                device,
                FORMAT,
                INTERLEAVED,
                channels,
                SAMPLE_RATE,
                may_resample,
                LATENCY_MICROSECONDS,
            )
        };
        (status >= 0).then_some(stream)
    }

    /// Waits until the device has taken `frames`, and returns whether it still
    /// works. If it has run out of sound, it starts again without them.
    fn write(&self, frames: &[[i16; 2]]) -> bool {
        let Alsa { writei, recover, .. } = self.alsa;
        let (start, count) = (frames.as_ptr().cast(), frames.len() as c_ulong);
        let is_silent = 1;
        // SAFETY: the device is open, and reads `count` frames of this format.
        unsafe {
            let status = writei(self.device, start, count);
            status >= 0 || recover(self.device, status as c_int, is_silent) >= 0
        }
    }
}

impl Drop for Stream<'_> {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.close)(self.device) };
    }
}
