//! A PostgreSQL server that lasts for one run of the tests.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::process::Run;
use crate::tools;

/// Nothing is kept, so nothing need reach the disk. Tests run side by side, each with a pool.
const SETTINGS: &str = "
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
max_connections = 300
fsync = off
full_page_writes = off
";

/// Waits for its input to close, which happens however xtask ends, even by a kill.
const WATCHDOG: &str =
    r#"trap '' HUP INT TERM; read -r _; "$0" stop -D "$1/data" -m immediate; rm -rf "$1""#;

/// Stops the server and removes its files when dropped.
pub struct Postgres {
    programs: PathBuf,
    folder: TempDir,
    /// The user and group to run as, where ours will not do.
    owner: Option<(u32, u32)>,
    watchdog: Option<Child>,
    port: u16,
    password: String,
}

impl Postgres {
    pub fn start() -> Result<Self> {
        let folder = TempDir::with_prefix("merels-postgres-")?;
        let mut server = Self {
            programs: tools::postgres_programs()?,
            owner: hand_over(folder.path())?,
            folder,
            watchdog: None,
            port: 0,
            password: format!("{:016x}", RandomState::new().hash_one(())),
        };
        if cfg!(unix) {
            server.watchdog = Some(server.watch()?);
        }
        server.create()?;
        server.listen()?;
        Ok(server)
    }

    /// Tells the tests that `command` runs where this server and its programs are.
    pub fn announce(&self, command: &mut Command) {
        let Self { password, port, .. } = self;
        let url = format!("postgres://postgres:{password}@127.0.0.1:{port}/postgres");
        command
            .env("MERELS_TEST_POSTGRES", url)
            .env("MERELS_TEST_POSTGRES_BIN", &self.programs);
    }

    fn create(&self) -> Result<()> {
        fs::write(self.folder.path().join("password"), &self.password)?;
        self.command(&self.programs.join("initdb"))
            .args(["--pgdata=data", "--username=postgres", "--pwfile=password"])
            .args([
                "--auth=password",
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync",
            ])
            .run()
    }

    fn listen(&mut self) -> Result<()> {
        self.port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?
            .local_addr()?
            .port();
        let settings = format!("{SETTINGS}port = {}\n", self.port);
        fs::write(
            self.folder.path().join("data/postgresql.auto.conf"),
            settings,
        )?;
        self.pg_ctl("start")
            .args(["--log=log", "--wait"])
            .run()
            .with_context(|| {
                let log = fs::read_to_string(self.folder.path().join("log"));
                format!("PostgreSQL did not start:\n{}", log.unwrap_or_default())
            })
    }

    fn watch(&self) -> Result<Child> {
        let mut shell = self.command("sh".as_ref());
        shell
            .args(["-c", WATCHDOG])
            .arg(self.programs.join("pg_ctl"))
            .arg(self.folder.path())
            .stdin(Stdio::piped())
            .stderr(Stdio::null());
        Ok(shell.spawn()?)
    }

    fn pg_ctl(&self, action: &str) -> Command {
        let mut command = self.command(&self.programs.join("pg_ctl"));
        command.args([action, "--pgdata=data"]);
        command
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).stdout(Stdio::null());
        #[cfg(unix)]
        if let Some((user, group)) = self.owner {
            use std::os::unix::process::CommandExt;
            command.uid(user).gid(group);
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // Waiting for a child closes its input. If stopping fails, no server was running.
        let _ = match &mut self.watchdog {
            Some(watchdog) => watchdog.wait(),
            None => self.pg_ctl("stop").arg("--mode=immediate").status(),
        };
    }
}

/// PostgreSQL refuses to run as root, so root gives the folder to `nobody`.
fn hand_over(folder: &Path) -> Result<Option<(u32, u32)>> {
    #[cfg(unix)]
    if crate::process::is_root() {
        let id = |kind| anyhow::Ok(Command::new("id").args([kind, "nobody"]).read()?.parse()?);
        let (user, group) = (id("-u")?, id("-g")?);
        std::os::unix::fs::chown(folder, Some(user), Some(group))?;
        return Ok(Some((user, group)));
    }
    Ok(None)
}
