//! A small HTTP client that keeps a cookie, and can also say things that no library would.

use std::io;
use std::net::SocketAddr;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub const PASSWORD: &str = "three men in a row";

#[derive(Clone)]
pub struct Client {
    pub address: SocketAddr,
    pub cookie: Option<String>,
    pub headers: Vec<(String, String)>,
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        let client = Self {
            address,
            cookie: None,
            headers: Vec::new(),
        };
        client
            .with("Host", &address.to_string())
            .with("Content-Type", "application/json")
    }

    /// A copy that sends this header.
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut copy = self.clone();
        copy.headers.retain(|(other, _)| other != name);
        copy.headers.push((name.to_owned(), value.to_owned()));
        copy
    }

    /// A copy that takes its cookie to another server.
    pub fn at(&self, address: SocketAddr) -> Self {
        Self {
            address,
            ..self.with("Host", &address.to_string())
        }
    }

    pub async fn signed_up(mut self, name: &str) -> Self {
        let form = json!({ "name": name, "password": PASSWORD });
        self.post("accounts", &form).await.json(201);
        self
    }

    pub async fn sign_in(&mut self, name: &str, password: &str) -> Answer {
        self.post("session", &json!({ "name": name, "password": password }))
            .await
    }

    pub async fn get(&mut self, path: &str) -> Answer {
        self.send("GET", path, "").await
    }

    pub async fn post(&mut self, path: &str, body: &Value) -> Answer {
        self.send("POST", path, body).await
    }

    pub async fn send(&mut self, method: &str, path: &str, body: impl ToString) -> Answer {
        let request = self.request(method, path, &body.to_string());
        let mut connection = Connection::open(self.address).await;
        let answer = connection.exchange(&request).await.unwrap();
        if let Some(cookie) = answer.header("set-cookie") {
            let pair = cookie.split(';').next();
            self.cookie = pair.filter(|pair| !pair.ends_with('=')).map(str::to_owned);
        }
        answer
    }

    /// A path with no leading slash is one of the API's.
    pub fn request(&self, method: &str, path: &str, body: &str) -> String {
        let prefix = if path.starts_with('/') {
            ""
        } else {
            "/api/v1/"
        };
        let mut text = format!("{method} {prefix}{path} HTTP/1.1\r\n");
        for (name, value) in &self.headers {
            text += &format!("{name}: {value}\r\n");
        }
        if let Some(cookie) = &self.cookie {
            text += &format!("Cookie: {cookie}\r\n");
        }
        text + &format!("Content-Length: {}\r\n\r\n{body}", body.len())
    }
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub async fn open(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    /// Sends any text, and reads one answer.
    pub async fn exchange(&mut self, text: &str) -> io::Result<Answer> {
        self.0.write_all(text.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut head).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let status = head["HTTP/1.1 ".len()..][..3].parse().unwrap();
        let mut answer = Answer {
            status,
            head,
            body: String::new(),
        };
        let length = answer.header("content-length").filter(|_| status != 304);
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        self.0.read_exact(&mut body).await?;
        answer.body = String::from_utf8_lossy(&body).into_owned();
        Ok(answer)
    }
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers
            .find(|(found, _)| found.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }

    /// Sorted, since their order means nothing.
    pub fn cookie_attributes(&self) -> Vec<&str> {
        let cookie = self.header("set-cookie").unwrap();
        let mut attributes: Vec<_> = cookie.split("; ").skip(1).collect();
        attributes.sort();
        attributes
    }

    /// The body of an answer that must have this status; null if there is none.
    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{self:?}");
        match self.body.as_str() {
            "" => Value::Null,
            body => serde_json::from_str(body).unwrap(),
        }
    }

    /// The document of an answer that must be this refusal.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        let problem = self.json(status);
        assert_eq!(
            self.header("content-type"),
            Some("application/problem+json")
        );
        assert_eq!(
            (&problem["status"], &problem["code"]),
            (&json!(status), &json!(code))
        );
        assert_eq!(
            self.header("retry-after").is_some(),
            matches!(status, 429 | 503)
        );
        problem
    }
}
