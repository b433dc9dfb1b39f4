//! Watches a dialogue, so that a failure is laid at the right door.

use super::conversation::{Conversation, Side, Speaker};
use super::running::Running;
use super::{Dialogue, Ending, Launch, OUTPUT_LIMIT_MB};
use crate::{At, Result};
use std::io::{self, PipeReader, PipeWriter};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How long an interactor has, after the solution fails, to show that it had already objected.
const GRACE: Duration = Duration::from_millis(200);
/// How long a silence must stay the solution's, since words or an exit may be on their way to us.
const SETTLING: Duration = Duration::from_millis(150);

pub struct Referee {
    solution: Party,
    interactor: Party,
    conversation: Arc<Mutex<Conversation>>,
    relays: [JoinHandle<()>; 2],
    flooded: bool,
    /// Since when the solution has seemed to be late, in the present silence.
    suspected_since: Option<Instant>,
    /// Whether the interactor's time ran out in a silence that may have been either side's.
    blame_is_open: bool,
}

struct Party {
    side: Side,
    program: Running,
    /// Held until its partner has ended well, so that it meets the end of its input only then.
    input: Option<PipeWriter>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Running,
    Succeeded,
    Failed(Instant),
}

impl Party {
    /// Also returns the pipes from which to hear it and into which to tell it.
    fn start(
        side: Side,
        launch: &Launch,
        home: &Path,
    ) -> io::Result<(Self, PipeReader, PipeWriter)> {
        let ((stdin, told), (heard, stdout)) = (io::pipe()?, io::pipe()?);
        let program = Running::start(launch, home, stdin.into(), stdout.into())?;
        let party = Self { side, program, input: Some(told.try_clone()?), state: State::Running };
        Ok((party, heard, told))
    }

    /// Takes note of its end, or holds it to the limits that need no word on whose turn it is.
    fn look(&mut self, conversation: &Mutex<Conversation>) {
        if self.state != State::Running {
            return;
        }
        let ended_at = self.program.ended_at();
        let mut talk = conversation.lock().unwrap();
        if ended_at.is_some() {
            talk.note_exit(self.side);
        }
        let Speaker { charged, said_bytes, .. } = talk.speakers[self.side as usize];
        drop(talk);
        self.program.seen.time = charged;
        match ended_at {
            Some(_) if self.program.outcome().is_some_and(|outcome| outcome.succeeded()) => {
                self.state = State::Succeeded;
            }
            Some(instant) => self.state = State::Failed(instant),
            None if said_bytes > OUTPUT_LIMIT_MB << 20 => self.program.stop(Ending::OutOfOutput),
            None if self.is_late(Duration::ZERO) => self.program.stop(Ending::OutOfTime),
            None => self.program.enforce_space(),
        }
    }

    /// Whether it would be over its time if `silence` were charged to it.
    fn is_late(&self, silence: Duration) -> bool {
        self.state == State::Running && self.program.seen.time + silence > self.program.limits.time
    }

    fn follow(&mut self, partner: State, grace: Duration) {
        match partner {
            State::Succeeded => self.input = None,
            State::Failed(at) if at.elapsed() >= grace => self.program.stop(Ending::Cancelled),
            _ => {}
        }
    }
}

impl Referee {
    pub fn start(solution: &Launch, interactor: &Launch, home: &Path) -> Result<Self> {
        let start = |side, launch: &Launch| Party::start(side, launch, home).at(&launch.binary);
        let (interactor, replies, to_interactor) = start(Side::Interactor, interactor)?;
        let (solution, queries, to_solution) = start(Side::Solution, solution)?;
        let conversation = Arc::new(Mutex::new(Conversation::begin()));
        let relay = |side, from, to| {
            let conversation = conversation.clone();
            thread::spawn(move || Conversation::relay(&conversation, side, from, to))
        };
        let relays = [
            relay(Side::Solution, queries, to_interactor),
            relay(Side::Interactor, replies, to_solution),
        ];
        Ok(Self {
            solution,
            interactor,
            conversation,
            relays,
            flooded: false,
            suspected_since: None,
            blame_is_open: false,
        })
    }

    pub fn look(&mut self) {
        if self.solution.program.is_undisturbed() {
            self.flooded = self.conversation.lock().unwrap().is_stuck_writing(Side::Solution);
        }
        self.solution.look(&self.conversation);
        self.interactor.look(&self.conversation);
        self.solution.follow(self.interactor.state, Duration::ZERO);
        self.interactor.follow(self.solution.state, GRACE);
        self.time_the_silence();
    }

    /// A silence that goes on is the solution's if the interactor waits for it or has ended.
    fn time_the_silence(&mut self) {
        let Conversation { silent_since, last_speaker, .. } = *self.conversation.lock().unwrap();
        let (silence, interactor_spoke_last) =
            (silent_since.elapsed(), last_speaker == Some(Side::Interactor));
        let suspected_since = self.suspected_since.take().filter(|it| it.elapsed() <= silence);
        if !self.solution.is_late(silence) && !self.interactor.is_late(silence) {
            return;
        }
        let interactor_waits = match (self.solution.state, self.interactor.state) {
            (State::Running, State::Running) => self.interactor.program.process.waits_on_pipe(),
            (solution, _) => Some(solution == State::Running),
        };
        if interactor_waits.unwrap_or(interactor_spoke_last) && self.solution.is_late(silence) {
            let since = self.suspected_since.insert(suspected_since.unwrap_or_else(Instant::now));
            if since.elapsed() > SETTLING {
                self.solution.program.stop(Ending::OutOfTime);
            }
        } else if self.interactor.is_late(silence) {
            self.blame_is_open |= interactor_waits.is_none();
            self.interactor.program.stop(Ending::OutOfTime);
        }
    }

    pub fn is_over(&self) -> bool {
        self.solution.state != State::Running && self.interactor.state != State::Running
    }

    pub fn is_drained(&self) -> bool {
        self.relays.iter().all(JoinHandle::is_finished)
            && self.solution.program.is_drained()
            && self.interactor.program.is_drained()
    }

    pub fn into_dialogue(self) -> Dialogue {
        let [mut solution, mut interactor] = [&self.solution, &self.interactor]
            .map(|party| party.program.outcome().expect("both have ended"));
        let interactor_idled = interactor.usage.cpu_time < interactor.usage.time / 10;
        if self.blame_is_open && interactor_idled {
            (solution.ending, interactor.ending) = (Ending::OutOfTime, Ending::Cancelled);
            solution.usage.time = solution.usage.time.max(interactor.usage.time);
        }
        let mut talk = self.conversation.lock().unwrap();
        let (transcript, has_unread_words) =
            (talk.transcript(), talk.has_unread_words(Side::Solution));
        Dialogue { solution, interactor, transcript, flooded: self.flooded, has_unread_words }
    }
}
