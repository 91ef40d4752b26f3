//! A game's link: the app's page, with what a chat shows of it.

use axum::extract::{Query, State};
use axum::http::{HeaderMap, Method, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use html_escape::encode_double_quoted_attribute;
use merels_online::{Status, TimeControl};
use merels_rules::{Rules, Side};
use serde::Deserialize;

use super::client::Client;
use super::site::{self, WebApp};
use super::{AppState, Shared, board_picture};
use crate::domain::game::{GameId, OnlineGame};

#[derive(Deserialize)]
struct Link {
    game: String,
}

/// Whatever is wrong with a link, the app opens and says so.
pub async fn page_or_file(
    State(app): Shared,
    client: Client,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    if method == Method::GET
        && let Some(page) = page(&app, client, &uri, &headers).await
    {
        return Html(page).into_response();
    }
    site::file::<WebApp>(method, uri, headers).await
}

async fn page(app: &AppState, client: Client, uri: &Uri, headers: &HeaderMap) -> Option<String> {
    let Query(link) = Query::<Link>::try_from_uri(uri)
        .ok()
        .filter(|_| uri.path() == "/")?;
    let game = app.services.game(&GameId::parse(&link.game)?).await.ok()?;
    let origin = match &app.services.config.public_url {
        Some(url) => url.origin().to_owned(),
        None => {
            let scheme = if client.https { "https" } else { "http" };
            format!("{scheme}://{}", headers.get(header::HOST)?.to_str().ok()?)
        }
    };
    let (id, seq) = (&game.id, game.state.seq());
    let tags = [
        ("og:site_name", "Merels".to_owned()),
        ("og:type", "website".to_owned()),
        ("og:title", title(&game)),
        ("og:description", description(&game)),
        ("og:url", format!("{origin}/?game={id}")),
        // Chats keep a picture by its address.
        (
            "og:image",
            format!("{origin}/api/v1/games/{id}/board.png?seq={seq}"),
        ),
        ("og:image:width", board_picture::WIDTH.to_string()),
        ("og:image:height", board_picture::HEIGHT.to_string()),
    ];
    let tags = tags.map(|(property, content)| {
        let content = encode_double_quoted_attribute(&content);
        format!("<meta property=\"{property}\" content=\"{content}\" />\n")
    });
    let head = tags.concat()
        + "<meta name=\"twitter:card\" content=\"summary_large_image\" />\n\
           <meta name=\"robots\" content=\"noindex\" />\n</head>";
    let index = WebApp::get("index.html")?;
    Some(String::from_utf8_lossy(&index.data).replacen("</head>", &head, 1))
}

fn title(game: &OnlineGame) -> String {
    let variant = game.state.terms().rules.variant.title();
    let name = |side| game.player(side).and_then(|player| player.name.as_deref());
    match game
        .host()
        .filter(|_| game.state.status() == Status::Waiting)
    {
        Some((side, _)) => {
            let host = name(side).unwrap_or("A friend");
            format!("{host} invites you to {variant}")
        }
        None => {
            let [white, black] = Side::ALL.map(|side| name(side).unwrap_or("Anonymous"));
            format!("{white} v {black} at {variant}")
        }
    }
}

fn description(game: &OnlineGame) -> String {
    let terms = game.state.terms();
    let clock = match terms.clock {
        None => "No clock".to_owned(),
        Some(TimeControl::Days { days: 1 }) => "A day a move".to_owned(),
        Some(TimeControl::Days { days }) => format!("{days} days a move"),
        Some(TimeControl::Live { seconds, increment }) => {
            format!(
                "{}:{:02} each, and {increment} s a move",
                seconds / 60,
                seconds % 60
            )
        }
    };
    let action = match game.state.status() {
        Status::Waiting if terms.rated => "Rated: open the link and sign in to play.",
        Status::Waiting => "Open the link to play. It takes no account.",
        Status::Playing => "Open the link to watch.",
        Status::Over => "The game is over.",
    };
    match terms.rules {
        rules if rules == Rules::of(rules.variant) => format!("{clock}. {action}"),
        rules => format!("{clock}. Rules: {rules}. {action}"),
    }
}
