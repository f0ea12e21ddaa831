//! What a release needs besides the program: its licences, and a Debian
//! package.

#[cfg(target_os = "linux")]
pub(crate) mod deb;
pub(crate) mod licences;
