//! A small WebAssembly module that decompresses the arcade's own.
//!
//! The site stores the arcade's module in the lzip format. That is about a
//! quarter smaller than gzip, and it needs no help from the server. Browsers
//! cannot read it, so the page runs this first.

use std::io::Read;

use lzma_rust2::LzipReader;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The contents of an lzip file.
///
/// # Errors
/// If the file is damaged or cut short.
#[wasm_bindgen]
pub fn unpack(file: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut contents = Vec::new();
    LzipReader::new(file).read_to_end(&mut contents)?;
    Ok(contents)
}
