//! Keeps the token of the current room, so that a crash costs no seat.
//!
//! Each token is in a small file with its room's link, and its program keeps
//! that file locked. The system lets go of the lock when the program dies. So a
//! token that can be locked is one that nobody is using, and two programs never
//! take each other's seat.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use laberinto_net::Link;
use laberinto_net::protocol::Token;

/// How the files' names end. They start with the room's code.
const SUFFIX: &str = ".token";
/// No token's file is longer than this.
const MAX_BYTES: u64 = 4096;
/// An unused token that is older than this is deleted. No room lasts so long
/// without its member.
const MAX_AGE: Duration = Duration::from_secs(24 * 3600);

/// The tokens in one folder.
pub(super) struct Seats {
    folder: PathBuf,
    /// The one that this program has locked.
    own: Option<Seat>,
}

/// A token whose file is locked.
struct Seat {
    link: Link,
    token: Token,
    path: PathBuf,
    _lock: File,
}

impl Seats {
    /// The tokens in `folder`, which is made when the first is kept.
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder, own: None }
    }

    /// Takes a token for the room of `link` that no other program is using.
    pub(super) fn claim(&mut self, link: &Link) -> Option<Token> {
        if self.own.as_ref().is_none_or(|own| own.link != *link) {
            let read = |(path, file): (PathBuf, File)| {
                let text = io::read_to_string((&file).take(MAX_BYTES)).ok()?;
                let token = text.strip_prefix(&format!("{link} "))?;
                let token = Token::parse(token)?;
                Some(Seat { link: link.clone(), token, path, _lock: file })
            };
            let seat = self.unused(link.code.to_string()).find_map(read);
            self.own = Some(seat?);
        }
        self.own.as_ref().map(|own| own.token)
    }

    /// Keeps the `token` of the room of `link`, in place of any other of this
    /// program's.
    pub(super) fn keep(&mut self, link: &Link, token: Token) -> io::Result<()> {
        if self.own.as_ref().is_some_and(|own| own.token == token) {
            return Ok(());
        }
        self.forget();
        self.delete_old();
        fs::create_dir_all(&self.folder)?;
        // Only its owner can read a temporary file.
        let mut file = tempfile::Builder::new()
            .prefix(&format!("{}-", link.code))
            .suffix(SUFFIX)
            .tempfile_in(&self.folder)?;
        file.as_file().lock()?;
        write!(file, "{link} {token}")?;
        let (file, path) = file.keep()?;
        self.own = Some(Seat { link: link.clone(), token, path, _lock: file });
        Ok(())
    }

    /// Deletes this program's token.
    pub(super) fn forget(&mut self) {
        if let Some(own) = self.own.take() {
            _ = fs::remove_file(&own.path);
        }
    }

    /// Deletes the tokens that crashes left long ago.
    fn delete_old(&self) {
        let age =
            |file: &File| file.metadata().ok()?.modified().ok()?.elapsed().ok();
        for (path, file) in self.unused(String::new()) {
            if age(&file).is_some_and(|age| age > MAX_AGE) {
                _ = fs::remove_file(path);
            }
        }
    }

    /// Locks, one by one, the unused files whose names have this `prefix`.
    fn unused(&self, prefix: String) -> impl Iterator<Item = (PathBuf, File)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten();
        entries.flatten().filter_map(move |entry| {
            let (name, path) =
                (entry.file_name().into_string().ok()?, entry.path());
            let is_wanted = name.starts_with(&prefix) && name.ends_with(SUFFIX);
            // Opening a pipe could block for ever.
            let file = (is_wanted && path.is_file())
                .then(|| File::open(&path))?
                .ok()?;
            file.try_lock().ok()?;
            Some((path, file))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    fn link(code: &str) -> Link {
        Link::parse(&format!("localhost {code}")).unwrap()
    }

    #[test]
    fn a_token_goes_to_one_program_and_only_once_its_owner_is_gone() {
        let folder = tempfile::tempdir().unwrap();
        let program = || Seats::new(folder.path().join("rooms"));
        let (room, token) = (&link("A7K2M9Q"), Token(7));
        let (mut first, mut second) = (program(), program());
        first.keep(room, token).unwrap();
        assert_eq!(first.claim(room), Some(token));
        assert_eq!(second.claim(room), None);
        drop(first);
        assert_eq!(second.claim(&link("A000000")), None);
        let elsewhere = Link::parse("example.org A7K2M9Q").unwrap();
        assert_eq!(second.claim(&elsewhere), None);
        assert_eq!(second.claim(room), Some(token));
        assert_eq!(program().claim(room), None);
        second.forget();
        assert_eq!(program().claim(room), None);
    }

    #[test]
    fn a_token_that_release_0_2_left_is_claimed() {
        let folder = tempfile::tempdir().unwrap();
        let text = format!("http://localhost:7420/?room=A7K2M9Q {:032x}", 7);
        fs::write(folder.path().join("A7K2M9Q-x1Y2z3.token"), text).unwrap();
        let room = Link::parse("localhost:7420 A7K2M9Q").unwrap();
        let mut seats = Seats::new(folder.path().to_owned());
        assert_eq!(seats.claim(&room), Some(Token(7)));
    }

    #[test]
    fn only_an_old_token_is_deleted_when_another_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let program = || Seats::new(folder.path().to_owned());
        let (old, recent) = (&link("A000001"), &link("A000002"));
        let mut crashed = program();
        crashed.keep(old, Token(1)).unwrap();
        let time = SystemTime::now() - 2 * MAX_AGE;
        crashed.own.take().unwrap()._lock.set_modified(time).unwrap();
        program().keep(recent, Token(2)).unwrap();
        program().keep(&link("A000003"), Token(3)).unwrap();
        assert_eq!(program().claim(old), None);
        assert_eq!(program().claim(recent), Some(Token(2)));
    }
}
