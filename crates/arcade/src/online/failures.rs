//! Explains why a room could not be entered or was left, and what is wrong with
//! a link.

use laberinto_net::limits::{MAX_LEVEL_SIDE, MAX_MEMBERS};
use laberinto_net::protocol::Refusal;
use laberinto_net::sharing::{CodeError, SiteError};
use laberinto_net::{Ending, LinkError};
use laberinto_views::Texts;

/// A sentence or two that say why a client has given up.
pub fn describe_ending(ending: &Ending, texts: &Texts) -> String {
    match ending {
        Ending::Refused(refusal) => describe_refusal(*refusal, texts),
        Ending::Unreachable(reason) if reason.is_empty() => {
            texts.get("offline.unreachable")
        }
        Ending::Unreachable(reason) => {
            texts.with("offline.unreachable-because", &[("reason", reason)])
        }
        Ending::Garbled => texts.get("offline.garbled"),
        Ending::Diverged => texts.get("offline.diverged"),
        _ => texts.get("offline.lost"),
    }
}

/// A sentence that says what is wrong with a link or a server's URL.
pub fn describe_link_error(error: LinkError, texts: &Texts) -> String {
    texts.get(match error {
        LinkError::BadAddress => "offline.bad-address",
        LinkError::NoAddress => "offline.no-address",
        LinkError::NoCode => "offline.no-code",
        LinkError::BadCode => "offline.bad-code",
    })
}

/// Two sentences: what is wrong with a link or a code, and what to do.
pub fn describe_code_error(error: CodeError, texts: &Texts) -> String {
    texts.get(match error {
        CodeError::Missing => "bad-code.missing",
        CodeError::Cut => "bad-code.cut",
        CodeError::Damaged => "bad-code.damaged",
        CodeError::Newer => "bad-code.newer",
        CodeError::TooLarge => "bad-code.too-large",
        CodeError::Unplayable => "bad-code.unplayable",
    })
}

/// A sentence that says what is wrong with the address of a site.
pub fn describe_site_error(error: SiteError, texts: &Texts) -> String {
    match error {
        SiteError::Scheme => texts.get("bad-site.scheme"),
        SiteError::Host => texts.get("bad-site.host"),
        SiteError::TooLong => texts.get("bad-site.too-long"),
        SiteError::Character(' ') => texts.get("bad-site.space"),
        SiteError::Character(character) => {
            texts.with("bad-site.character", &[("character", &character)])
        }
    }
}

/// A sentence or two that explain a `refusal`.
fn describe_refusal(refusal: Refusal, texts: &Texts) -> String {
    let name = match refusal {
        Refusal::OtherVersion(server) if server.is_newer() => "newer-version",
        Refusal::OtherVersion(_) => "older-version",
        other => other.name(),
    };
    texts.with(
        &format!("refused.{name}"),
        &[("side", &MAX_LEVEL_SIDE), ("members", &MAX_MEMBERS)],
    )
}
