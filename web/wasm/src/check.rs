//! The search of `check`, with the page as the host that runs the solver.

use std::time::Duration;

use lavabeam_diagnose::blocks::Block as Words;
use lavabeam_diagnose::check::{self as search, Input, Trouble, Verdict};
use lavabeam_diagnose::course;
use o2o::o2o;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::blocks::{self, Block};
use crate::problem::Result;
use crate::wire;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ run(job: Job): Promise<Run | undefined>; tell(blocks: Block[]): void }"
    )]
    pub type Solver;

    #[wasm_bindgen(method)]
    async fn run(this: &Solver, job: Ts<Job>) -> JsValue;

    #[wasm_bindgen(method)]
    fn tell(this: &Solver, blocks: Vec<Ts<Block>>);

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
    files: Vec<TextFile>,
    own: Option<TextFile>,
    retry: Option<String>,
}

#[derive(Deserialize, Serialize, Tsify, o2o)]
#[map_owned(search::File)]
pub struct TextFile {
    name: String,
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    text: String,
    files: Vec<TextFile>,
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

#[derive(Deserialize, Tsify, o2o)]
#[owned_into(search::Ending)]
#[serde(tag = "kind", content = "how", rename_all = "camelCase")]
pub enum Ending {
    Succeeded,
    Failed(String),
    TimedOut,
}

#[derive(Serialize, Tsify)]
pub struct Checked {
    blocks: Vec<Block>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failing: Option<String>,
}

impl search::Host for Solver {
    async fn run(&mut self, job: search::Job) -> Option<search::Run> {
        let search::Job { text, files, limit, progress, .. } = job;
        let files = files.into_iter().map(TextFile::from).collect();
        let job = Job { text, files, limit_ms: limit.as_secs_f64() * 1000.0, progress };
        let answer = Solver::run(self, job.into_ts().ok()?).await;
        let Run { ending, elapsed_ms, stdout, stderr } =
            Ts::new_unchecked(answer).to_rust().ok()?;
        Some(search::Run {
            ending: ending.into(),
            elapsed: duration(elapsed_ms),
            stdout,
            stderr,
            refusal: None,
        })
    }

    fn now(&self) -> Duration {
        duration(milliseconds())
    }

    fn tell(&mut self, news: Vec<Words>) {
        if let Ok(blocks) = blocks::for_page(news) {
            Solver::tell(self, blocks);
        }
    }
}

#[wasm_bindgen]
pub async fn check(plan: Ts<Plan>, mut solver: Solver) -> Result<Ts<Checked>> {
    let Plan { seed, part, side, timeout_ms, files, own, retry } = plan.to_rust()?;
    let own = own.map(|TextFile { name, text }| {
        text.parse().map(|contraption| Input { name, text, contraption })
    });
    let plan = search::Plan {
        seed: seed.into(),
        part: part.map(Into::into),
        side,
        timeout: timeout_ms.map(duration),
        files: files.into_iter().map(Into::into).collect(),
        own: own.transpose()?,
        retry: retry.map(|grid| grid.parse()).transpose()?,
        ..Default::default()
    };
    let report = search::check(&mut solver, &plan).await;
    let mut blocks = report.blocks();
    if let Verdict::None { trouble: Trouble::PrintsOnly(part), .. } = report.verdict {
        blocks.insert(1, Words::Text(format!("Choose “Part {part}” under the code.")));
    }
    let failing = report.fault().map(|fault| fault.smallest.seen.puzzle.contraption.to_string());
    Ok(Checked { blocks: blocks.into_iter().map(Block::from).collect(), failing }.into_ts()?)
}

#[wasm_bindgen]
pub fn course() -> Result<Vec<Ts<TextFile>>> {
    course::files().into_iter().map(|(name, text)| Ok(TextFile { name, text }.into_ts()?)).collect()
}

fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or(Duration::MAX)
}
