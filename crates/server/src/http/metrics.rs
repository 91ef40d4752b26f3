//! What the host sees of each request: a line in the log, and Prometheus metrics.

use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::State;
use axum::http::{Method, StatusCode, header};
use axum::response::IntoResponse;
use merels_engine::RankedLevel;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::Shared;
use super::client::Client;
use super::problem::{Code, Problem};
use crate::services::games::limits::Holder;
use crate::store::games::feed::COUNTED;

/// Holds no text of the client's, so it can hold no secret.
pub struct RequestRecord<'a> {
    pub method: &'a Method,
    pub route: &'a str,
    pub status: StatusCode,
    pub code: Option<Code>,
    pub time: Duration,
}

impl RequestRecord<'_> {
    /// Reads and moves that went well are too many for the usual level.
    pub fn log(&self, client: Client) {
        macro_rules! line {
            ($level:ident) => {
                tracing::$level!(
                    method = self.method(),
                    route = self.route,
                    status = self.status.as_u16(),
                    code = self.code.map(code_name),
                    micros = self.time.as_micros() as u64,
                    address = %client.address,
                    "request"
                )
            };
        }
        let is_move = self.route.ends_with("/moves") && self.status.is_success();
        if is_move || self.method.is_safe() && !self.status.is_server_error() {
            line!(debug);
        } else {
            line!(info);
        }
    }

    /// A client can invent methods without end, and each would be a new series.
    fn method(&self) -> &'static str {
        let known = ["GET", "HEAD", "POST", "PUT", "DELETE"];
        known
            .into_iter()
            .find(|&known| self.method == known)
            .unwrap_or("other")
    }
}

fn code_name(code: Code) -> String {
    let name = serde_json::to_value(code).unwrap_or_default();
    name.as_str().unwrap_or_default().to_owned()
}

type Labels<const N: usize> = [(&'static str, String); N];

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels<3>, Counter>,
    durations: Family<Labels<1>, Histogram>,
    refusals: Family<Labels<1>, Counter>,
    wins: Family<Labels<1>, Counter>,
    jobs: Family<Labels<1>, Gauge>,
    game_events: Family<Labels<1>, Counter>,
    sockets: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("merels"),
            requests: Family::default(),
            durations: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.001, 2.0, 16))
            }),
            refusals: Family::default(),
            wins: Family::default(),
            jobs: Family::default(),
            game_events: Family::default(),
            sockets: Gauge::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("requests", "Requests answered", metrics.requests.clone());
        registry.register(
            "request_duration_seconds",
            "Time to answer",
            metrics.durations.clone(),
        );
        registry.register(
            "refusals",
            "Problem documents sent",
            metrics.refusals.clone(),
        );
        registry.register("wins", "Wins credited", metrics.wins.clone());
        registry.register("jobs", "Jobs running or waiting", metrics.jobs.clone());
        registry.register(
            "game_events",
            "Starts, moves and ends stored",
            metrics.game_events.clone(),
        );
        registry.register("sockets", "WebSockets open", metrics.sockets.clone());
        metrics
    }

    pub fn record(&self, record: &RequestRecord) {
        let route = ("route", record.route.to_owned());
        let method = ("method", record.method().to_owned());
        let status = ("status", record.status.as_str().to_owned());
        self.requests
            .get_or_create(&[method, route.clone(), status])
            .inc();
        self.durations
            .get_or_create(&[route])
            .observe(record.time.as_secs_f64());
        if let Some(code) = record.code {
            self.refusals
                .get_or_create(&[("code", code_name(code))])
                .inc();
        }
    }

    pub fn count_win(&self, level: RankedLevel) {
        self.wins
            .get_or_create(&[("level", level.name().to_owned())])
            .inc();
    }
}

pub async fn report(State(app): Shared) -> Result<impl IntoResponse, Problem> {
    let (services, metrics) = (&app.services, &app.metrics);
    for (name, jobs) in [
        ("checks", services.win_checks.len()),
        ("commands", services.games.commands.len()),
        ("guesses", services.guesses.len()),
        ("hashes", services.hashes.len()),
        ("pictures", services.downloads.len()),
        ("probes", services.probes.len()),
    ] {
        let gauge = metrics.jobs.get_or_create(&[("queue", name.to_owned())]);
        gauge.set(jobs as i64);
    }
    for (kind, count) in COUNTED.into_iter().zip(services.database.feed.counts()) {
        let counter = metrics
            .game_events
            .get_or_create(&[("type", kind.to_owned())]);
        counter.inner().store(count, Ordering::Relaxed);
    }
    (metrics.sockets).set(services.games.census.count(&Holder::Anyone) as i64);
    let mut text = String::new();
    encode(&mut text, &metrics.registry).map_err(Problem::internal)?;
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, kind)], text))
}
