//! Where a request comes from, as far as that can be believed.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderName;
use axum::http::request::Parts;

use super::connections::Peer;
use super::{AppState, cookie};
use crate::config::{Config, PublicUrl};
use crate::services::Caller;

#[derive(Clone, Copy)]
pub struct Client {
    pub address: IpAddr,
    pub https: bool,
    pub caller: Caller,
}

impl FromRequestParts<Arc<AppState>> for Client {
    type Rejection = Infallible;

    /// Works it out once a request.
    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<AppState>,
    ) -> Result<Self, Infallible> {
        let known = parts.extensions.get().copied();
        let client = known.unwrap_or_else(|| Self::of(parts, &app.services.config));
        parts.extensions.insert(client);
        Ok(client)
    }
}

impl Client {
    fn of(request: &Parts, config: &Config) -> Self {
        // Our own proxy writes the last item. Any before it are the client's to invent.
        let forwarded = |name| {
            let lines = request.headers.get_all(HeaderName::from_static(name));
            let line = lines.iter().next_back().filter(|_| config.trust_proxy)?;
            let item = line.as_bytes().rsplit(|&byte| byte == b',').next()?;
            str::from_utf8(item).ok().map(str::trim)
        };
        let peer = request.extensions.get().map(|Peer(peer)| peer.ip());
        let address = forwarded("x-forwarded-for")
            .and_then(parse_address)
            .or(peer);
        let address = address
            .unwrap_or(Ipv4Addr::UNSPECIFIED.into())
            .to_canonical();
        let https = config.public_url.as_ref().is_some_and(PublicUrl::is_https)
            || forwarded("x-forwarded-proto").is_some_and(|it| it.eq_ignore_ascii_case("https"));
        let caller = Caller {
            network: network(address),
            session: cookie::session_token(&request.headers, https).map(|token| token.hash()),
        };
        Self {
            address,
            https,
            caller,
        }
    }
}

/// Under IPv6, one household has a whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
    }
}

/// Some proxies add the port.
fn parse_address(text: &str) -> Option<IpAddr> {
    text.parse()
        .or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip()))
        .ok()
}
