//! WebSockets. They only carry news to the client: commands come as requests.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::request::Parts;
use axum::response::Response;
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};

use super::AppState;
use super::connections::Lease;
use super::cross_site::is_cross_site;
use super::problem::{Code, Problem};
use crate::domain::rate_limit::RateLimit;
use crate::domain::time::Timestamp;
use crate::services::games::subscriptions::Subscription;
use crate::services::{ServiceError, Services};

const MAX_MESSAGE_BYTES: usize = 1024;
/// The library's 128 KiB would be most of a socket's memory.
const READ_BUFFER_BYTES: usize = 256;
const PING_INTERVAL: Duration = Duration::from_secs(10);
const PONG_TIMEOUT: Duration = Duration::from_secs(25);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const MESSAGES: RateLimit = RateLimit {
    name: "messages on",
    burst: 20,
    interval: Duration::from_secs(1),
};

/// A request for a socket that is ours to grant.
pub struct Handshake {
    upgrade: WebSocketUpgrade,
    lease: Lease,
    services: Arc<Services>,
}

impl FromRequestParts<Arc<AppState>> for Handshake {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self, Problem> {
        // A handshake is a GET, but any page can read what comes of it.
        if is_cross_site(&parts.headers, &app.services.config) {
            let detail = "Another site may not open a socket here.";
            return Err(Problem::new(Code::CrossSite, detail));
        }
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await;
        let upgrade = upgrade.map_err(|cause| {
            let detail =
                format!("This address is a WebSocket, which a proxy must pass on. {cause}.");
            Problem::new(Code::MalformedRequest, detail)
        })?;
        let lease = parts.extensions.remove();
        Ok(Self {
            upgrade,
            lease: lease.ok_or_else(|| Problem::internal("a request has no connection"))?,
            services: app.services.clone(),
        })
    }
}

impl Handshake {
    pub fn accept(self, subscription: impl Subscription) -> Result<Response, Problem> {
        let Self {
            upgrade,
            lease,
            services,
        } = self;
        let mut lease = lease
            .for_socket(subscription.is_seated())
            .ok_or(ServiceError::Busy)?;
        Ok(upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_frame_size(MAX_MESSAGE_BYTES)
            .max_message_size(MAX_MESSAGE_BYTES)
            .on_upgrade(async move |mut socket| {
                let ending = tokio::select! {
                    ending = relay(&mut socket, subscription, &services) => ending,
                    () = lease.stopping() => Ending::Close(close_code::RESTART, "The server is stopping."),
                };
                if let Ending::Close(code, reason) = ending {
                    close(&mut socket, code, reason).await;
                }
            }))
    }
}

enum Ending {
    Close(u16, &'static str),
    /// There is nobody left to tell.
    Lost,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum ClientMessage {
    Ping,
}

async fn relay(
    socket: &mut WebSocket,
    mut subscription: impl Subscription,
    services: &Services,
) -> Ending {
    let mut pings = interval(PING_INTERVAL);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut pinged_at, mut clears_at) = (None::<Instant>, Timestamp(0));
    loop {
        let outgoing = tokio::select! {
            news = subscription.next() => match news {
                Ok(text) => Message::text(&*text),
                Err(_) => return Ending::Close(close_code::AGAIN, "The database cannot be read."),
            },
            _ = pings.tick() => match pinged_at {
                None => {
                    pinged_at = Some(Instant::now());
                    Message::Ping(Default::default())
                }
                Some(at) if at.elapsed() < PONG_TIMEOUT => continue,
                Some(_) => return Ending::Close(close_code::POLICY, "The client has stopped reading."),
            },
            incoming = socket.recv() => {
                if MESSAGES.count(&mut clears_at, Timestamp::now()).is_err() {
                    return Ending::Close(close_code::POLICY, "There have been too many messages.");
                }
                match incoming {
                    Some(Ok(Message::Pong(_))) => {
                        pinged_at.take().inspect(|at| subscription.measured(at.elapsed()));
                        continue;
                    }
                    // The library answers these.
                    Some(Ok(Message::Ping(_) | Message::Close(_))) => continue,
                    Some(Ok(Message::Text(text))) if serde_json::from_str::<ClientMessage>(&text).is_ok() => {
                        let downtime = services.games.downtime.load(Ordering::Relaxed);
                        Message::text(json!({ "type": "pong", "downtime_ms": downtime }).to_string())
                    }
                    Some(Ok(_)) => return Ending::Close(close_code::POLICY, "A socket takes only pings."),
                    Some(Err(cause)) if is_too_large(&cause) => {
                        return Ending::Close(close_code::SIZE, "A message may have 1 KiB.");
                    }
                    Some(Err(_)) | None => return Ending::Lost,
                }
            }
        };
        if socket.send(outgoing).await.is_err() {
            return Ending::Lost;
        }
    }
}

fn is_too_large(error: &axum::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}

/// Waits for the client's answer, since dropping a connection with unread input can destroy the
/// reason on its way.
async fn close(socket: &mut WebSocket, code: u16, reason: &'static str) {
    let reason = reason.into();
    let farewell = async {
        socket
            .send(Message::Close(Some(CloseFrame { code, reason })))
            .await?;
        while let Some(message) = socket.recv().await {
            if let Message::Close(_) = message? {
                return Ok(());
            }
        }
        // After an error nothing more can be read.
        std::future::pending::<Result<(), axum::Error>>().await
    };
    let _ = timeout(CLOSE_TIMEOUT, farewell).await;
}
