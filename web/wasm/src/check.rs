//! The search of `check`, with the page as the host that runs the solver.

use std::time::Duration;

use lavabeam_diagnose::blocks::{Block, Tone};
use lavabeam_diagnose::check::{
    self as search, File, Host, Job, Memory, Plan, Report, Run, Trouble, Verdict,
};
use lavabeam_diagnose::course::{self, Topic};
use lavabeam_diagnose::{Part, notebook};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::problem::{Result, for_page};

const LACKING: &str = "which the page doesn't have";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ run(job: Job): Promise<Ran | undefined>; tellNews(news: Block): void; tellLead(lead: Block[]): void }"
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

#[derive(Deserialize, Tsify)]
pub struct Ran {
    run: Run,
    /// What the solver stopped for want of, if a browser is to blame.
    #[tsify(optional)]
    needs: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    blocks: Vec<Block>,
    /// There is no verdict because of something that the page lacks.
    needs_command: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    failing: Option<String>,
    /// There is none without a verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    memory: Option<Remembered>,
}

/// What the page keeps for the next check, without looking into it.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Remembered(#[tsify(type = "object")] Memory);

struct Page {
    solver: Solver,
    /// The time that went on starting workers. No budget allows for it, so the clock leaves it out.
    waited: Duration,
}

impl Host for Page {
    async fn run(&mut self, job: Job) -> Option<Run> {
        let began = self.now();
        let ran = self.solver.run(job.into_ts().ok()?).await;
        let Ran { run, needs } = Ts::new_unchecked(ran).to_rust().ok()?;
        self.waited += self.now().saturating_sub(began + run.elapsed);
        // The check holds no refused run against the solver.
        let refusal = needs.map(|needs| format!("it needs {needs}, {LACKING}"));
        Some(Run { refusal, ..run })
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0).saturating_sub(self.waited)
    }

    fn tell_news(&mut self, news: Block) {
        if let Ok(news) = news.into_ts() {
            self.solver.tell_news(news);
        }
    }

    fn tell_lead(&mut self, lead: Vec<Block>) {
        if let Ok(lead) = for_page(lead) {
            self.solver.tell_lead(lead);
        }
    }
}

#[wasm_bindgen]
pub async fn check(
    plan: Ts<Plan>,
    memory: Option<Ts<Remembered>>,
    solver: Solver,
) -> Result<Ts<Checked>> {
    let memory =
        memory.map(|memory| memory.to_rust()).transpose()?.map(|Remembered(memory)| memory);
    let mut page = Page { solver, waited: Duration::ZERO };
    let report = search::check(&mut page, &plan.to_rust()?, memory.as_ref()).await;
    let checked = Checked {
        blocks: blocks(&report),
        needs_command: matches!(report.verdict, Verdict::None { trouble: Trouble::Blocked(_), .. }),
        failing: report.counterexample().map(|shown| shown.seen.puzzle.contraption.to_string()),
        memory: report.memory().map(Remembered),
    };
    Ok(checked.into_ts()?)
}

/// The report, with the advice that holds on the page.
fn blocks(report: &Report) -> Vec<Block> {
    let mut blocks = report.blocks();
    for block in &mut blocks {
        // A right solver may lack something after it has printed. The command's title is about writing.
        if let Block::Output { title, lines } = block
            && lines.first().is_some_and(|line| line.ends_with(LACKING))
        {
            "After printing that, it stopped".clone_into(title);
        }
    }
    let Verdict::None { trouble, .. } = &report.verdict else { return blocks };
    let advice = match trouble {
        Trouble::PrintsOnly(part) => format!("Choose “Part {part}” under the code."),
        Trouble::Asks(_) => "Write the answer into your code while you test.".into(),
        Trouble::Blocked(refusal) => {
            // The command's verdict and hint are about writing files and using the network.
            blocks.splice(..2, [Block::Verdict(Tone::Neutral, format!("No verdict: {refusal}."))]);
            progress(report)
        }
        _ => return blocks,
    };
    blocks.insert(1, Block::Text(advice));
    blocks
}

fn progress(report: &Report) -> String {
    let has_part2 = report.parts.contains(&Part::Two);
    let topics =
        Topic::ALL.into_iter().filter(|&topic| has_part2 || topic != Topic::Entries).count();
    match report.passed.len() {
        0 => "It has passed none of the course yet.".into(),
        passed => {
            format!("It has passed {passed} of the course's {topics} topics, on their small grids.")
        }
    }
}

#[wasm_bindgen(js_name = notebookAsPython)]
pub fn notebook_as_python(json: &str) -> Result<String> {
    Ok(notebook::as_python(json)?)
}

#[wasm_bindgen]
pub fn course() -> Result<Vec<Ts<File>>> {
    for_page(course::files().into_iter().map(|(name, text)| File { name, text }))
}
