//! Every check of the project, in the order that compiles least.

use std::thread;
use std::time::Instant;

use anyhow::{Result, bail, ensure};

use crate::packages::{self, cargo_alone};
use crate::postgres::Postgres;
use crate::process::{Run, cargo};
use crate::steps::Steps;
use crate::tools::{self, Node};
use crate::{api, paths, wasm};

type Part = (&'static str, fn(&mut Steps) -> Result<()>);

/// Much of the work is downloading, or keeps only one core busy, so lanes run side by side.
/// This one compiles in the main target folder.
const MAIN_LANE: &[Part] = &[
    ("fmt", format),
    ("clippy", clippy),
    ("docs", docs),
    ("bundle", bundle),
    ("rust", rust),
];
const SIDE_LANE: &[Part] = &[
    ("e2e", browsers),
    ("web", web),
    // Last, so that it finds the tests built. Both sets of them wait much for servers.
    ("rust", rust_on_postgres),
];
/// Only compiles, so it can make do with the time that all the others leave.
const IDLE_LANE: &[Part] = &[
    ("package", package),
    ("api", released_api),
    ("features", features),
];
/// Needs what the main and the side lane build.
const LAST: &[Part] = &[("e2e", end_to_end)];

/// Cargo compiles a dependency again for each set of features, and the set follows from the
/// packages that are selected. So the main lane selects either these or xtask alone, which is built.
const PRODUCT: [&str; 5] = [
    "--locked",
    "--workspace",
    "--exclude",
    "xtask",
    "--all-features",
];
const XTASK: [&str; 3] = ["--locked", "--package", "xtask"];
const FUZZ: [&str; 2] = ["--manifest-path", "fuzz/Cargo.toml"];
const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];

/// Runs the named parts, or all of them. A failure does not keep later checks from running.
pub fn run(names: &[&str]) -> Result<()> {
    let parts = [MAIN_LANE, SIDE_LANE, IDLE_LANE].concat();
    let mut known: Vec<_> = parts.iter().map(|(name, _)| *name).collect();
    known.sort_unstable();
    known.dedup();
    if let Some(name) = names.iter().find(|name| !known.contains(name)) {
        bail!("`{name}` is not one of the parts: {}", known.join(", "));
    }
    let run_lane = |lane: &[Part], steps: &mut Steps| {
        for (name, part) in lane {
            if (names.is_empty() || names.contains(name))
                && let Err(error) = part(steps)
            {
                steps.run(&format!("{name}: set-up"), || Err(error));
            }
        }
    };
    let start = Instant::now();
    let [mut steps, mut side_steps, mut idle_steps] = std::array::from_fn(|_| Steps::default());
    thread::scope(|scope| {
        scope.spawn(|| {
            give_way();
            run_lane(IDLE_LANE, &mut idle_steps);
        });
        thread::scope(|scope| {
            scope.spawn(|| run_lane(SIDE_LANE, &mut side_steps));
            run_lane(MAIN_LANE, &mut steps);
        });
        steps.append(side_steps);
        run_lane(LAST, &mut steps);
    });
    steps.append(idle_steps);
    steps.report(start.elapsed())
}

/// Lowers the priority of this thread and of what it starts. Only Linux can do so for one thread.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(19);
}

fn format(steps: &mut Steps) -> Result<()> {
    steps.command("rustfmt", &mut cargo("fmt --all --check"));
    steps.command("rustfmt, fuzz targets", cargo("fmt --check").args(FUZZ));
    Ok(())
}

fn clippy(steps: &mut Steps) -> Result<()> {
    // Without its default feature the fuzz package does not compile libFuzzer.
    let fuzz = [&FUZZ[..], &["--no-default-features"]].concat();
    for (name, packages) in [
        ("clippy", &PRODUCT[..]),
        ("clippy, xtask", &XTASK),
        ("clippy, fuzz targets", &fuzz),
    ] {
        let mut clippy = cargo("clippy --all-targets");
        steps.command(name, clippy.args(packages).args(DENY_WARNINGS));
    }
    Ok(())
}

