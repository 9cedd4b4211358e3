//! Writes the JavaScript and the types that go with a WebAssembly module.
//!
//! This is the one call of `wasm-bindgen` that we need. It builds in a fraction of the time of the
//! whole tool, and the lock file keeps it at the version that the module was compiled with.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args_os().skip(1);
    let (module, folder) = args.next().zip(args.next()).ok_or("usage: bindgen MODULE FOLDER")?;
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
