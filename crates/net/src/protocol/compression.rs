//! How the inputs of [`Ticks`](super::Ticks) are encoded.
//!
//! A message of a running match has a few inputs, which are sent as they are.
//! A client that rejoins gets thousands at once. Those are compressed, since
//! most of them repeat the tick before.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::PackedInput;
use crate::limits::MAX_INPUTS_PER_MESSAGE;

/// More inputs than this are compressed.
const MAX_PLAIN_INPUTS: usize = 512;
/// The quickest level of compression, because all rooms share one thread.
const LEVEL: u8 = 1;

/// The inputs in a message, one byte for each.
#[derive(Serialize, Deserialize)]
enum Encoded {
    /// The bytes themselves.
    Plain(Vec<u8>),
    /// The bytes, compressed with Deflate.
    Deflated(Vec<u8>),
}

/// Writes `inputs` to `serializer`.
pub(super) fn serialize<S: Serializer>(
    inputs: &[PackedInput],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let bytes = Vec::from_iter(inputs.iter().map(|input| input.0));
    let encoded = if bytes.len() > MAX_PLAIN_INPUTS {
        Encoded::Deflated(compress_to_vec(&bytes, LEVEL))
    } else {
        Encoded::Plain(bytes)
    };
    encoded.serialize(serializer)
}

/// Reads inputs from `deserializer`.
pub(super) fn deserialize<'a, D: Deserializer<'a>>(
    deserializer: D,
) -> Result<Vec<PackedInput>, D::Error> {
    let bytes = match Encoded::deserialize(deserializer)? {
        Encoded::Plain(bytes) => bytes,
        Encoded::Deflated(bytes) => {
            decompress_to_vec_with_limit(&bytes, MAX_INPUTS_PER_MESSAGE)
                .map_err(D::Error::custom)?
        }
    };
    Ok(bytes.into_iter().map(PackedInput).collect())
}
