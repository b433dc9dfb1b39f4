//! What a solution and its interactor say to each other, and whose time passes meanwhile.
//!
//! A silence is charged to the side that ends it: by speaking, by making room in a full pipe, or
//! by exiting. So neither pays for the other's thinking.

use super::system;
use super::tail::Tail;
use crate::text;
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// A pipe that has had no room for this long is not being read.
const STUCK: Duration = Duration::from_millis(20);

/// An interactor that is waiting reads sooner than a sleep could end, so this long is spent awake.
const GLANCE: Duration = Duration::from_micros(200);

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Solution,
    Interactor,
}

pub struct Conversation {
    /// The start of the silence that nobody has ended yet.
    pub silent_since: Instant,
    pub last_speaker: Option<Side>,
    pub speakers: [Speaker; 2],
    /// Flat, since a list of many short turns would make the warden large.
    words: Tail<(Side, u8)>,
}

#[derive(Clone, Copy, Default)]
pub struct Speaker {
    pub charged: Duration,
    pub said_bytes: u64,
    /// Since when its latest words have been waiting for room.
    undelivered_since: Option<Instant>,
    /// How many of its last bytes were never read.
    unread_bytes: usize,
    has_ended: bool,
}

impl Conversation {
    pub fn begin() -> Self {
        let (silent_since, speakers) = (Instant::now(), Default::default());
        Self { silent_since, last_speaker: None, speakers, words: Tail::new() }
    }

    /// Passes on what `side` says until it is silent for good. Once nobody listens its words are
    /// dropped, so that it never meets a broken pipe.
    ///
    /// The solution's last line waits until all before it is read. So it gets into the interactor's
    /// buffer only if it is asked for, and a line too many is seen to be left over.
    pub fn relay(shared: &Mutex<Self>, side: Side, mut from: PipeReader, mut to: PipeWriter) {
        let left_unread = |pipe: &PipeWriter| match side {
            Side::Solution => Self::wait_until_read(shared, pipe),
            Side::Interactor => 0,
        };
        let (mut buffer, mut dropped) = ([0; 1 << 16], 0);
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            let words = &buffer[..count];
            shared.lock().unwrap().hear(side, words);
            let last_break = words.trim_ascii_end().iter().rposition(|&byte| byte == b'\n');
            let (earlier, last) = words.split_at(last_break.map_or(0, |at| at + 1));
            dropped += to.write_all(earlier).map_or(earlier.len(), |()| 0);
            left_unread(&to);
            dropped += to.write_all(last).map_or(last.len(), |()| 0);
            shared.lock().unwrap().delivered(side);
        }
        let unread_bytes = dropped + left_unread(&to);
        shared.lock().unwrap().speakers[side as usize].unread_bytes = unread_bytes;
    }

    /// Returns how many bytes are left in the pipe, should the interactor end first.
    fn wait_until_read(shared: &Mutex<Self>, pipe: &PipeWriter) -> usize {
        let start = Instant::now();
        loop {
            let is_final = shared.lock().unwrap().speakers[Side::Interactor as usize].has_ended;
            match system::unread_bytes(pipe) {
                count if count == 0 || is_final => return count,
                _ if start.elapsed() < GLANCE => thread::yield_now(),
                _ => thread::sleep(GLANCE),
            }
        }
    }

    fn hear(&mut self, side: Side, words: &[u8]) {
        self.end_silence(side);
        self.last_speaker = Some(side);
        self.words.extend(&Vec::from_iter(words.iter().map(|&byte| (side, byte))));
        let speaker = &mut self.speakers[side as usize];
        speaker.said_bytes += words.len() as u64;
        speaker.undelivered_since = Some(self.silent_since);
    }

    fn delivered(&mut self, side: Side) {
        self.end_silence(if side == Side::Solution { Side::Interactor } else { Side::Solution });
        self.speakers[side as usize].undelivered_since = None;
    }

    pub fn note_exit(&mut self, side: Side) {
        self.end_silence(side);
        self.speakers[side as usize].has_ended = true;
    }

    fn end_silence(&mut self, side: Side) {
        let now = Instant::now();
        self.speakers[side as usize].charged += now - self.silent_since;
        self.silent_since = now;
    }

    pub fn is_stuck_writing(&self, side: Side) -> bool {
        self.speakers[side as usize].undelivered_since.is_some_and(|since| since.elapsed() > STUCK)
    }

    /// Whether more than blanks was left over of what `side` said.
    pub fn has_unread_words(&mut self, side: Side) -> bool {
        let said = self.words.kept().iter().filter(|(speaker, _)| *speaker == side);
        let mut unread = said.rev().take(self.speakers[side as usize].unread_bytes);
        unread.any(|(_, byte)| !byte.is_ascii_whitespace())
    }

    /// The last lines, each after its speaker's name.
    pub fn transcript(&mut self) -> Vec<u8> {
        let mut script = Vec::from(self.words.notice());
        for turn in self.words.kept().chunk_by(|a, b| a.0 == b.0) {
            let speaker = if turn[0].0 == Side::Solution { "solution:   " } else { "interactor: " };
            let words = text::with_line_feeds(turn.iter().map(|&(_, byte)| byte).collect());
            for line in words.split_inclusive(|&byte| byte == b'\n') {
                let ending = if line.ends_with(b"\n") { "" } else { " (no line end)\n" };
                script.extend([speaker.as_bytes(), line, ending.as_bytes()].concat());
            }
        }
        script
    }
}
