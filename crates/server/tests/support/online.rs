//! Games between people, as a script plays them.

use futures_util::StreamExt;
use merels_rules::Game;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::client::{Answer, Client};

/// The moves of a random game of at least this length, to its end.
pub fn random_game(seed: u64, min_plies: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(seed);
    loop {
        let mut game = Game::new();
        while let Some(&mv) = rng.choice(game.position().legal_moves().iter()) {
            game.play(mv).unwrap();
        }
        if game.moves().len() >= min_plies {
            return game.moves().iter().map(ToString::to_string).collect();
        }
    }
}

impl Client {
    pub async fn admitted(mut self, name: &str) -> Self {
        self.post("guests", &json!({ "name": name }))
            .await
            .json(201);
        self
    }

    pub async fn socket(&self, path: &str) -> Socket {
        self.try_socket(path).await.unwrap()
    }

    /// The error is the status and the code of a refusal.
    pub async fn try_socket(&self, path: &str) -> Result<Socket, (u16, String)> {
        let address = format!("ws://{}/api/v1/{path}", self.address);
        let mut request = address.into_client_request().unwrap();
        let cookie = self
            .cookie
            .clone()
            .map(|cookie| ("Cookie".to_owned(), cookie));
        for (name, value) in self.headers.iter().cloned().chain(cookie) {
            let name: tokio_tungstenite::tungstenite::http::HeaderName = name.parse().unwrap();
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(self.address).await.unwrap();
        let config = WebSocketConfig::default().read_buffer_size(1024);
        match client_async_with_config(request, stream, Some(config)).await {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(Error::Http(answer)) => {
                let body = answer.body().as_deref().unwrap_or_default();
                let problem: Value = serde_json::from_slice(body).unwrap_or_default();
                let code = problem["code"].as_str().unwrap_or_default();
                Err((answer.status().as_u16(), code.to_owned()))
            }
            Err(other) => panic!("{other}"),
        }
    }
}

#[derive(Debug)]
pub struct Socket(pub WebSocketStream<TcpStream>);

impl Socket {
    /// The error is the code with which it was closed, or 1006 for none.
    pub async fn try_next(&mut self) -> Result<Value, u16> {
        loop {
            match self.0.next().await {
                Some(Ok(Message::Text(text))) => return Ok(serde_json::from_str(&text).unwrap()),
                Some(Ok(Message::Close(Some(frame)))) => return Err(frame.code.into()),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Err(1006),
            }
        }
    }

    pub async fn next(&mut self) -> Value {
        let patience = std::time::Duration::from_secs(60);
        tokio::time::timeout(patience, self.try_next())
            .await
            .unwrap()
            .unwrap()
    }

    pub async fn next_of(&mut self, kind: &str) -> Value {
        loop {
            let event = self.next().await;
            if event["type"] == kind {
                return event;
            }
        }
    }
}

/// A game that has started, with White's client and Black's.
pub struct Table {
    pub id: String,
    pub players: [Client; 2],
}

impl Table {
    pub async fn start(mut players: [Client; 2], mut terms: Value) -> Self {
        terms["side"] = json!("white");
        let game = players[0].post("games", &terms).await.json(201);
        let id = game["id"].as_str().unwrap().to_owned();
        let mut table = Self { id, players };
        table.post(1, "join", json!({})).await.json(200);
        table
    }

    pub async fn of_guests(server: &Client, terms: Value) -> Self {
        let (white, black) = (
            server.clone().admitted("Ann"),
            server.clone().admitted("Bo"),
        );
        Self::start([white.await, black.await], terms).await
    }

    pub fn path(&self, rest: &str) -> String {
        format!("games/{}/{rest}", self.id)
    }

    pub async fn post(&mut self, seat: usize, action: &str, body: Value) -> Answer {
        let path = self.path(action);
        self.players[seat].post(&path, &body).await
    }

    pub async fn game(&mut self) -> Value {
        self.players[0]
            .get(&format!("games/{}", self.id))
            .await
            .json(200)
    }

    /// Plays on from where the game stands, and gives the last answer.
    pub async fn play(&mut self, moves: &str) -> Value {
        let mut game = self.game().await;
        for mv in moves.split_whitespace() {
            let ply = game["moves"].as_array().unwrap().len();
            let answer = self.post(ply % 2, "moves", json!({ "ply": ply, "move": mv }));
            game = answer.await.json(200);
        }
        game
    }
}
