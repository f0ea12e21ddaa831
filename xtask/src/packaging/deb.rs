//! Builds the Debian package, with dpkg's tools and the files in `packaging`.
//!
//! The same program, site and commit give the same bytes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::licences::Licences;
use crate::command::{self, output};
use crate::{files, icon, web};

/// The version of the whole workspace.
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// dpkg requires an e-mail address, and the project has none.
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
/// Ends the file `copyright`, and says where the full licences are.
const COPYRIGHT_END: &str = "
Their notices are in crate-licences.gz. The Apache licence is also in
/usr/share/common-licenses/Apache-2.0.
";

/// What to package.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Package this binary, instead of a new release build.
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
    /// Package the site in this folder, instead of a new build of it.
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
}

/// Builds the package, and prints where it is.
pub(crate) fn run(options: &Options) -> Result<()> {
    let time = timestamp()?;
    let site = site(options.site.as_deref())?;
    let program = command::program(options.program.as_deref())?;
    let scratch = tempfile::tempdir()?;
    let tree = Tree(scratch.path().join("debian/laberinto"));
    tree.add_program(&program)?;
    tree.add_site(&site)?;
    tree.add_desktop_and_shell_files()?;
    tree.add_documents(time)?;
    tree.add_control()?;
    println!("{}", tree.pack(time)?.display());
    Ok(())
}

/// The folder of the `given` site, or else of a new build. A package must have
/// one, since no phone can join a room without it.
fn site(given: Option<&Path>) -> Result<PathBuf> {
    let Some(folder) = given else {
        return web::build().context("the package needs the site");
    };
    ensure!(
        folder.join("laberinto.webmanifest").is_file(),
        "{} does not hold the site, which `cargo xtask web` builds",
        folder.display()
    );
    Ok(folder.canonicalize()?)
}

/// The folder that holds the package's files, laid out as they are installed.
struct Tree(PathBuf);

impl Tree {
    /// Adds the `program`, which must be of the package's version.
    fn add_program(&self, program: &Path) -> Result<()> {
        let name = program.display();
        let bytes = fs::read(program).with_context(|| name.to_string())?;
        self.write("usr/bin/laberinto", bytes)?;
        self.shell("chmod 755 usr/bin/laberinto")?;
        let version = self.shell("usr/bin/laberinto --version")?;
        ensure!(
            version == format!("laberinto {VERSION}"),
            "{name} is `{version}`, and not laberinto {VERSION}"
        );
        Ok(())
    }

    /// Adds the `site`, where the program's server looks for it.
    fn add_site(&self, site: &Path) -> Result<()> {
        let folder = self.0.join("usr/share/laberinto");
        fs::create_dir_all(&folder)?;
        output(
            Command::new("cp").arg("-RL").args([site, &folder.join("web")]),
        )?;
        Ok(())
    }

    /// Adds the manual pages, completions, desktop entry, icons and examples.
    fn add_desktop_and_shell_files(&self) -> Result<()> {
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

    /// Adds the copyright, and a changelog dated at `time`.
    fn add_documents(&self, time: u64) -> Result<()> {
        let date = self.shell(&format!("date -u -R -d @{time}"))?;
        let changelog = template("changelog")?.replace("{date}", &date);
        self.share("doc/laberinto/changelog", changelog)?;
        let Licences { summary, notices } = Licences::collect(&["host-tuple"])?;
        self.share("doc/laberinto/copyright", summary + COPYRIGHT_END)?;
        self.share("doc/laberinto/crate-licences", notices)?;
        self.shell(
            "cd usr/share && gzip -9nr man doc/*/changelog doc/*/*-licences",
        )?;
        Ok(())
    }

    /// Describes the package to dpkg. dpkg finds the libraries that the
    /// program links, and the template lists those that it loads as it runs.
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

    /// Packs the files, all dated at `time`, and returns the package's path.
    fn pack(&self, time: u64) -> Result<PathBuf> {
        let name = format!("laberinto_{VERSION}_{}.deb", self.architecture()?);
        let package = files::output("deb")?.join(name);
        self.shell(&format!(
            "chmod -R u=rwX,go=rX . && find . -exec touch -d @{time} {{}} +"
        ))?;
        output(
            Command::new("dpkg-deb")
                .env("SOURCE_DATE_EPOCH", time.to_string())
                .args(["--root-owner-group", "-Zxz", "--build"])
                .args([&self.0, &package]),
        )?;
        Ok(package)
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

/// A file of `packaging`, with `{version}` and `{maintainer}` filled in.
fn template(name: &str) -> Result<String> {
    let text = files::read(&files::root()?.join("packaging").join(name))?;
    Ok(text.replace("{version}", VERSION).replace("{maintainer}", MAINTAINER))
}

/// The Unix time of every file: `SOURCE_DATE_EPOCH`, or the last commit's.
fn timestamp() -> Result<u64> {
    let seconds = std::env::var("SOURCE_DATE_EPOCH")
        .or_else(|_| {
            output(Command::new("git").args(["log", "-1", "--format=%ct"]))
        })
        .context("outside a git checkout, set SOURCE_DATE_EPOCH")?;
    seconds.parse().context("SOURCE_DATE_EPOCH is not a number")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_changelog_begins_with_this_version() {
        let changelog = template("changelog").unwrap();
        assert!(changelog.starts_with(&format!("laberinto ({VERSION}) ")));
    }

    #[test]
    fn a_folder_that_does_not_hold_the_site_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let error = site(Some(folder.path())).unwrap_err();
        assert!(error.to_string().contains("cargo xtask web"));
    }
}