fn docs(steps: &mut Steps) -> Result<()> {
    // With the examples, dependencies have the features that Clippy has just checked them with.
    let mut docs = cargo("doc --no-deps --lib --bin merels --examples");
    docs.args(PRODUCT).env("RUSTDOCFLAGS", "-D warnings");
    steps.command("Rust docs", &mut docs);
    Ok(())
}

fn bundle(steps: &mut Steps) -> Result<()> {
    steps.command("xtask tests, bundle is fresh", cargo("test").args(XTASK));
    Ok(())
}

fn rust(steps: &mut Steps) -> Result<()> {
    build(steps)?;
    let mut tests = cargo("test --no-fail-fast");
    steps.command("Rust tests and doctests", tests.args(PRODUCT));
    Ok(())
}

/// Plain `cargo test` has no server, so these tests are marked as ignored.
fn rust_on_postgres(steps: &mut Steps) -> Result<()> {
    let postgres = Postgres::start()?;
    let mut tests = cargo("test --no-fail-fast --tests");
    tests.args(PRODUCT).args(["--", "--ignored", "postgres"]);
    postgres.announce(&mut tests);
    tools::provide_hosting_programs(&mut tests);
    steps.logged("Rust tests on PostgreSQL", |log| tests.run_into(log));
    Ok(())
}

fn web(steps: &mut Steps) -> Result<()> {
    let node = node(steps)?;
    for script in ["lint", "check", "test"] {
        let name = format!("npm run {script}");
        steps.logged(&name, |log| node.script(script).run_into(log));
    }
    Ok(())
}

/// Lints each crate as one who depends on it builds it: with no feature, and with each alone.
fn features(steps: &mut Steps) -> Result<()> {
    for package in packages::list(&paths::root())? {
        if !package.is_published_library() && package.features().next().is_none() {
            continue;
        }
        for feature in [""].into_iter().chain(package.features()) {
            let mut clippy = cargo_alone("clippy --locked --no-default-features", &package.name);
            clippy.args(["--features", feature]).args(DENY_WARNINGS);
            let name = format!("features: {} [{feature}]", package.name);
            steps.logged(&name, |log| clippy.run_into(log));
        }
    }
    Ok(())
}

fn package(steps: &mut Steps) -> Result<()> {
    steps.logged("cargo package", packages::check_archives);
    Ok(())
}

fn released_api(steps: &mut Steps) -> Result<()> {
    let semver_checks = tools::semver_checks()?;
    for baseline in api::baselines()? {
        steps.logged(&baseline.name(), |log| baseline.check(&semver_checks, log));
    }
    Ok(())
}

/// Installs them early, while the main lane has enough to compile for all cores.
fn browsers(steps: &mut Steps) -> Result<()> {
    let node = node(steps)?;
    steps.run("Chromium", || tools::chromium(&node).map(drop));
    steps.run("Firefox", || tools::geckodriver().map(drop));
    steps.run("WebKit", tools::webkit);
    steps.run("Fonts", tools::fonts);
    Ok(())
}

fn end_to_end(steps: &mut Steps) -> Result<()> {
    build(steps)?;
    let node = node(steps)?;
    let mut npm = node.script("e2e");
    npm.env("MERELS_BIN", paths::binary("debug"))
        .env("MERELS_CHROMIUM", tools::chromium(&node)?);
    // Without Firefox its own tests fail, and the others still run.
    if steps.passed("Firefox") == Some(true) {
        npm.env("MERELS_GECKODRIVER", tools::geckodriver()?);
    }
    steps.command("npm run e2e", &mut npm);
    Ok(())
}

/// Builds the tests, and with them the `merels` binary.
fn build(steps: &mut Steps) -> Result<()> {
    once(steps, "build", || {
        cargo("test --no-run").args(PRODUCT).run()
    })
}

/// Node.js, with all that the web app's sources import in place.
fn node(steps: &mut Steps) -> Result<Node> {
    once(steps, "WebAssembly", wasm::build)?;
    Node::prepare()
}

/// A step that several parts need.
fn once(steps: &mut Steps, name: &str, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let passed = steps.passed(name).unwrap_or_else(|| steps.run(name, work));
    ensure!(passed, "the step `{name}` failed");
    Ok(())
}
