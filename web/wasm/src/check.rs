//! The search of `check`, with the page as the host that runs the solver.

use std::time::Duration;

use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::check::{
    self as search, File, Host, Job, Memory, Plan, Run, Trouble, Verdict,
};
use lavabeam_diagnose::course;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::problem::{Result, for_page};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ run(job: Job): Promise<Run | undefined>; tellNews(news: Block): void; tellLead(lead: Block[]): void }"
    )]
    pub type Solver;

    #[wasm_bindgen(method)]
    async fn run(this: &Solver, job: Ts<Job>) -> JsValue;

    #[wasm_bindgen(method, js_name = tellNews)]
    fn tell_news(this: &Solver, news: Ts<Block>);

    #[wasm_bindgen(method, js_name = tellLead)]
    fn tell_lead(this: &Solver, lead: Vec<Ts<Block>>);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

#[derive(Serialize, Tsify)]
pub struct Checked {
    blocks: Vec<Block>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failing: Option<String>,
    /// There is none without a verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    memory: Option<Remembered>,
}

/// What the page keeps for the next check, without looking into it.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Remembered(#[tsify(type = "object")] Memory);

impl Host for Solver {
    async fn run(&mut self, job: Job) -> Option<Run> {
        let run = Solver::run(self, job.into_ts().ok()?).await;
        Ts::new_unchecked(run).to_rust().ok()
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    fn tell_news(&mut self, news: Block) {
        if let Ok(news) = news.into_ts() {
            Solver::tell_news(self, news);
        }
    }

    fn tell_lead(&mut self, lead: Vec<Block>) {
        if let Ok(lead) = for_page(lead) {
            Solver::tell_lead(self, lead);
        }
    }
}

#[wasm_bindgen]
pub async fn check(
    plan: Ts<Plan>,
    memory: Option<Ts<Remembered>>,
    mut solver: Solver,
) -> Result<Ts<Checked>> {
    let memory =
        memory.map(|memory| memory.to_rust()).transpose()?.map(|Remembered(memory)| memory);
    let report = search::check(&mut solver, &plan.to_rust()?, memory.as_ref()).await;
    let mut blocks = report.blocks();
    if let Verdict::None { trouble: Trouble::PrintsOnly(part), .. } = report.verdict {
        blocks.insert(1, Block::Text(format!("Choose “Part {part}” under the code.")));
    }
    let failing = report.counterexample().map(|shown| shown.seen.puzzle.contraption.to_string());
    Ok(Checked { blocks, failing, memory: report.memory().map(Remembered) }.into_ts()?)
}

#[wasm_bindgen]
pub fn course() -> Result<Vec<Ts<File>>> {
    for_page(course::files().into_iter().map(|(name, text)| File { name, text }))
}
