//! Master's data. It is a download of its own, so nothing in this crate may call `Master::new`.

use std::cell::RefCell;

use merels_engine::{Master, MasterData};
use wasm_bindgen::prelude::*;

thread_local! {
    static DATA: RefCell<Option<MasterData>> = const { RefCell::new(None) };
}

/// Gives this instance of the module what Master needs. Throws if the bytes are damaged.
#[wasm_bindgen(js_name = installMasterData)]
pub fn install_master_data(bytes: &[u8]) -> Result<(), JsError> {
    DATA.set(Some(MasterData::from_bytes(bytes)?));
    Ok(())
}

/// Fails until the data has been installed: there is no weaker Master to fall back on.
pub fn with_installed_data(hash_megabytes: usize) -> Result<Master, JsError> {
    let data = DATA.with_borrow(Clone::clone);
    let data = data.ok_or_else(|| JsError::new("Master's data is not installed"))?;
    Ok(Master::with_data(data, hash_megabytes))
}
