//! Completion for the default command.

use std::fs;

use crate::save::shell;
use crate::{lavabeam, stdout};

#[test]
fn bash_offers_commands_files_and_the_options_of_solve() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("some grid.txt"), ".").unwrap();
    let offered = |words: &str| {
        let script = format!(
            r#"source ./.script; COMP_WORDS=(lavabeam {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            completer=$(complete -p lavabeam | grep -o "_lavabeam[a-z_]*")
            $completer lavabeam "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            IFS=,; echo "${{COMPREPLY[*]}}""#
        );
        let run = format!("lavabeam completions bash > .script; bash -c '{script}'");
        stdout(&shell(&run, folder.path()).success())
    };
    assert_eq!(offered("so"), "solve,some grid.txt\n");
    assert!(offered("a.txt so").contains("some grid.txt"));
    assert_eq!(offered("--pa"), "--part\n");
    assert_eq!(offered("a.txt --j"), "--json\n");
    assert_eq!(offered("show --style \"\""), "beams,arrows,energized\n");
    assert!(offered("--json \"\"").contains("some grid.txt"));
}

/// These scripts are edited after they are generated, which a new generator could quietly undo.
#[test]
fn the_edits_to_other_scripts_take_hold() {
    for (shell, edit) in [
        ("zsh", "{_lavabeam_commands; _files}"),
        ("zsh", "(^(entries|"),
        ("fish", "-n \"not __fish_lavabeam_using_subcommand entries "),
        ("fish", "-n \"__fish_lavabeam_needs_command\" -l part"),
    ] {
        assert!(stdout(&lavabeam(&format!("completions {shell}"), "")).contains(edit), "{edit}");
    }
}
