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
    pub fn command(database: &str) -> Command {
        let mut command = crate::merels(&["serve", "--listen=127.0.0.1:0", "--database", database]);
        command.arg("--weekly-cap=1000");
        command
    }

    pub fn start(database: &str) -> Self {
        Self::spawn(Self::command(database).arg("--log=error"))
    }

    /// Returns once the server has printed its address.
    pub fn spawn(command: &mut Command) -> Self {
        Self::try_spawn(command).expect("the server must print its address")
    }

    /// The error is what a server that did not start has said, if its standard error is piped.
    pub fn try_spawn(command: &mut Command) -> Result<Self, String> {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        let address = line
            .trim_start_matches("Merels is at http://")
            .trim_end_matches("/\n");
        match address.parse() {
            Ok(address) => Ok(Self { child, address }),
            Err(_) => Err(crate::Finished::from(child.wait_with_output().unwrap()).failure()),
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

/// The command, run by a `wrapper` such as `nice`, which takes a program and its arguments.
#[cfg(unix)]
pub fn run_by(wrapper: &[&str], command: &Command) -> Command {
    let mut wrapped = Command::new(wrapper[0]);
    wrapped
        .args(&wrapper[1..])
        .arg(command.get_program())
        .args(command.get_args());
    for (name, _) in command.get_envs().filter(|(_, value)| value.is_none()) {
        wrapped.env_remove(name);
    }
    wrapped
}
