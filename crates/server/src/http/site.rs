//! Serves the files in the site's folder, and no others.

use std::path::{Path, PathBuf};

use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::response::{Html, IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tokio::task;
use tower_http::services::ServeFile;

/// The file that stands for a folder.
const INDEX: &str = "index.html";
/// How much of a file is read at once.
const CHUNK_BYTES: usize = 32 << 10;

/// What a server shows to browsers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Site {
    /// The files in this folder.
    Folder(PathBuf),
    /// Only this HTML, in place of the site's first page.
    Notice(String),
}

impl Default for Site {
    /// An empty page.
    fn default() -> Self {
        Self::Notice(String::new())
    }
}

impl Site {
    /// The answer to `request`, if it names something that the site has.
    pub(super) async fn answer(&self, request: Request) -> Option<Response> {
        let wanted = relative_path(request.uri().path())?;
        let response = match self {
            Self::Notice(page) => (wanted == Path::new(INDEX))
                .then(|| Html(page.clone()).into_response())?,
            Self::Folder(folder) => {
                let folder = folder.clone();
                let found =
                    task::spawn_blocking(move || find(&folder, &wanted));
                let file = ServeFile::new(found.await.ok()??);
                let mut file = file.with_buf_chunk_size(CHUNK_BYTES);
                file.try_call(request).await.ok()?.into_response()
            }
        };
        // The files keep their names from one version to the next.
        let headers =
            [(CACHE_CONTROL, "no-cache"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
        Some((headers, response).into_response())
    }
}

/// The path within the site that a URL's `path` names. There is none if a part
/// of it is hidden, is `..`, or would be a drive or several parts on Windows.
fn relative_path(path: &str) -> Option<PathBuf> {
    let path = percent_decode_str(path).decode_utf8().ok()?;
    let index = path.ends_with('/').then_some(INDEX);
    let parts = path.split('/').filter(|part| !part.is_empty()).chain(index);
    let is_plain =
        |part: &str| !part.starts_with('.') && !part.contains(['\\', ':']);
    parts.map(|part| is_plain(part).then_some(part)).collect()
}

/// The regular file that `wanted` leads to, if that is inside `folder` once
/// every symbolic link has been followed.
fn find(folder: &Path, wanted: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let file = folder.join(wanted).canonicalize().ok()?;
    (file.starts_with(&folder) && file.is_file()).then_some(file)
}
