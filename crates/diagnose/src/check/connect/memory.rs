//! What one check hands on to the next, when a solver is checked again after an edit.

use lavabeam::Contraption;
#[cfg(feature = "page")]
use serde_with::{As, DisplayFromStr};

use super::answers::AnswerSlots;
use super::format::Twist;
use super::wiring::{Places, Wiring};
use crate::Part;

/// A place by its file, and by how many other places of that file come before it. An edit moves its text.
type PlaceName = (String, usize);

#[derive(Clone)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, serde::Serialize))]
pub struct Memory {
    served: Vec<PlaceName>,
    only_side: Option<usize>,
    twists: Vec<Twist>,
    pub(super) slots: AnswerSlots,
    /// The grid that failed, and in which part.
    #[cfg_attr(feature = "page", serde(with = "As::<Option<(DisplayFromStr, serde_with::Same)>>"))]
    pub(super) failure: Option<(Contraption, Part)>,
}

impl Memory {
    pub(super) fn new(
        places: &Places,
        wiring: &Wiring,
        slots: AnswerSlots,
        failure: Option<(Contraption, Part)>,
    ) -> Self {
        let served = wiring.served.iter().map(|&index| name(places, index)).collect();
        Self { served, only_side: wiring.only_side, twists: wiring.twists.clone(), slots, failure }
    }

    /// The wiring of last time, unless a place that it served has gone.
    pub(super) fn wiring(&self, places: &Places) -> Option<Wiring> {
        let find = |wanted: &PlaceName| {
            (0..places.all.len()).find(|&index| name(places, index) == *wanted)
        };
        let served = self.served.iter().map(find).collect::<Option<_>>()?;
        Some(Wiring { served, only_side: self.only_side, twists: self.twists.clone() })
    }
}

fn name(places: &Places, index: usize) -> PlaceName {
    let file = &places.all[index].file;
    (file.clone(), places.all[..index].iter().filter(|place| place.file == *file).count())
}
