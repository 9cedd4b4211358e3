//! Processes that would outlive us: on Linux those that leave their group, as under `setsid` or
//! `timeout`, and on Windows all of them if we are killed.

pub use system::Strays;

#[cfg(target_os = "linux")]
mod system {
    use std::fs;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    pub struct Strays {
        /// A shell may hand us children of its own, as for `> >(tee log)`.
        inherited: Vec<Pid>,
    }

    impl Strays {
        /// From now on, a descendant whose parent ends becomes our child.
        pub fn adopt() -> Self {
            // If this is refused, each run's group is still ended.
            let _ = set_child_subreaper(Some(getpid()));
            Self { inherited: children() }
        }

        /// A generation at a time, since the end of one hands us the next.
        pub fn end(&self) {
            let end = |&child: &Pid| {
                !self.inherited.contains(&child)
                    && kill_process(child, Signal::KILL).is_ok()
                    && waitpid(Some(child), WaitOptions::empty()).is_ok()
            };
            while children().into_iter().filter(end).count() > 0 {}
        }
    }

    fn children() -> Vec<Pid> {
        let is_ours = format!("\nPPid:\t{}\n", std::process::id());
        let child = |process: fs::DirEntry| {
            let id = process.file_name().to_str()?.parse().ok()?;
            let status = fs::read(process.path().join("status")).ok()?;
            Pid::from_raw(id).filter(|_| String::from_utf8_lossy(&status).contains(&is_ours))
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub struct Strays;

    impl Strays {
        pub fn adopt() -> Self {
            // If this is refused, each run's own job is still ended.
            #[cfg(windows)]
            let _ = join_a_job_that_ends_with_us();
            Self
        }

        /// Nothing can leave a job, and other systems don't tell us of what has left a group.
        #[expect(clippy::unused_self)]
        pub fn end(&self) {}
    }

    #[cfg(windows)]
    fn join_a_job_that_ends_with_us() -> Result<(), win32job::JobError> {
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        job.assign_current_process()?;
        // The system closes it when we end, however that comes about.
        job.into_handle();
        Ok(())
    }
}
