//! The rules and the engine, compiled for the browser.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::paths;
use crate::process::{Run, cargo};
use crate::tools::{self, WASM_TARGET};

pub const PACKAGE: &str = "merels-wasm";

/// Writes the module, its JavaScript glue and its types to `web/src/wasm/pkg`.
pub fn build() -> Result<()> {
    let rustc = tools::wasm_compiler()?;
    let aliases = folder_aliases(&rustc)?;
    let flags: Vec<_> = aliases
        .iter()
        .map(|(folder, alias)| format!("--remap-path-prefix={}={alias}", folder.display()))
        // Every browser has had these vector instructions since Safari 16.4, and Master needs them.
        .chain(["-Ctarget-feature=+simd128".to_owned()])
        .collect();
    cargo("build --profile wasm")
        .args(["--package", PACKAGE, "--target", WASM_TARGET])
        .env("RUSTC", &rustc)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;

    let output = paths::web().join("src/wasm/pkg");
    Bindgen::new()
        .input_path(
            paths::target()
                .join(WASM_TARGET)
                .join("wasm/merels_wasm.wasm"),
        )
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&output)
        .context("cannot generate the JavaScript bindings")?;

    let module = fs::read(output.join("merels_wasm_bg.wasm"))?;
    let text = String::from_utf8_lossy(&module);
    for (folder, _) in aliases {
        let folder = folder.join("").display().to_string();
        ensure!(
            !text.contains(&folder),
            "the module holds the path {folder}"
        );
    }
    eprintln!(
        "Wrote web/src/wasm/pkg ({} bytes of WebAssembly)",
        module.len()
    );
    Ok(())
}

/// Panic messages name source files. These names stand in for the builder's own folders; of
/// several that match, the compiler takes the last.
fn folder_aliases(rustc: &Path) -> Result<Vec<(PathBuf, &'static str)>> {
    let cargo_home = match env::var_os("CARGO_HOME") {
        Some(folder) => folder.into(),
        None => paths::home()?.join(".cargo"),
    };
    let registries = paths::children(&cargo_home.join("registry/src"));
    let sysroot = Command::new(rustc).args(["--print", "sysroot"]).read()?;
    let mut aliases = vec![
        (paths::root(), "."),
        (paths::target(), "target"),
        (sysroot.into(), "rust"),
        (cargo_home, "cargo"),
    ];
    aliases.extend(registries.into_iter().map(|folder| (folder, "deps")));
    Ok(aliases)
}
