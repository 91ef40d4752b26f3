//! The server's memory before and after bursts of sign-ups. Needs Linux.

#[allow(dead_code, reason = "only its server is wanted here")]
mod load;
#[path = "../tests/support/mod.rs"]
mod support;

use support::client::Client;
use support::databases::TestDatabase;
use support::memory::{megabytes, sign_up_at_once};

#[tokio::main(flavor = "current_thread")]
async fn main() {
    if !cfg!(target_os = "linux") {
        return eprintln!("skipped: it reads /proc");
    }
    let database = TestDatabase::sqlite().await;
    let guest = Client::new(load::start_server(&database.url).await);
    println!("at the start: {:.0} MB", megabytes("self", "VmRSS"));
    for burst in 1..=3 {
        sign_up_at_once(&guest, (0..30).map(|n| format!("pupil{burst}-{n}"))).await;
        let (now, peak) = (megabytes("self", "VmRSS"), megabytes("self", "VmHWM"));
        println!("after burst {burst} of 30 sign-ups: {now:.0} MB, at most {peak:.0} MB");
    }
}
