//! The frame round a code's compressed bytes, which are called its *payload*.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 1 | The format's version |
//! | 3 | The payload's length |
//! | 1 | The XOR of those four bytes |
//! | any | The payload |
//! | 4 | The CRC-32 of everything before it |
//!
//! The length tells where a code ends, even if words follow it, and whether it
//! was cut. The first five bytes, the *header*, have a check of their own, so
//! that a wrong letter there is not reported as a cut or as a newer format.

use data_encoding::BASE32_NOPAD;

use super::{CodeError, MAX_UNPACKED_BYTES};

/// The format that this release writes, and the newest that it reads.
const VERSION: u8 = 1;
/// The length of the header, in bytes.
const HEADER_BYTES: usize = 5;
/// The length of the header, in characters of Base32.
const HEADER_CHARS: usize = 8;
/// The length of the checksum, in bytes.
const CHECKSUM_BYTES: usize = 4;

/// The frame round `payload`, in Base32.
pub(super) fn encode(payload: &[u8]) -> String {
    let [_, length @ ..] = (payload.len() as u32).to_be_bytes();
    let mut bytes = vec![VERSION];
    bytes.extend(length);
    bytes.push(xor(&bytes));
    bytes.extend(payload);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    BASE32_NOPAD.encode(&bytes)
}

/// Whether `letters` begin with a header that passes its check.
pub(super) fn has_header(letters: &[u8]) -> bool {
    read_header(letters).is_ok()
}

/// The payload of the frame that `letters` begin with. They are in upper case.
pub(super) fn decode(letters: &[u8]) -> Result<Vec<u8>, CodeError> {
    let (version, length) = read_header(letters)?;
    if version > VERSION {
        return Err(CodeError::Newer);
    }
    if length > MAX_UNPACKED_BYTES {
        return Err(CodeError::TooLarge);
    }
    let bytes = read_bytes(letters, HEADER_BYTES + length + CHECKSUM_BYTES)?;
    let (checked, checksum) = bytes.split_at(HEADER_BYTES + length);
    if version != VERSION || crc32fast::hash(checked).to_be_bytes() != checksum
    {
        return Err(CodeError::Damaged);
    }
    Ok(checked[HEADER_BYTES..].to_vec())
}

/// The version and the payload's length, from the header of `letters`.
fn read_header(letters: &[u8]) -> Result<(u8, usize), CodeError> {
    let letters = letters.get(..HEADER_CHARS).ok_or(CodeError::Cut)?;
    let header = read_bytes(letters, HEADER_BYTES)?;
    let length = u32::from_be_bytes([0, header[1], header[2], header[3]]);
    match xor(&header) {
        0 => Ok((header[0], length as usize)),
        _ => Err(CodeError::Damaged),
    }
}

/// The first `count` bytes that `letters` stand for.
fn read_bytes(letters: &[u8], count: usize) -> Result<Vec<u8>, CodeError> {
    let letters =
        letters.get(..BASE32_NOPAD.encode_len(count)).ok_or(CodeError::Cut)?;
    BASE32_NOPAD.decode(letters).map_err(|_| CodeError::Damaged)
}

/// The exclusive or of all `bytes`.
fn xor(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, byte| sum ^ byte)
}
