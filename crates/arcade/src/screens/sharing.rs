//! The screens on which a level is shared, and on which a shared one arrives.

mod entry;
mod offer;
mod page;
mod picture;

pub(crate) use entry::{ask_for_site, enter_code, site_row};
pub(crate) use offer::{OFFER_CAPTION, show};
pub(crate) use page::open;
