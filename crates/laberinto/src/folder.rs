//! Saved data, as files in one folder.

mod drafts;

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use laberinto_arcade::{LevelFile, Storage};

use crate::files;
use crate::level_file::Watched;

/// The variable that names the folder, unless a flag does.
const VARIABLE: &str = "LABERINTO_DATA_DIR";
/// The folder within it that holds the player's own levels.
const LEVELS: &str = "levels";
/// The folder within it that holds the tokens of online rooms.
const ROOMS: &str = "rooms";
/// No file of ours is nearly this large, so one that is does not get read.
const MAX_BYTES: u64 = 16 << 20;
/// How long to wait for another copy of the program to finish saving.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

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

    /// The full path of the file called `name`.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// The folder for the tokens of online rooms.
    pub(crate) fn rooms(&self) -> PathBuf {
        self.0.join(ROOMS)
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        files::check_regular(&path)?;
        match files::read_up_to(&path, MAX_BYTES) {
            Ok(bytes) if bytes.len() as u64 > MAX_BYTES => {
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

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        make_folder(path.parent().unwrap_or(&self.0))?;
        // The folder itself may be one that the user keeps other files in.
        if name.contains('/') {
            drafts::remove_stale(&path);
        }
        drafts::write(&path, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// The system releases the lock when its holder ends, even by a crash.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        make_folder(&self.0)?;
        let path = self.0.join("lock");
        files::check_side_file(&path)?;
        let file =
            File::options().create(true).append(true).read(true).open(path)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock)
                    if start.elapsed() < LOCK_TIMEOUT =>
                {
                    thread::sleep(Duration::from_millis(1))
                }
                // On a disk that has no locks, it saves without one.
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

    /// Those in `levels/{game}`, and then those in `levels` itself.
    fn levels(&self, game: &str) -> Vec<Rc<dyn LevelFile>> {
        let folder = self.0.join(LEVELS);
        // The list names this folder, so it must exist.
        let _ = make_folder(&folder);
        let paths = [folder.join(game), folder]
            .into_iter()
            .flat_map(|folder| level_files(&folder));
        paths.map(|path| Rc::new(Watched::new(path)) as _).collect()
    }

    /// Any full path will do, since the editor opens files in any folder.
    fn level_at(&self, location: &str) -> Option<Rc<dyn LevelFile>> {
        let path = PathBuf::from(location);
        path.is_absolute().then(|| Rc::new(Watched::new(path)) as _)
    }

    fn create_level(
        &self,
        game: &str,
        file_name: &str,
        bytes: &[u8],
    ) -> io::Result<Rc<dyn LevelFile>> {
        let folder = self.0.join(LEVELS).join(game);
        make_folder(&folder)?;
        Ok(Rc::new(Watched::create(folder.join(file_name), bytes)?))
    }

    fn levels_folder(&self) -> Option<String> {
        Some(self.0.join(LEVELS).display().to_string())
    }

    fn for_another_thread(&self) -> Option<Box<dyn Storage + Send>> {
        Some(Box::new(Self(self.0.clone())))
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

/// The files directly in `folder` that may be levels, by their names.
fn level_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    // Editors leave hidden copies, and copies that end in a tilde.
    let is_backup = |name: &str| name.starts_with('.') || name.ends_with('~');
    let wanted = entries
        .filter(|entry| !is_backup(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<PathBuf> = wanted
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();
    paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    paths
}

#[cfg(test)]
mod tests;
