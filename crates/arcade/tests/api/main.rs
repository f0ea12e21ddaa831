//! Checks that the public API of every release still exists, unchanged.
//!
//! Each module here is a listing that `cargo xtask api` wrote for one release.
//! It uses every public item as an outside program could. Nothing in it ever
//! runs: the test is that it compiles. If it stops compiling, fix the library
//! and do not edit the listing.
#![allow(dead_code, deprecated, unused_imports)]
#![allow(forgetting_copy_types, forgetting_references)]
// A listing repeats the signatures as they were, and must never need an edit
// because a later version of Clippy dislikes one.
#![allow(clippy::all)]

use std::panic::{RefUnwindSafe, UnwindSafe};

/// A short name for the five traits that the compiler implements by itself.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// Stands for a value of any type, in code that is compiled but never run.
const fn any<T>() -> T {
    panic!("a listing is never run")
}

mod v0_1_0;
