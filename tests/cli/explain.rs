use crate::{GRID, lavabeam, stdout};

fn explain(args: &str) -> String {
    stdout(&lavabeam(&format!("explain {args}"), GRID).success())
}

#[test]
fn a_matching_mistake_comes_with_a_cure_and_a_grid() {
    let told = explain("--part 1 --got 8");
    for expected in
        ["8 is too high", "not proof", "first-tile-skipped", "To mend it", "Try this grid"]
    {
        assert!(told.contains(expected), "{expected} in {told}");
    }
}

#[test]
fn the_answer_is_hidden_unless_asked_for() {
    let told = explain("--part 1 --got 999");
    assert!(told.contains("too high") && told.contains("lavabeam check") && !told.contains('7'));
    assert!(explain("--part 1 --got 999 --reveal").contains("The right answer is 7."));
    assert_eq!(explain("--part 1 --got 999 --json"), "{\"correct\":7,\"mistakes\":[]}\n");
}

#[test]
fn a_right_number_is_recognised_for_either_part() {
    assert_eq!(explain("--part 2 --got 8"), "8 is right for part 2.\n");
    assert!(explain("--part 2 --got 7").contains("It is the right answer to part 1."));
}
