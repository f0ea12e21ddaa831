//! Has the linker put together the functions that run while a game is played.
//!
//! Linux loads a program in pieces of 64 KiB. A game uses a fifth of the code,
//! but left in the compiler's order, that fifth lies in nearly every piece.
//! `cargo xtask link-order` lists those functions in `link-order.txt`. A list
//! that is out of date costs some memory, and nothing else.

use std::path::Path;
use std::{env, fs, io};

/// Writes the linker's script for a release, and tells cargo to use it.
fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=link-order.txt");
    let variable = |name| env::var(name).unwrap_or_default();
    // Not every linker reads such a script, so only the usual one is given it.
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    let has_usual_linker = variable("TARGET") == "x86_64-unknown-linux-gnu"
        && variable("RUSTC_LINKER").is_empty()
        && !flags.contains("link");
    if has_usual_linker && variable("PROFILE") == "release" {
        let path = Path::new(&variable("OUT_DIR")).join("link-order.ld");
        fs::write(&path, script(&fs::read_to_string("link-order.txt")?))?;
        println!("cargo::rustc-link-arg-bins=-T{}", path.display());
    }
    Ok(())
}

/// A script that gathers the functions whose names begin as a line of `list`
/// does. The compiler gives each function a section that is named after it.
fn script(list: &str) -> String {
    let mut script = String::from("SECTIONS { .text.played : {\n");
    for name in list.lines().filter(|line| line.starts_with('_')) {
        script += &format!("*(.text.{name}* .text.unlikely.{name}*)\n");
    }
    script + "} } INSERT AFTER .text;\n"
}
