//! Builds the Debian package, with dpkg's tools and the files in `packaging`.
//!
//! The same program, site and commit give the same bytes.

mod copyright;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::command::{self, output};
use crate::{files, icon};

/// The version of the whole workspace.
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// dpkg insists on an address, and the project has none.
const MAINTAINER: &str = "The Laberinto authors <laberinto@example.invalid>";
/// The files that the program prints: where they go, and its arguments.
const PRINTED: [(&str, &str); 5] = [
    ("man/man6/laberinto.6", "man --lang en"),
    ("man/es/man6/laberinto.6", "man --lang es"),
    ("bash-completion/completions/laberinto", "completions bash --lang en"),
    ("zsh/vendor-completions/_laberinto", "completions zsh --lang en"),
    ("fish/vendor_completions.d/laberinto.fish", "completions fish --lang en"),
];
/// The files of `packaging` that go in as they are, and where.
const COPIED: [(&str, &str); 4] = [
    ("doc/laberinto/examples/laberinto@.service", "laberinto@.service"),
    ("doc/laberinto/examples/nginx.conf", "nginx.conf"),
    ("applications/laberinto.desktop", "laberinto.desktop"),
    ("lintian/overrides/laberinto", "lintian-overrides"),
];

/// What to package.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Package this binary, and build nothing.
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
}

/// Builds the package, and prints where it is.
pub(crate) fn run(options: &Options) -> Result<()> {
    let program = command::program(options.program.as_deref())?;
    let scratch = tempfile::tempdir()?;
    let tree = Tree(scratch.path().join("debian/laberinto"));
    let bytes =
        fs::read(&program).with_context(|| program.display().to_string())?;
    tree.write("usr/bin/laberinto", bytes)?;
    tree.shell("chmod 755 usr/bin/laberinto")?;
    let time = time()?;
    tree.add_shared_files()?;
    let has_site = tree.add_site()?;
    tree.add_documents(time, has_site)?;
    tree.add_control()?;

    let name = format!("laberinto_{VERSION}_{}.deb", tree.architecture()?);
    let package = files::output("deb")?.join(name);
    tree.shell(&format!(
        "chmod -R u=rwX,go=rX . && find . -exec touch -d @{time} {{}} +"
    ))?;
    output(
        Command::new("dpkg-deb")
            .env("SOURCE_DATE_EPOCH", time.to_string())
            .args(["--root-owner-group", "-Zxz", "--build"])
            .args([&tree.0, &package]),
    )?;
    println!("{}", package.display());
    Ok(())
}

/// The folder that stands for the root of the system.
struct Tree(PathBuf);

impl Tree {
    /// Adds what desktops and shells look for.
    fn add_shared_files(&self) -> Result<()> {
        for (path, arguments) in PRINTED {
            let text = self.shell(&format!("usr/bin/laberinto {arguments}"))?;
            self.share(path, text + "\n")?;
        }
        for (path, name) in COPIED {
            self.share(path, template(name)?)?;
        }
        let sprite = icon::sprite()?;
        for scale in [1, 2, 4, 8] {
            let side = sprite.width() * scale;
            self.share(
                &format!("icons/hicolor/{side}x{side}/apps/laberinto.png"),
                icon::png(&sprite, scale)?,
            )?;
        }
        Ok(())
    }

    /// Adds the site where the program's server looks for it, if it has been
    /// built. Returns whether it has.
    fn add_site(&self) -> Result<bool> {
        let site = files::output("")?.join("web");
        if !site.join("index.html").is_file() {
            eprintln!("no site is packaged: run `cargo xtask web` first");
            return Ok(false);
        }
        let folder = self.0.join("usr/share/laberinto");
        fs::create_dir_all(&folder)?;
        output(Command::new("cp").arg("-RL").args([site, folder]))?;
        Ok(true)
    }

    /// Adds the copyright, and a changelog dated at `time`.
    fn add_documents(&self, time: u64, has_site: bool) -> Result<()> {
        let date = self.shell(&format!("date -u -R -d @{time}"))?;
        let changelog = template("changelog")?.replace("{date}", &date);
        self.share("doc/laberinto/changelog", changelog)?;
        let (list, notices) = copyright::texts(has_site)?;
        self.share("doc/laberinto/copyright", list)?;
        self.share("doc/laberinto/crate-licences", notices)?;
        self.shell(
            "cd usr/share && gzip -9nr man doc/*/changelog doc/*/*-licences",
        )?;
        Ok(())
    }

    /// Describes the package to dpkg. The libraries that the program opens as
    /// it runs cannot be seen in it, so the template lists those.
    fn add_control(&self) -> Result<()> {
        // dpkg-shlibdeps expects to be in a source package.
        self.write("../control", "")?;
        fs::create_dir(self.0.join("DEBIAN"))?;
        let linked = self.shell(
            "cd ../.. && dpkg-shlibdeps -O debian/laberinto/usr/bin/laberinto",
        )?;
        let size = self.shell("du -sk --apparent-size usr | cut -f1")?;
        let linked = linked.trim_start_matches("shlibs:Depends=");
        let control = template("control")?
            .replace("{architecture}", &self.architecture()?)
            .replace("{size}", &size)
            .replace("{linked}", linked);
        self.write("DEBIAN/control", control)?;
        self.shell("find usr -type f | sort | xargs md5sum > DEBIAN/md5sums")?;
        Ok(())
    }

    /// Debian's name for this machine's processor.
    fn architecture(&self) -> Result<String> {
        self.shell("dpkg --print-architecture")
    }

    /// Writes a file under `usr/share`.
    fn share(&self, path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        self.write(&format!("usr/share/{path}"), contents)
    }

    /// Writes a file, and any folders above it.
    fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        Ok(fs::write(path, contents)?)
    }

    /// What a `script` prints when it is run here.
    fn shell(&self, script: &str) -> Result<String> {
        let mut shell = Command::new("sh");
        output(
            shell.args(["-c", script]).env("LC_ALL", "C").current_dir(&self.0),
        )
    }
}

/// A file of `packaging`, with the blanks that any of them may have filled in.
fn template(name: &str) -> Result<String> {
    let text = files::read(&files::root()?.join("packaging").join(name))?;
    Ok(text.replace("{version}", VERSION).replace("{maintainer}", MAINTAINER))
}

/// The time of every file, in seconds: as asked for, or the last commit's.
fn time() -> Result<u64> {
    let seconds = std::env::var("SOURCE_DATE_EPOCH")
        .or_else(|_| {
            output(Command::new("git").args(["log", "-1", "--format=%ct"]))
        })
        .context("outside a git checkout, set SOURCE_DATE_EPOCH")?;
    seconds.parse().context("SOURCE_DATE_EPOCH is not a number")
}
