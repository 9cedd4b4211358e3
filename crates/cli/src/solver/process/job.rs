//! The warden on Windows, where the system does the work: nothing can leave a job, and a job can
//! end with the process that made it.

#![expect(clippy::unused_self, reason = "these are the methods that Unix needs")]

use std::io;
use std::path::Path;

pub struct Warden;

impl Warden {
    pub fn start(_scratch: &Path) -> io::Result<Self> {
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        job.assign_current_process()?;
        // The system closes it when we end, however that comes about.
        job.into_handle();
        Ok(Self)
    }

    pub fn beat(&self) {}

    pub fn follow(&self, _group: Option<u32>) {}

    pub fn end_strays(&self) {}

    pub fn dismiss(&self) {}
}

pub fn serve_if_called() {}
