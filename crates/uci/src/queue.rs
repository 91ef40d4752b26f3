//! Requests from standard input, read on a thread of their own so that a search can hear `stop`.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use anyhow::Result;
use merels_rules::Rules;

use crate::lines::read_line;
use crate::request::Request;

/// A writer that is further ahead than this waits.
const READ_AHEAD: usize = 64;

pub enum Input {
    Line(Result<Request>),
    End,
}

pub struct RequestQueue {
    waiting: VecDeque<Input>,
    /// `None` is a [`Waker`].
    receiver: Receiver<Option<Input>>,
    sender: SyncSender<Option<Input>>,
}

/// Makes [`RequestQueue::peek`] return.
pub struct Waker(SyncSender<Option<Input>>);

impl Waker {
    pub fn wake(&self) {
        // With a full channel, nobody is asleep.
        let _ = self.0.try_send(None);
    }
}

impl RequestQueue {
    pub fn from_stdin() -> RequestQueue {
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD);
        let queue = RequestQueue {
            waiting: VecDeque::new(),
            receiver,
            sender: sender.clone(),
        };
        thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            // Each `position` is read under the rules that the lines before it have set.
            let mut rules = Rules::STANDARD;
            let next = || match read_line(&mut stdin) {
                Ok(line) => Some(Request::parse(&line?, &mut rules)),
                Err(error) if error.kind() == ErrorKind::InvalidData => Some(Err(error.into())),
                Err(_) => None,
            };
            let lines = std::iter::from_fn(next).filter_map(Result::transpose);
            let mut inputs = lines.map(Input::Line).chain([Input::End]);
            inputs.try_for_each(|input| sender.send(Some(input)).ok())
        });
        queue
    }

    pub fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

    /// Waits for the input that has `index` others before it. `None` if it is not there yet.
    pub fn peek(&mut self, index: usize) -> Option<&Input> {
        if index >= self.waiting.len() {
            self.waiting.extend(self.receiver.recv().ok().flatten());
        }
        self.waiting.get(index)
    }

    pub fn take(&mut self, index: usize) -> Input {
        while self.peek(index).is_none() {}
        self.waiting.remove(index).unwrap_or(Input::End)
    }
}
