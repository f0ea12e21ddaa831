//! Hashes that stand for what is drawn.

use std::hash::{BuildHasher, Hash};
use std::sync::OnceLock;

use foldhash::quality::FixedState;

use super::slot::ROOM;
use crate::picture::Sprite;

/// The digest of a sprite, once it has been worked out. It is only a cache, so
/// a clone starts without it, and it makes no sprites differ.
#[derive(Debug, Default, Eq)]
pub(in crate::picture) struct CachedDigest([OnceLock<u64>; ROOM]);

impl Clone for CachedDigest {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for CachedDigest {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

/// A hash of `value` whose bits are all well mixed.
#[inline]
pub(super) fn digest_of(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// A hash of the pixels of `sprite`.
#[inline]
pub(super) fn digest_of_sprite(sprite: &Sprite) -> u64 {
    let work_out = || digest_of((sprite.width, &sprite.inks));
    let cache = sprite.digest.0.first();
    cache.map_or_else(work_out, |cache| *cache.get_or_init(work_out))
}
