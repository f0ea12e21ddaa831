//! How numbers, text and lists go into a checksum.
//!
//! The encoding is postcard's wire format, which is specified and stable. Only
//! the types named here are handed to postcard, so a struct cannot get in
//! through its `Serialize`.

use std::borrow::Cow;
use std::sync::Arc;

use rand_pcg::Pcg32;

use super::{Digest, StableHash};

/// Implements [`StableHash`] for types that postcard encodes.
macro_rules! hash_with_postcard {
    ($($type:ty),+) => {
        $(impl StableHash for $type {
            #[inline]
            fn hash_into(&self, digest: &mut Digest) {
                postcard::to_extend(self, digest)
                    .expect("postcard can encode any plain value");
            }
        })+
    };
}

hash_with_postcard!(bool, u8, u32, u64, usize, i32, char, Pcg32);
hash_with_postcard!(str, String, Cow<'_, str>);

impl<T: StableHash> StableHash for Option<T> {
    fn hash_into(&self, digest: &mut Digest) {
        digest.add(&self.is_some());
        if let Some(value) = self {
            digest.add(value);
        }
    }
}

impl<T: StableHash> StableHash for Vec<T> {
    fn hash_into(&self, digest: &mut Digest) {
        digest.add(&self.len());
        self.iter().for_each(|item| digest.add(item));
    }
}

impl<T: StableHash, const LENGTH: usize> StableHash for [T; LENGTH] {
    fn hash_into(&self, digest: &mut Digest) {
        self.iter().for_each(|item| digest.add(item));
    }
}

impl<A: StableHash, B: StableHash> StableHash for (A, B) {
    fn hash_into(&self, digest: &mut Digest) {
        digest.add(&self.0);
        digest.add(&self.1);
    }
}

impl<T: StableHash> StableHash for Arc<T> {
    fn hash_into(&self, digest: &mut Digest) {
        digest.add(&**self);
    }
}

impl<T: StableHash + ?Sized> StableHash for &T {
    fn hash_into(&self, digest: &mut Digest) {
        digest.add(*self);
    }
}
