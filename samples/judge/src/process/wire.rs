//! How jobs and outcomes travel between a runner and its warden: as numbers and byte strings.

use super::{Ending, Job, Launch, Limits, Outcome};
use std::ffi::OsString;
use std::io::{Read, Result};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::time::Duration;

/// The endings that carry no number.
const PLAIN: [Ending; 4] =
    [Ending::OutOfTime, Ending::OutOfMemory, Ending::OutOfOutput, Ending::Cancelled];

#[derive(Default)]
pub struct Encoder(pub Vec<u8>);

impl Encoder {
    fn number(&mut self, number: u64) -> &mut Self {
        self.0.extend(number.to_le_bytes());
        self
    }

    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.number(bytes.len() as u64).0.extend(bytes);
        self
    }

    fn time(&mut self, time: Duration) -> &mut Self {
        self.number(time.as_micros() as u64)
    }

    fn launch(&mut self, Launch { binary, args, limits }: &Launch) -> &mut Self {
        self.bytes(binary.as_os_str().as_bytes()).number(args.len() as u64);
        args.iter().for_each(|arg| _ = self.bytes(arg.as_bytes()));
        self.time(limits.time).number(limits.memory_bytes)
    }

    pub fn job(&mut self, job: &Job) -> &mut Self {
        match job {
            Job::Single { launch, stdin, stdout } => {
                self.number(1).launch(launch).bytes(stdin.as_bytes()).bytes(stdout.as_bytes())
            }
            Job::Dialogue { solution, interactor } => {
                self.number(2).launch(solution).launch(interactor)
            }
        }
    }

    pub fn reply(&mut self, reply: &crate::Result<Vec<Outcome>>) -> &mut Self {
        let outcomes = match reply {
            Ok(outcomes) => outcomes,
            Err(error) => return self.number(0).bytes(error.to_string().as_bytes()),
        };
        self.number(outcomes.len() as u64);
        for Outcome { ending, time, cpu_time, peak_bytes, stderr } in outcomes {
            match *ending {
                Ending::Exit(code) => self.number(0).number(code as u64),
                Ending::Signal(signal) => self.number(1).number(signal as u64),
                plain => {
                    self.number(2).number(PLAIN.iter().take_while(|e| **e != plain).count() as u64)
                }
            };
            self.time(*time).time(*cpu_time).number(*peak_bytes).bytes(stderr);
        }
        self
    }
}

pub struct Decoder<R>(pub R);

impl<R: Read> Decoder<R> {
    fn number(&mut self) -> Result<u64> {
        let mut bytes = [0; 8];
        self.0.read_exact(&mut bytes).map(|()| u64::from_le_bytes(bytes))
    }

    fn bytes(&mut self) -> Result<Vec<u8>> {
        let mut bytes = vec![0; self.number()? as usize];
        self.0.read_exact(&mut bytes).map(|()| bytes)
    }

    fn text(&mut self) -> Result<OsString> {
        self.bytes().map(OsString::from_vec)
    }

    fn time(&mut self) -> Result<Duration> {
        self.number().map(Duration::from_micros)
    }

    fn launch(&mut self) -> Result<Launch> {
        Ok(Launch {
            binary: self.text()?.into(),
            args: (0..self.number()?).map(|_| self.text()).collect::<Result<_>>()?,
            limits: Limits { time: self.time()?, memory_bytes: self.number()? },
        })
    }

    pub fn job(&mut self) -> Result<Job> {
        Ok(match self.number()? {
            1 => Job::Single { launch: self.launch()?, stdin: self.text()?, stdout: self.text()? },
            _ => Job::Dialogue { solution: self.launch()?, interactor: self.launch()? },
        })
    }

    fn outcome(&mut self) -> Result<Outcome> {
        Ok(Outcome {
            ending: match (self.number()?, self.number()?) {
                (0, code) => Ending::Exit(code as i32),
                (1, signal) => Ending::Signal(signal as i32),
                (_, index) => PLAIN[index as usize],
            },
            time: self.time()?,
            cpu_time: self.time()?,
            peak_bytes: self.number()?,
            stderr: self.bytes()?,
        })
    }

    pub fn reply(&mut self) -> Result<crate::Result<Vec<Outcome>>> {
        Ok(match self.number()? {
            0 => Err(self.text()?.to_string_lossy().into_owned().into()),
            count => Ok((0..count).map(|_| self.outcome()).collect::<Result<_>>()?),
        })
    }
}
