//! Where a request comes from, as far as that can be believed.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, header};

use super::connections::Peer;
use crate::config::{Config, PublicUrl};

#[derive(Clone, Copy)]
pub struct Client {
    pub address: IpAddr,
    pub https: bool,
}

impl Client {
    pub fn of(request: &Request, config: &Config) -> Self {
        // Our own proxy writes the last item. Any before it are the client's to invent.
        let forwarded = |name| {
            let mut lines = request
                .headers()
                .get_all(HeaderName::from_static(name))
                .into_iter();
            let line = lines.next_back().filter(|_| config.trust_proxy)?;
            let item = line.as_bytes().rsplit(|&byte| byte == b',').next()?;
            str::from_utf8(item).ok().map(str::trim)
        };
        let peer = request.extensions().get().map(|Peer(peer)| peer.ip());
        let address = forwarded("x-forwarded-for")
            .and_then(parse_address)
            .or(peer);
        Self {
            address: address
                .unwrap_or(Ipv4Addr::UNSPECIFIED.into())
                .to_canonical(),
            https: config.public_url.as_ref().is_some_and(PublicUrl::is_https)
                || forwarded("x-forwarded-proto")
                    .is_some_and(|it| it.eq_ignore_ascii_case("https")),
        }
    }

    /// What throttles count by: under IPv6, one household has a whole /64.
    pub fn network(self) -> IpAddr {
        match self.address {
            IpAddr::V4(_) => self.address,
            IpAddr::V6(address) => {
                Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into()
            }
        }
    }
}

/// Some proxies add the port.
fn parse_address(text: &str) -> Option<IpAddr> {
    text.parse()
        .or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip()))
        .ok()
}

/// Whether a browser sent this on behalf of a page that is not ours.
pub fn is_cross_site(headers: &HeaderMap, config: &Config) -> bool {
    if let Some(site) = headers.get("sec-fetch-site") {
        return site != "same-origin" && site != "none";
    }
    // Over plain HTTP browsers send only `Origin`. A script sends neither.
    let Some(origin) = headers.get(header::ORIGIN) else {
        return false;
    };
    let origin = origin.to_str().unwrap_or_default();
    if config
        .public_url
        .as_ref()
        .is_some_and(|url| url.origin() == origin)
    {
        return false;
    }
    match (origin.split_once("://"), headers.get(header::HOST)) {
        (Some((_, theirs)), Some(ours)) => !theirs.as_bytes().eq_ignore_ascii_case(ours.as_bytes()),
        _ => true,
    }
}
