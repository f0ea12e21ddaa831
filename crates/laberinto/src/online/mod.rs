//! Online play on a desktop: where a server listens, and what it serves.

pub(crate) mod listening;
pub(crate) mod site;
