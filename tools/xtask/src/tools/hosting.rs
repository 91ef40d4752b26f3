//! The programs that the tests of the hosting page run.

use std::process::Command;

use super::install;
use crate::process::{program_in, which};

/// Names each in a variable. One that cannot be had fails only the test that needs it.
pub fn provide_hosting_programs(tests: &mut Command) {
    for name in ["curl", "nginx", "openssl", "pgbouncer"] {
        // Debian keeps daemons off the PATH of all but root.
        let find = || which(name).or_else(|| program_in("/usr/sbin".as_ref(), name));
        if find().is_none() {
            install::succeeded(install::apt(&[name]));
        }
        if let Some(program) = find() {
            tests.env(format!("MERELS_TEST_{}", name.to_uppercase()), program);
        }
    }
}
