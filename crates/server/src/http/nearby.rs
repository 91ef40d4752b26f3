//! The addresses that a link needs, when it is made on the laptop that serves a room.

use std::net::{IpAddr, SocketAddr};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

use super::client::Client;
use crate::services::Services;

/// None for anyone else, who has a working address already and need not learn the host's own.
pub fn addresses(services: &Services, client: Client, headers: &HeaderMap) -> Vec<String> {
    let host = headers
        .get(header::HOST)
        .and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_local = client.address.is_loopback()
        && host.is_some_and(|host| matches!(host.host(), "localhost" | "127.0.0.1" | "[::1]"));
    match (&services.config.public_url, services.address) {
        _ if !is_local => Vec::new(),
        (Some(url), _) => vec![url.origin().to_owned()],
        (None, Some(listener)) if listener.ip().is_unspecified() => {
            let mut cards = if_addrs::get_if_addrs().unwrap_or_default();
            cards.retain(|card| card.is_oper_up() && !card.is_loopback() && card.ip().is_ipv4());
            // A room's router most often gives out these, and a VPN or a container others.
            cards.sort_by_key(
                |card| !matches!(card.ip(), IpAddr::V4(ip) if ip.octets()[..2] == [192, 168]),
            );
            let origin = |ip| format!("http://{}", SocketAddr::new(ip, listener.port()));
            cards.iter().map(|card| origin(card.ip())).collect()
        }
        (None, _) => Vec::new(),
    }
}
