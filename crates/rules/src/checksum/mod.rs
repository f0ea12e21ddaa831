//! Checksums, which tell two states of a game apart.
//!
//! Released replays hold checksums, so the checksum of a state must never
//! change. It is therefore the hash of an explicit encoding, and not of the way
//! that a struct is laid out. Each type lists what counts, and in which order,
//! with [`hash_fields`] or [`hash_variants`]. Its fields and variants may then
//! be renamed or reordered freely, and a new one does not compile until it is
//! listed.

mod macros;
mod values;

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Serialize, Serializer};

pub(crate) use macros::{hash_fields, hash_variants};

/// Tells two states apart, and prints as 16 hexadecimal digits.
///
/// It is the FNV-1a hash of an encoding of the state. Unlike the standard
/// `Hash`, it is the same on every platform, compiler and release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Checksum(u64);

impl Checksum {
    /// The checksum of `state`.
    pub(crate) fn of(state: &impl StableHash) -> Self {
        let mut digest = Digest::default();
        digest.add(state);
        Self(digest.0.finish())
    }

    /// The number that it prints.
    #[doc(hidden)]
    pub const fn number(self) -> u64 {
        self.0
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

/// A value that can be part of a [`Checksum`].
pub(crate) trait StableHash {
    /// Adds the encoding of the value to `digest`.
    fn hash_into(&self, digest: &mut Digest);
}

/// A checksum that is being worked out. It hashes each byte as it comes, so
/// that none has to be stored.
#[derive(Default)]
pub(crate) struct Digest(FnvHasher);

impl Digest {
    /// Adds `value`.
    pub(crate) fn add(&mut self, value: &(impl StableHash + ?Sized)) {
        value.hash_into(self);
    }

    /// Adds `tag` and `value`, unless `value` is the default. State that was
    /// added after a release goes in this way, so a game that does not use it
    /// keeps its checksums. The tag tells two such fields apart.
    pub(crate) fn add_if_used<T>(&mut self, tag: &str, value: &T)
    where
        T: StableHash + Default + PartialEq,
    {
        if *value != T::default() {
            self.add(tag);
            self.add(value);
        }
    }
}

/// Lets postcard write into a digest.
impl Extend<u8> for &mut Digest {
    fn extend<Bytes: IntoIterator<Item = u8>>(&mut self, bytes: Bytes) {
        bytes.into_iter().for_each(|byte| self.0.write_u8(byte));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Released {
        bombs: u32,
        range: u32,
    }

    hash_fields! { Released: bombs, range; }

    /// `Released` after a rename, a new order, and three new fields.
    #[derive(Default)]
    struct Changed {
        #[allow(dead_code)]
        cache: u32,
        can_kick: bool,
        reach: u32,
        can_punch: bool,
        bombs: u32,
    }

    hash_fields! {
        Changed: bombs, reach;
        when_used: "kick" => can_kick, "punch" => can_punch;
        ignored: cache;
    }

    #[test]
    fn new_state_counts_only_when_it_is_in_use() {
        let released = Checksum::of(&Released { bombs: 2, range: 5 });
        let changed = |cache, can_kick, can_punch| {
            let (bombs, reach) = (2, 5);
            Checksum::of(&Changed { cache, can_kick, reach, can_punch, bombs })
        };
        assert_eq!(changed(0, false, false), released);
        assert_eq!(changed(9, false, false), released);
        assert_ne!(changed(0, true, false), released);
        assert_ne!(changed(0, true, false), changed(0, false, true));
    }

    #[test]
    fn a_variant_counts_by_its_number_and_not_by_its_position() {
        enum Reordered {
            Second { count: u32 },
            First,
        }
        hash_variants! { Reordered: First = 0, Second { count } = 1 }

        assert_eq!(Checksum::of(&Reordered::First), Checksum::of(&0_u32));
        assert_eq!(
            Checksum::of(&Reordered::Second { count: 7 }),
            Checksum::of(&(1_u32, 7_u32))
        );
    }
}
