//! Master's data. Each game's is a download of its own, so nothing in this crate may call `Master::new`.

use std::cell::RefCell;

use merels_engine::{Master, MasterData};
use wasm_bindgen::prelude::*;

thread_local! {
    /// The standard game's comes first.
    static DATA: RefCell<Vec<MasterData>> = const { RefCell::new(Vec::new()) };
}

/// Gives one game's data to each Master that is made from now on, beginning with the standard
/// game's. Throws if the bytes are damaged.
#[wasm_bindgen(js_name = installMasterData)]
pub fn install_master_data(bytes: &[u8]) -> Result<(), JsError> {
    let data = MasterData::from_bytes(bytes)?;
    DATA.with_borrow_mut(|all| all.push(data));
    Ok(())
}

/// Fails until it has been installed: there is no weaker Master to fall back on.
pub fn standard_data() -> Result<MasterData, JsError> {
    let data = DATA.with_borrow(|all| all.first().cloned());
    data.ok_or_else(|| JsError::new("Master's data is not installed"))
}

pub fn with_installed_data(hash_megabytes: usize) -> Result<Master, JsError> {
    let mut master = Master::with_data(standard_data()?, hash_megabytes);
    DATA.with_borrow(|all| {
        all[1..]
            .iter()
            .for_each(|data| master.add_data(data.clone()))
    });
    Ok(master)
}
