//! Finds the built site, which a server gives to browsers.

use std::env;
use std::path::{Path, PathBuf};

use laberinto_arcade::{Language, Texts};
use laberinto_server::Site;

/// Where the site may be, from the program's folder: beside it, where the
/// `.deb` puts it, and in `target/web` if the program is in `target/release`.
const NEAR_PROGRAM: [&str; 3] = ["web", "../share/laberinto/web", "../web"];
/// Where it may be from the current folder, for a program that cargo installed.
const IN_CHECKOUT: &str = "target/web";
/// A file that only our site has. A folder that is merely called `web` may be
/// private, and must not be served by accident.
const MARK: &str = "laberinto.webmanifest";

/// The site in the folder that was `asked` for, or else in the first usual one
/// that has it. With none, a page says how to get it.
pub(crate) fn find(asked: Option<&Path>) -> Site {
    let folder = asked.map(Path::to_owned).or_else(usual_folder);
    folder.map_or_else(|| Site::Notice(notice()), Site::Folder)
}

/// The first of the usual folders that has the site.
fn usual_folder() -> Option<PathBuf> {
    let program = env::current_exe().and_then(|path| path.canonicalize()).ok();
    let home = program.as_deref().and_then(Path::parent);
    let near = NEAR_PROGRAM.iter().filter_map(|path| Some(home?.join(path)));
    near.chain([IN_CHECKOUT.into()]).find(|folder| folder.join(MARK).is_file())
}

/// A page that says how to get the site, in every language.
fn notice() -> String {
    let section = |&language: &Language| {
        let texts = Texts::new(language);
        let paragraph = |name| {
            let text = texts.get(&format!("site-missing.{name}"));
            let parts = text.split('`').enumerate();
            let marked = parts.map(|(index, part)| match index % 2 {
                0 => part.to_owned(),
                _ => format!("<code>{part}</code>"),
            });
            format!("<p>{}</p>\n", marked.collect::<String>())
        };
        format!(
            "<section lang=\"{}\">\n<h2>{}</h2>\n{}{}</section>\n",
            language.code(),
            texts.get("site-missing"),
            paragraph("guest"),
            paragraph("host"),
        )
    };
    "<!doctype html>\n<meta charset=\"utf-8\">\n\
     <meta name=\"viewport\" content=\"width=device-width\">\n\
     <title>Laberinto</title>\n<h1>Laberinto</h1>\n"
        .to_owned()
        + &Language::ALL.iter().map(section).collect::<String>()
}
