//! A PostgreSQL of a test's own, which it may stop and start.

use std::fs;
use std::io::Write;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65534;

/// Listens on a socket in its folder, since a port could be taken while it is down.
pub struct Cluster {
    folder: TempDir,
    as_nobody: bool,
}

impl Cluster {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let as_nobody = folder.path().metadata().unwrap().uid() == 0;
        if as_nobody {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let cluster = Self { folder, as_nobody };
        let mut initdb = cluster.program("initdb");
        initdb.args([
            "--username=postgres",
            "--auth-local=trust",
            "--auth-host=scram-sha-256",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        ]);
        assert!(initdb.status().unwrap().success());
        // Only the process will crash, not the machine, so nothing need reach the disk.
        let socket = cluster.folder.path().display();
        let settings =
            format!("listen_addresses = ''\nunix_socket_directories = '{socket}'\nfsync = off\n");
        fs::write(
            cluster.folder.path().join("data/postgresql.auto.conf"),
            settings,
        )
        .unwrap();
        cluster.control("start", "fast");
        cluster
    }

    pub fn url(&self) -> String {
        format!(
            "postgres://postgres@localhost/postgres?host={}",
            self.folder.path().display()
        )
    }

    /// Holds the socket, and belongs to the user of [`Self::command`].
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Also listens on a free loopback port, which it returns, with TLS and passwords.
    pub fn listen_with_tls(&self, certificate: &Path, key: &Path) -> u16 {
        let data = self.folder().join("data");
        for (from, name) in [(certificate, "server.crt"), (key, "server.key")] {
            fs::copy(from, data.join(name)).unwrap();
            let owner = self.as_nobody.then_some(NOBODY);
            chown(data.join(name), owner, owner).unwrap();
        }
        self.stop("fast");
        // Another test may take the port between our letting go of it and the start.
        let start = |_| {
            let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
            let port = free.unwrap().port();
            let settings = format!("--options=-c listen_addresses=127.0.0.1 -c ssl=on -p {port}");
            let status = self
                .program("pg_ctl")
                .args(["start", "--log=log", &settings])
                .status();
            status.unwrap().success().then_some(port)
        };
        (0..3).find_map(start).expect("PostgreSQL must start")
    }

    /// Runs statements as the administrator would, in `psql`.
    pub fn administer(&self, sql: &str) {
        let mut psql = self.program("psql");
        psql.args(["--no-psqlrc", "--set=ON_ERROR_STOP=1", &self.url()]);
        let mut psql = psql.stdin(Stdio::piped()).spawn().unwrap();
        psql.stdin
            .take()
            .unwrap()
            .write_all(sql.as_bytes())
            .unwrap();
        assert!(psql.wait().unwrap().success(), "{sql}");
    }

    /// The `mode` "immediate" is a crash, from which the cluster must recover.
    pub fn restart(&self, mode: &str) {
        self.control("restart", mode);
    }

    pub fn stop(&self, mode: &str) {
        self.control("stop", mode);
    }

    fn control(&self, action: &str, mode: &str) {
        let status = self
            .program("pg_ctl")
            .args([action, "--log=log", "--mode", mode])
            .status();
        assert!(status.unwrap().success(), "pg_ctl {action}");
    }

    fn program(&self, name: &str) -> Command {
        let programs = std::env::var_os("MERELS_TEST_POSTGRES_BIN");
        let programs =
            PathBuf::from(programs.expect("MERELS_TEST_POSTGRES_BIN must name initdb's folder"));
        self.command(&programs.join(name))
    }

    /// A program that runs as the cluster's user, in its folder.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .env("PGDATA", "data")
            .current_dir(&self.folder)
            .stdout(Stdio::null());
        if self.as_nobody {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self
            .program("pg_ctl")
            .args(["stop", "--mode=immediate"])
            .status();
    }
}
