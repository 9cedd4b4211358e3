//! The options of `lavabeam check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use lavabeam_diagnose::Part;

/// Test your solver, in any language, and find out why it fails
#[derive(clap::Args)]
#[command(after_help = r#"Run it where you run your solver. The solver needn't be finished.
It runs in a copy of your project, kept from your other files and from the web.
It gets our grids on standard input, and in place of the grid that it opens or
has in its source. If it takes a file name, put "{}" there. No shell is involved.
The exit status is 1 for a fault, and 2 for a missing part or no verdict.

Examples:
  lavabeam check -- python3 day16.py
  lavabeam check --watch -- python3 day16.py
  lavabeam check day16.ipynb
  lavabeam check --part 2 -- cargo run --release -- "{}"
  lavabeam check --save failing.txt -- node day16.js"#)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub struct Args {
    /// Check again each time you save
    #[arg(long)]
    pub watch: bool,
    /// Give only the topic, the grid and both numbers, so that you can find the slip yourself
    #[arg(long)]
    pub hint: bool,
    /// Test only this part
    #[arg(long, value_name = "1|2")]
    pub part: Option<Part>,
    /// The answer is the number after the last TEXT; give it twice for the two parts [default: found out]
    #[arg(long, value_name = "TEXT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub answer: Vec<String>,
    /// Standard input gets this line, and not the grid; may be repeated
    #[arg(long, value_name = "TEXT")]
    pub stdin: Vec<String>,
    /// The path that the solver opens [default: found out]
    #[arg(long, value_name = "PATH")]
    pub reads: Option<PathBuf>,
    /// The solver takes only N × N grids [default: found out]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=2000))]
    pub size: Option<u16>,
    /// Try this grid of your own too; may be repeated
    #[arg(long, value_name = "FILE")]
    pub input: Vec<PathBuf>,
    /// The time for a small grid; larger ones get more [default: adapts to the solver]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    /// Picks the random grids [default: new each time]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Write the failing grid to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let the solver write anywhere and use the network
    #[arg(long)]
    pub unconfined: bool,
    /// Print a line of JSON
    #[arg(long)]
    pub json: bool,
    /// The solver's command and its arguments, or a Jupyter notebook
    #[arg(value_name = "CMD", required = true, trailing_var_arg = true)]
    pub command: Vec<OsString>,
}

impl Args {
    /// An option of ours among the solver's words, where no `--` has marked them off.
    pub fn misplaced_option(&self) -> Option<String> {
        let ours = <Self as clap::Args>::augment_args(clap::Command::new("check"));
        let mut options =
            ours.get_arguments().filter_map(|option| Some(format!("--{}", option.get_long()?)));
        let is_marked_off = std::env::args_os().any(|word| word == "--");
        options.find(|option| {
            !is_marked_off && self.command.iter().any(|word| word == option.as_str())
        })
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    let seconds = seconds.ok_or("expected a number of seconds above 0")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
