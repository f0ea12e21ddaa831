//! What a server answers to each HTTP request.

mod origin;
mod site;

use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use laberinto_net::protocol::Refusal;

use crate::listener::ClientAddress;
use crate::shared_hub::SharedHub;
use crate::socket;
pub use site::Site;

/// The header that names the reason for refusing an upgrade.
pub(crate) const REFUSAL_HEADER: &str = "laberinto-refusal";
/// The media type of Prometheus's text format.
const PROMETHEUS: &str = "text/plain; version=0.0.4; charset=utf-8";

/// What the answers depend on.
pub(crate) struct Routes {
    shared_hub: SharedHub,
    site: Site,
    is_at_home: bool,
}

impl Routes {
    /// The routes to `shared_hub`, and to the `site`.
    pub(crate) fn new(
        shared_hub: SharedHub,
        site: Site,
        is_at_home: bool,
    ) -> Self {
        Self { shared_hub, site, is_at_home }
    }

    /// The router that chooses among them.
    pub(crate) fn into_router(self) -> Router {
        Router::new()
            .route("/ws", get(upgrade))
            .route("/healthz", get(health))
            .route("/metrics", get(metrics))
            .route("/online.json", get(abilities))
            .fallback(get(file))
            .with_state(Arc::new(self))
    }
}

/// Opens a WebSocket to the hub.
async fn upgrade(
    State(routes): State<Arc<Routes>>,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let shared_hub = routes.shared_hub.clone();
    let refuse = |status: StatusCode, reason: Refusal| {
        shared_hub.count_refusal(address, reason);
        let name = reason.name();
        (status, [(REFUSAL_HEADER, name)], format!("{name}\n")).into_response()
    };
    if origin::is_foreign(&headers, routes.is_at_home) {
        return refuse(StatusCode::FORBIDDEN, Refusal::ForeignOrigin);
    }
    // A proxy then tries its next server. One who names a room may be coming
    // back to a running match, which is only here.
    let mut pairs = uri.query().unwrap_or_default().split('&');
    if shared_hub.is_draining() && !pairs.any(|it| it.starts_with("room=")) {
        return refuse(StatusCode::SERVICE_UNAVAILABLE, Refusal::ShuttingDown);
    }
    match upgrade {
        Ok(upgrade) => socket::limit(upgrade)
            .on_upgrade(move |it| socket::run(it, address, shared_hub)),
        Err(rejection) => rejection.into_response(),
    }
}

/// Says whether the server takes new rooms.
async fn health(State(routes): State<Arc<Routes>>) -> impl IntoResponse {
    let (status, body) = if routes.shared_hub.is_draining() {
        (StatusCode::SERVICE_UNAVAILABLE, "draining\n")
    } else {
        (StatusCode::OK, "ok\n")
    };
    (status, [(CACHE_CONTROL, "no-store")], body)
}

/// Gives the metrics.
async fn metrics(State(routes): State<Arc<Routes>>) -> impl IntoResponse {
    let headers = [(CONTENT_TYPE, PROMETHEUS), (CACHE_CONTROL, "no-store")];
    (headers, routes.shared_hub.metrics())
}

/// Tells a page whether it may open rooms.
async fn abilities(State(routes): State<Arc<Routes>>) -> impl IntoResponse {
    let headers =
        [(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")];
    (headers, format!(r#"{{"rooms":{}}}"#, !routes.is_at_home))
}

/// Gives a file of the site.
async fn file(State(routes): State<Arc<Routes>>, request: Request) -> Response {
    let response = routes.site.answer(request).await;
    response.unwrap_or_else(|| (StatusCode::NOT_FOUND, "404\n").into_response())
}
