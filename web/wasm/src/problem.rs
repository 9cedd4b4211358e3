//! What a function here returns to the page, and what it throws when it refuses.

use std::error::Error;

use lavabeam::InputError;
use lavabeam_diagnose::explain::is_refused_as_map;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Problem>;

/// Converts each item to a value for JavaScript.
pub fn for_page<T: Tsify + Serialize>(items: impl IntoIterator<Item = T>) -> Result<Vec<Ts<T>>> {
    items.into_iter().map(|item| Ok(item.into_ts()?)).collect()
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    reason: String,
    #[tsify(optional)]
    hint: Option<String>,
    #[tsify(optional)]
    place: Option<Box<Place>>,
    /// What was given for a grid is a map of energized tiles.
    #[tsify(optional)]
    is_map: bool,
}

/// A place in the user's text, with its line cut in two there.
#[derive(Serialize, Tsify)]
pub struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Problem {
    pub fn new(reason: String, hint: &str) -> Self {
        Self { reason, hint: Some(hint.to_owned()), ..Self::default() }
    }

    pub fn of_input(error: InputError) -> Self {
        let place = error.line().zip(error.column()).zip(error.quoted_line());
        let place = place.map(|((line, column), (before, after))| {
            Box::new(Place { line, column, before: before.to_owned(), after: after.to_owned() })
        });
        Self {
            reason: error.reason().to_owned(),
            hint: error.hint().map(str::to_owned),
            place,
            is_map: is_refused_as_map(&error),
        }
    }
}

impl<E: Error> From<E> for Problem {
    fn from(error: E) -> Self {
        Self { reason: error.to_string(), ..Self::default() }
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        problem.into_ts().map_or_else(|_| problem.reason.into(), Self::from)
    }
}
