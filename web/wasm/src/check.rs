//! The search of `check`, with the page as the host that runs the solver.

use std::time::Duration;

use lavabeam::workbench::Part;
use lavabeam::workbench::blocks::Block as Words;
use lavabeam::workbench::check::{self as search, Input, Report, Trouble, Verdict};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::blocks::{self, Block};
use crate::problem::Result;
use crate::wire;

const FIRST_LIMIT: Duration = Duration::from_secs(15);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ run(job: Job): Promise<Run | undefined> }")]
    pub type Solver;

    #[wasm_bindgen(method)]
    async fn run(this: &Solver, job: Ts<Job>) -> JsValue;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    seed: u32,
    part: Option<wire::Part>,
    side: Option<usize>,
    timeout_ms: Option<f64>,
    own: Option<OwnGrid>,
}

#[derive(Deserialize, Tsify)]
pub struct OwnGrid {
    name: String,
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    text: String,
    limit_ms: f64,
    progress: String,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    ending: Ending,
    elapsed_ms: f64,
    stdout: String,
    stderr: String,
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ending {
    Succeeded,
    Failed { how: String },
    TimedOut,
}

struct Host {
    solver: Solver,
    own: Option<Input>,
    /// In place of the search's limit for the first run, which allows for compiling.
    first_limit: Option<Duration>,
}

impl search::Host for Host {
    async fn run(&mut self, job: search::Job) -> Option<search::Run> {
        let search::Job { text, limit, progress, .. } = job;
        let limit = self.first_limit.take().unwrap_or(limit);
        let job = Job { text, limit_ms: limit.as_secs_f64() * 1000.0, progress };
        let answer = self.solver.run(job.into_ts().ok()?).await;
        let Run { ending, elapsed_ms, stdout, stderr } =
            Ts::new_unchecked(answer).to_rust().ok()?;
        let ending = match ending {
            Ending::Succeeded => search::Ending::Succeeded,
            Ending::Failed { how } => search::Ending::Failed(how),
            Ending::TimedOut => search::Ending::TimedOut,
        };
        Some(search::Run { ending, elapsed: duration(elapsed_ms), stdout, stderr })
    }

    fn now(&self) -> Duration {
        duration(milliseconds())
    }

    fn own_input(&self) -> Option<Input> {
        self.own.clone()
    }
}

#[wasm_bindgen]
pub async fn check(plan: Ts<Plan>, solver: Solver) -> Result<Vec<Ts<Block>>> {
    let Plan { seed, part, side, timeout_ms, own } = plan.to_rust()?;
    let own = own.map(|OwnGrid { name, text }| {
        text.parse().map(|contraption| Input { name, text, contraption })
    });
    let plan = search::Plan {
        seed: seed.into(),
        part: part.map(Part::from),
        side,
        timeout: timeout_ms.map(duration),
        ..Default::default()
    };
    let first_limit = plan.timeout.is_none().then_some(FIRST_LIMIT);
    let report =
        search::check(&mut Host { solver, own: own.transpose()?, first_limit }, &plan).await;
    blocks::for_page(blocks_of(&report))
}

/// The report's blocks, with what only the page can offer.
fn blocks_of(report: &Report) -> Vec<Words> {
    let mut blocks = report.blocks();
    if let Verdict::None { trouble, .. } = report.verdict {
        blocks.splice(1..1, hint(trouble).map(Words::Text));
    }
    // The report draws no grid that is too large for a terminal.
    let is_drawn = matches!(blocks.get(1), Some(Words::Figure { .. }));
    if let Some(failure) = report.failure().filter(|failure| !is_drawn && !failure.is_own) {
        let (contraption, start) = (failure.puzzle.contraption.clone(), lavabeam::Beam::PART1);
        let caption = "The explorer can download this grid.".into();
        blocks.insert(1, Words::Figure { contraption, start, caption });
    }
    blocks
}

fn hint(trouble: Trouble) -> Option<String> {
    match trouble {
        Trouble::PrintsOnly(part) => Some(format!("Choose “Part {part}” under the code.")),
        Trouble::IgnoresGrid => {
            Some("If your input is written into the code, read it from input.txt instead.".into())
        }
        _ => None,
    }
}

fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or(Duration::MAX)
}
