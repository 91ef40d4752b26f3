//! `merels serve` as a child process.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use crate::support::client::Client;

/// Killed without warning when dropped.
pub struct Server {
    pub child: Child,
    pub address: SocketAddr,
}

impl Server {
    pub fn start(database: &str) -> Self {
        let mut command = crate::merels(&["serve", "--listen=127.0.0.1:0", "--database", database]);
        Self::spawn(command.args(["--weekly-cap=1000", "--log=error"]))
    }

    /// Returns once the server has printed its address.
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        let address = line
            .trim_start_matches("Merels is at http://")
            .trim_end_matches("/\n");
        Self {
            child,
            address: address.parse().expect("the server must print its address"),
        }
    }

    pub fn guest(&self) -> Client {
        Client::new(self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // These fail only if it has stopped already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
