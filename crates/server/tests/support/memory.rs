//! What a burst of sign-ups does to a server's memory, as Linux counts it.

use tokio::task::JoinSet;

use super::client::Client;

/// A line of `/proc/PROCESS/status`, such as `VmRSS`.
pub fn megabytes(process: &str, line: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let value = status.lines().find_map(|text| text.strip_prefix(line));
    let kibibytes = value.unwrap().trim_matches(|c: char| !c.is_ascii_digit());
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}

pub async fn sign_up_at_once(guest: &Client, names: impl Iterator<Item = String>) {
    let mut signing_up = JoinSet::new();
    for name in names {
        let guest = guest.clone();
        signing_up.spawn(async move { guest.signed_up(&name).await });
    }
    signing_up.join_all().await;
}
