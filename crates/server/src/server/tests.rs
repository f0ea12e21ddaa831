//! A full queue, behind a real socket. No client can make a hub send enough to
//! fill the system's buffers quickly, so the test does the sending.

use futures_util::StreamExt;
use laberinto_net::ConnectionId;
use laberinto_net::limits::MAX_LARGE_MESSAGE_BYTES;
use tokio_tungstenite::connect_async;

use super::*;

#[tokio::test]
async fn a_client_that_never_reads_is_dropped_and_the_other_misses_nothing() {
    let hub = SharedHub::new(Config::default(), Log::default()).unwrap();
    let socket = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}/ws", socket.local_addr().unwrap());
    let routes = Routes::new(hub.clone(), Site::default(), false);
    let listener = Listener::new(socket, Vec::new(), false).unwrap();
    tokio::spawn(listener.run(routes.into_router(), hub.clone()));
    let _deaf = connect_async(&url).await.unwrap();
    let (mut reader, _) = connect_async(&url).await.unwrap();
    while hub.load().connections < 2 {
        tokio::task::yield_now().await;
    }

    let bytes = vec![7; MAX_LARGE_MESSAGE_BYTES];
    let mut rounds = 0..5000;
    while hub.load().connections == 2 && rounds.next().is_some() {
        for id in [1, 2].map(ConnectionId) {
            hub.send(id, bytes.clone());
        }
        assert_eq!(reader.next().await.unwrap().unwrap().into_data(), bytes);
    }
    assert_eq!(hub.queued(), [ConnectionId(2)]);
    assert!(hub.metrics().contains("{reason=\"not-reading\"} 1\n"));
    // The task that is stuck in its writing ends too.
    drop(reader);
    let closed = time::timeout(Duration::from_secs(30), hub.sockets_closed());
    closed.await.unwrap();
}
