//! The Merels web server: the game, accounts and the leaderboard.

mod http;

/// Answers requests until `shutdown` completes.
pub async fn serve(listener: tokio::net::TcpListener, shutdown: impl Future<Output = ()>) {
    http::connections::accept(listener, http::router(), shutdown).await;
}
