//! A Jupyter notebook as Python, so that it can be checked like any script.

use serde_json::Value;

/// The module that runs what [`as_python`] writes, and prints each cell's value as Jupyter shows it.
pub const RUNNER: &str = include_str!("runner.py");

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotebookError {
    #[error("this is no Jupyter notebook: {0}")]
    Unreadable(String),
    #[error("this notebook is in {0}, and we can run only those in Python")]
    OtherLanguage(String),
}

/// The code cells in order, each under a line `# %% cell N`. Magics and shell commands are left out.
pub fn as_python(json: &str) -> Result<String, NotebookError> {
    let notebook: Value =
        serde_json::from_str(json).map_err(|error| NotebookError::Unreadable(error.to_string()))?;
    let cells =
        notebook["cells"].as_array().ok_or(NotebookError::Unreadable("it has no cells".into()))?;
    let language = notebook["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
    if !language.to_lowercase().starts_with("python") {
        return Err(NotebookError::OtherLanguage(language.into()));
    }
    let mut lines = Vec::new();
    for (number, cell) in (1..).zip(cells.iter().filter(|cell| cell["cell_type"] == "code")) {
        // The source is one string, or a list of lines with their ends.
        let pieces =
            cell["source"].as_array().map_or(std::slice::from_ref(&cell["source"]), Vec::as_slice);
        let source: String = pieces.iter().filter_map(Value::as_str).collect();
        lines.push(format!("# %% cell {number}"));
        if is_python(&source) {
            lines.extend(source.lines().map(without_magic));
        }
    }
    Ok(lines.join("\n") + "\n")
}

/// A magic such as `%%bash` or `%%writefile` makes the whole cell something else.
fn is_python(cell: &str) -> bool {
    let Some(magic) = cell.trim_start().strip_prefix("%%") else { return true };
    ["time", "capture", "prun"].iter().any(|name| magic.starts_with(name))
}

/// `%time` runs the rest of its line, so that stays.
fn without_magic(line: &str) -> String {
    let code = line.trim_start();
    let indent = &line[..line.len() - code.len()];
    let name = code.trim_start_matches(['%', '!']);
    match code.strip_prefix("%time ") {
        Some(timed) => format!("{indent}{timed}"),
        None if name != code && name.starts_with(char::is_alphabetic) => format!("{indent}pass"),
        None => line.into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_python_of_the_code_cells_is_kept() {
        let code = |source: Value| json!({"cell_type": "code", "source": source});
        let notebook = json!({"cells": [
            code(json!(["%matplotlib inline\n", "if a:\n", "  !ls\n", "b = (7\n", "  % 2)"])),
            {"cell_type": "markdown", "source": "Day 16"},
            code(json!("%%bash\nrm input.txt")),
            code(json!("%%time\n%time part1()")),
        ]});
        let expected = "# %% cell 1\npass\nif a:\n  pass\nb = (7\n  % 2)\n# %% cell 2\n# %% cell 3\npass\npart1()\n";
        assert_eq!(as_python(&notebook.to_string()).unwrap(), expected);
    }

    #[test]
    fn other_files_are_refused() {
        let rust = json!({"cells": [], "metadata": {"kernelspec": {"language": "rust"}}});
        assert_eq!(as_python(&rust.to_string()), Err(NotebookError::OtherLanguage("rust".into())));
        assert!(as_python("{").is_err() && as_python("{}").is_err());
    }
}
