//! The browsers that the app is tested in, and their drivers.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::{Node, install};
use crate::paths;
use crate::process::{Run, which};

/// A browser for Playwright to drive.
pub fn chromium(node: &Node) -> Result<PathBuf> {
    // With no windows to draw, the shell runs the tests in half the time.
    const SHELL: &str = "chromium-headless-shell";
    let installed = || {
        [
            SHELL,
            "chromium",
            "chromium-browser",
            "google-chrome",
            "chrome",
        ]
        .into_iter()
        .find_map(which)
    };
    let chosen = env::var_os("MERELS_CHROMIUM").map(PathBuf::from);
    if let Some(browser) = chosen.or_else(installed) {
        return Ok(browser);
    }
    install::succeeded(install::apt(&[SHELL]));
    installed()
        .map_or_else(|| playwright_chromium(node), Ok)
        .context("cannot install Chromium: install it, or set MERELS_CHROMIUM to its path")
}

fn playwright_chromium(node: &Node) -> Result<PathBuf> {
    let download = ["exec", "--no", "--", "playwright", "install", "chromium"];
    node.command("npm").args(download).run()?;
    let locate = "require('playwright-core').chromium.executablePath()";
    Ok(node.command("node").args(["-p", locate]).read()?.into())
}

/// Without them, text in Hindi, Persian and Chinese is measured in stand-in boxes. Systems with no
/// fontconfig come with their own.
pub fn fonts() -> Result<()> {
    let lacks = |language: &str| {
        let found = Command::new("fc-list")
            .arg(format!(":lang={language}"))
            .read();
        found.is_ok_and(|fonts| fonts.trim().is_empty())
    };
    if ["hi", "fa", "zh-cn"].into_iter().any(lacks) {
        install::apt(&["fonts-noto-core", "fonts-wqy-microhei"])?;
    }
    Ok(())
}

/// The driver of Firefox. It finds the browser itself, which is installed too.
pub fn geckodriver() -> Result<PathBuf> {
    if which("firefox").or_else(|| which("firefox-esr")).is_none() {
        install::apt(&["firefox-esr"])?;
    }
    // Debian has no package of it.
    let cache = paths::cache("geckodriver")?;
    let installed =
        || which("geckodriver").or_else(|| install::conda_program(&cache, "geckodriver"));
    if installed().is_none() {
        install::conda(&cache, &["geckodriver"])?;
    }
    installed().context("cannot install geckodriver: put it on the PATH")
}

/// Puts WebKitGTK's driver on the `PATH`, and an X server, since that browser cannot do without.
pub fn webkit() -> Result<()> {
    if which("WebKitWebDriver").and(which("Xvfb")).is_none() {
        install::apt(&["webkit2gtk-driver", "xvfb"])?;
    }
    Ok(())
}
