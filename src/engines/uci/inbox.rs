//! Requests from standard input, read on a thread of their own so that a search can hear `stop`.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use anyhow::Result;

use super::request::Request;
use crate::engines::lines::read_line;

/// A writer that is further ahead than this waits.
const READ_AHEAD: usize = 64;

pub enum Input {
    Line(Result<Request>),
    End,
}

pub struct Inbox {
    waiting: VecDeque<Input>,
    /// `None` is a [`Bell`].
    receiver: Receiver<Option<Input>>,
    sender: SyncSender<Option<Input>>,
}

/// Makes [`Inbox::peek`] return.
pub struct Bell(SyncSender<Option<Input>>);

impl Bell {
    pub fn ring(&self) {
        // With a full channel, nobody is asleep.
        let _ = self.0.try_send(None);
    }
}

impl Inbox {
    pub fn from_stdin() -> Inbox {
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD);
        let inbox = Inbox {
            waiting: VecDeque::new(),
            receiver,
            sender: sender.clone(),
        };
        thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            let next = || match read_line(&mut stdin) {
                Ok(line) => Some(Request::parse(&line?)),
                Err(error) if error.kind() == ErrorKind::InvalidData => Some(Err(error.into())),
                Err(_) => None,
            };
            let lines = std::iter::from_fn(next).filter_map(Result::transpose);
            let mut inputs = lines.map(Input::Line).chain([Input::End]);
            inputs.try_for_each(|input| sender.send(Some(input)).ok())
        });
        inbox
    }

    pub fn bell(&self) -> Bell {
        Bell(self.sender.clone())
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
