//! What `docs/trick.md` teaches gives the engine's answers, in both languages.

// Its `main` is not needed here.
#[allow(dead_code)]
#[path = "../examples/trick.rs"]
mod example;

use lavabeam::grid::Size;

/// Each with its part 2. Some have a great loop, some many small ones, and some none.
fn grids() -> impl Iterator<Item = (String, usize)> {
    (0..120).map(|seed| {
        let size = Size::new(1 + seed % 13, 1 + seed % 17);
        let grid = lavabeam::generate(size, [0.1, 0.3, 0.6, 1.0][seed % 4], seed as u64).unwrap();
        (grid.to_string(), lavabeam::answers(&grid).part2)
    })
}

#[test]
fn the_example_agrees_with_the_engine() {
    for (text, part2) in grids() {
        let grid = text.parse().unwrap();
        assert_eq!((example::trick(&grid), example::brute_force(&grid)), (part2, part2), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn the_python_of_the_page_agrees_with_the_engine() {
    let (_, rest) = include_str!("../../../docs/trick.md").split_once("```python\n").unwrap();
    let (code, _) = rest.split_once("```").unwrap();
    let each = "import sys\nfor text in sys.argv[1:]: print(part2(text.split()))";
    let (texts, answers): (Vec<String>, String) =
        grids().map(|(text, part2)| (text, format!("{part2}\n"))).unzip();
    let mut python = std::process::Command::new("python3");
    let output = python.args(["-c", &format!("{code}{each}")]).args(texts).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(String::from_utf8_lossy(&output.stdout), answers, "{errors}");
}
