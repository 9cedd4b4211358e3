//! Completion for the default command.

use crate::save::shell;
use crate::stdout;

#[test]
fn bash_offers_commands_and_the_options_of_solve() {
    let folder = tempfile::tempdir().unwrap();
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
    assert_eq!(offered("so"), "solve\n");
    assert_eq!(offered("--pa"), "--part\n");
    assert_eq!(offered("a.txt --j"), "--json\n");
    assert_eq!(offered("show --style \"\""), "beams,arrows,energized\n");
}
