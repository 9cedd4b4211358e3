//! Describes two types of the library to serde, since the library itself doesn't depend on serde.
//! A field of such a type says `#[serde(with = "page::Point")]`.

#[derive(serde::Deserialize, serde::Serialize, tsify::Tsify)]
#[serde(remote = "lavabeam::grid::Point")]
pub struct Point {
    row: i32,
    col: i32,
}

#[derive(serde::Serialize, tsify::Tsify)]
#[serde(remote = "lavabeam::grid::Size")]
pub struct Size {
    rows: usize,
    cols: usize,
}
