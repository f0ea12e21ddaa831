//! The addresses that links may lead to.

use laberinto_net::sharing::{Site, SiteError};

#[test]
fn an_address_is_completed_as_a_browser_would_need_it() {
    for (typed, site) in [
        ("Example.org", "https://example.org/"),
        (" example.org/Juegos ", "https://example.org/Juegos/"),
        ("HTTP://example.org/a/index.html", "http://example.org/a/"),
        ("https://example.org/play.html?x#y", "https://example.org/play.html"),
        ("https://example.org/a%20b/#level=X", "https://example.org/a%20b/"),
        ("192.168.1.20:7420", "http://192.168.1.20:7420/"),
        ("localhost", "http://localhost/"),
        ("http://[::1]:8000", "http://[::1]:8000/"),
        ("http://school", "http://school/"),
    ] {
        let parsed = Site::parse(typed).unwrap();
        assert_eq!(parsed.link("CODE"), format!("{site}#level=CODE"));
        assert_eq!(Site::parse(site), Ok(parsed));
    }
}

#[test]
fn a_bad_address_is_refused_for_its_own_reason() {
    for (typed, error) in [
        ("ftp://example.org", SiteError::Scheme),
        ("file:///home/web", SiteError::Scheme),
        ("hello", SiteError::Host),
        ("https://", SiteError::Host),
        ("example..org", SiteError::Host),
        ("example.org:99999", SiteError::Host),
        ("mailto:ana", SiteError::Host),
        ("ana@example.org", SiteError::Character('@')),
        ("example.org/my games", SiteError::Character(' ')),
        ("example.org/año", SiteError::Character('ñ')),
        (&"a.".repeat(300), SiteError::TooLong),
    ] {
        assert_eq!(Site::parse(typed), Err(error), "{typed}");
    }
}
