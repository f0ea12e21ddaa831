//! A short stand-in for a whole state.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Serialize, Serializer};

/// Tells two states apart, and prints as 16 hexadecimal digits.
///
/// It is the FNV-1a hash of the state in postcard's wire format. Unlike the
/// standard `Hash`, both are the same on every platform and compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Checksum(u64);

impl Checksum {
    /// Sums every field of `state` that is not marked `#[serde(skip)]`.
    pub(crate) fn of(state: &impl Serialize) -> Self {
        let digest = postcard::to_extend(state, Digest::default());
        // Postcard fails only on sequences of unknown length: states have none.
        Self(digest.expect("a state is plain data").0.finish())
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl Serialize for Checksum {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}

/// Hashes bytes as they come, so that none has to be stored.
#[derive(Default)]
struct Digest(FnvHasher);

impl Extend<u8> for Digest {
    fn extend<Bytes: IntoIterator<Item = u8>>(&mut self, bytes: Bytes) {
        bytes.into_iter().for_each(|byte| self.0.write_u8(byte));
    }
}
