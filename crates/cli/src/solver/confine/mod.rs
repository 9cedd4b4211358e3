//! Has the system keep a solver from writing outside its own folders, and from reaching the web.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

pub use system::Sandbox;

/// The line that tells of a write or a connection that was refused, if that was the run's last error.
pub fn refusal_in<'a>(stdout: &'a str, stderr: &'a str) -> Option<&'a str> {
    const REFUSALS: [&str; 17] = [
        "permission denied",
        "permissiondenied",
        "operation not permitted",
        "accessdenied",
        "eacces",
        "readonly database",
        "unable to open database",
        "connection refused",
        "econnrefused",
        "actively refused",
        "connectexception",
        "proxyerror",
        "127.0.0.1 port 9",
        // Package managers are told that they are offline, and say so when that stops them.
        "--offline",
        "enotcached",
        "network was disabled",
        "network connectivity is disabled",
    ];
    let output = if stderr.trim().is_empty() { stdout.trim_end().lines().last()? } else { stderr };
    let is_refusal =
        |line: &str| REFUSALS.iter().any(|refusal| line.to_lowercase().contains(refusal));
    let starts_error = |line: &str| {
        let name = line.split(':').next().unwrap_or_default();
        line.contains("panicked at")
            || line.starts_with("Exception in thread")
            || name.ends_with("Error") && !name.contains(' ')
    };
    let lines: Vec<&str> = output.lines().collect();
    let last = lines.iter().rposition(|line| is_refusal(line))?;
    // Python says so when one error has led to the next.
    let is_chained = lines[last..].iter().any(|line| line.contains("above exception"));
    (is_chained || !lines[last + 1..].iter().any(|line| starts_error(line))).then_some(lines[last])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_counts_only_as_the_last_error() {
        let denied = "PermissionError: [Errno 13] Permission denied: 'log'";
        let then = |rest: &str| format!("{denied}\n{rest}");
        for stderr in [
            denied.into(),
            then("make: *** Error 1"),
            then("During handling of the above exception\nValueError: no log"),
        ] {
            assert_eq!(refusal_in("", &stderr), Some(denied));
        }
        assert_eq!(refusal_in(&format!("46\n{denied}\n"), ""), Some(denied));
        assert_eq!(refusal_in("", &then("Traceback:\nIndexError: out of range")), None);
        assert_eq!(refusal_in(denied, "IndexError"), None);
        assert_eq!(refusal_in("offline mode", ""), None);
    }
}
