//! Has the system keep a solver from writing outside its own folders, and from reaching the web.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

pub use system::Sandbox;

/// The last line of `output` that tells of a write or a connection that was refused.
pub fn refusal_in(output: &str) -> Option<&str> {
    const REFUSALS: [&str; 15] = [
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
        "offline",
        "network was disabled",
    ];
    output.lines().rfind(|line| {
        let line = line.to_lowercase();
        REFUSALS.iter().any(|refusal| line.contains(refusal))
    })
}
