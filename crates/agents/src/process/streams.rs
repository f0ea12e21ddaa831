//! The bytes on their way to and from an agent. No buffer grows without limit.

use crate::failure::Cause;
use crate::text;

/// The most that an agent may write to its standard output in one turn.
const MAX_OUTPUT_BYTES: usize = 64 * 1024;
/// The most that it may write to its standard error in one turn.
const MAX_ERROR_BYTES: usize = 1024 * 1024;
/// How much of its standard error is kept until somebody takes it.
const KEPT_ERROR_BYTES: usize = 64 * 1024;
/// How much of its standard error a failure quotes.
const QUOTED_ERROR_BYTES: usize = 4 * 1024;
/// The most that may be waiting for it to read when another turn is due.
const MAX_UNSENT_BYTES: usize = 256 * 1024;
/// The most that is read from a pipe at once.
pub(super) const CHUNK_BYTES: usize = 16 * 1024;

/// The buffers of an agent's three standard streams.
#[derive(Debug, Default)]
pub(super) struct Streams {
    /// What is still to be written to its standard input.
    pub(super) unsent: Vec<u8>,
    /// What has come from its standard output, and has not been taken.
    output: Vec<u8>,
    /// The end of its standard error.
    errors: Vec<u8>,
    /// How many bytes of standard output have come in this turn.
    output_count: usize,
    /// How many bytes of standard error have come in this turn.
    error_count: usize,
    /// Whether its standard output has ended.
    pub(super) is_closed: bool,
}

impl Streams {
    /// Adds `bytes` from its standard output.
    pub(super) fn add_output(&mut self, bytes: &[u8]) {
        self.output_count = self.output_count.saturating_add(bytes.len());
        if self.output_count <= MAX_OUTPUT_BYTES {
            self.output.extend(bytes);
        }
    }

    /// Adds `bytes` from its standard error.
    pub(super) fn add_errors(&mut self, bytes: &[u8]) {
        self.error_count = self.error_count.saturating_add(bytes.len());
        self.errors.extend(bytes);
        // Trimming is put off, so that its cost is shared among many calls.
        if self.errors.len() > 2 * KEPT_ERROR_BYTES {
            self.errors.drain(..self.errors.len() - KEPT_ERROR_BYTES);
        }
    }

    /// Starts to count the bytes of a new turn.
    ///
    /// # Errors
    /// If the agent has left many earlier turns unread.
    pub(super) fn begin_turn(&mut self) -> Result<(), Cause> {
        self.output_count = self.output_count.min(self.output.len());
        self.error_count = 0;
        match self.unsent.len() {
            ..=MAX_UNSENT_BYTES => Ok(()),
            _ => Err(Cause::NotReading),
        }
    }

    /// Takes the next whole line of its standard output that is not blank.
    ///
    /// # Errors
    /// If it has written too much in this turn.
    pub(super) fn take_line(&mut self) -> Result<Option<Vec<u8>>, Cause> {
        if self.output_count > MAX_OUTPUT_BYTES
            || self.error_count > MAX_ERROR_BYTES
        {
            return Err(Cause::Flooded);
        }
        // Some of Windows's libraries begin a stream with a byte order mark.
        let text = self.output.strip_prefix("\u{feff}".as_bytes());
        let text = text.unwrap_or(&self.output).trim_ascii_start();
        let Some(length) = text.iter().position(|&byte| byte == b'\n') else {
            return Ok(None);
        };
        let (line, rest) = (text[..length].to_vec(), text.len() - length - 1);
        self.output.drain(..self.output.len() - rest);
        Ok(Some(line))
    }

    /// Takes the whole lines of its standard error, as printable text.
    pub(super) fn take_errors(&mut self) -> String {
        let last = self.errors.iter().rposition(|&byte| byte == b'\n');
        let end = last.map_or(0, |newline| newline + 1);
        text::lines(self.errors.drain(..end).as_slice())
    }

    /// The last lines of its standard error, as printable text.
    pub(super) fn last_errors(&self) -> String {
        let start = self.errors.len().saturating_sub(QUOTED_ERROR_BYTES);
        text::lines(&self.errors[start..]).trim_end().to_owned()
    }
}
