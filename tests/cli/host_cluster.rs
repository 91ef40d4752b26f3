//! A PostgreSQL of a test's own, which it may stop and start.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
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
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        ]);
        assert!(initdb.status().unwrap().success());
        // Only the process will crash, not the machine, so nothing need reach the disk.
        let socket = cluster.folder.path().display();
        let settings =
            format!("listen_addresses = ''\nunix_socket_directories = '{socket}'\nfsync = off\n");
        std::fs::write(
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
        let mut command = Command::new(programs.join(name));
        command
            .arg("--pgdata=data")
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
