// The types that the Rust crate declares, under one name.

export type * from "../../wasm/pkg/lavabeam_wasm.js";
