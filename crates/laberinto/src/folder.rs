//! Saved data, as files in one folder.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use laberinto_arcade::Storage;

/// The variable that names the folder, unless a flag does.
const VARIABLE: &str = "LABERINTO_DATA_DIR";
/// No file of ours is nearly this large, so one that is does not get read.
const MOST_BYTES: u64 = 16 << 20;
/// How long to wait for another copy of the program to finish saving.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// The folder of saved data. It is made when something is first saved.
#[derive(Debug)]
pub(crate) struct Folder(PathBuf);

impl Folder {
    /// The folder `asked` for, or else the environment's, or else the
    /// platform's usual one. None if the user has no home.
    pub(crate) fn find(asked: Option<&Path>) -> Option<Self> {
        let named = || {
            std::env::var_os(VARIABLE)
                .filter(|name| !name.is_empty())
                .map(PathBuf::from)
        };
        let usual = || {
            Some(
                etcetera::base_strategy::choose_native_strategy()
                    .ok()?
                    .data_dir()
                    .join("laberinto"),
            )
        };
        asked.map(Path::to_owned).or_else(named).or_else(usual).map(Self)
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_up_to(&self.0.join(name), MOST_BYTES) {
            Ok(bytes) if bytes.len() as u64 > MOST_BYTES => {
                Err(ErrorKind::FileTooLarge.into())
            }
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::NotFound | ErrorKind::NotADirectory
                ) =>
            {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// Writes a draft beside the file, waits for the disk to have it, and then
    /// renames it, which is all or nothing. The lock lets the draft's name be
    /// fixed, so that kills leave no growing litter of them.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (path, draft) =
            (self.0.join(name), self.0.join(format!("{name}.draft")));
        let folder = path.parent().unwrap_or(&self.0);
        make_folder(folder)?;
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(bytes)?;
            file.sync_all()
        });
        if let Err(error) = written.and_then(|()| fs::rename(&draft, &path)) {
            let _ = fs::remove_file(&draft);
            return Err(error);
        }
        // This makes the rename outlast a power cut, where the system allows.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// The system lets go of the lock when its holder dies, however that is.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        make_folder(&self.0)?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(self.0.join("lock"))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock)
                    if start.elapsed() < LOCK_PATIENCE =>
                {
                    thread::sleep(Duration::from_millis(1))
                }
                // Better to save unguarded, on a disk with no locks, than
                // never.
                Err(TryLockError::Error(error))
                    if error.kind() == ErrorKind::Unsupported =>
                {
                    break;
                }
                result => break result?,
            }
        }
        Ok(Box::new(file))
    }
}

/// Makes the folder at `path`, unless it is there.
fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path).map_err(|error| match error.kind() {
        // A file is in its place, and "it exists" would be a puzzling reason.
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

/// A file's bytes, but no more than one past `most`. That is enough to refuse
/// it as too large, even if it never ends.
pub(crate) fn read_up_to(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests;
