//! The queue of commands. Whatever arrives during one commit goes into the next.

use std::sync::Arc;

use merels_online::Command;
use tokio::sync::{Mutex, mpsc, oneshot};

use super::limits::Holder;
use crate::domain::game::{GameError, GameId, OnlineGame};
use crate::services::{Caller, ServiceError, ServiceResult, Services};
use crate::store::StoreError;
use crate::store::games::{Actor, Request};

const MAX_WAITING: usize = 8192;
const MAX_BATCH: usize = 256;

type Answer = ServiceResult<Arc<OnlineGame>>;
type Job = (Request, oneshot::Sender<Answer>);

pub struct CommandQueue {
    sender: mpsc::Sender<Job>,
    receiver: Mutex<mpsc::Receiver<Job>>,
}

impl Default for CommandQueue {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel(MAX_WAITING);
        let receiver = receiver.into();
        Self { sender, receiver }
    }
}

impl CommandQueue {
    pub fn len(&self) -> usize {
        MAX_WAITING - self.sender.capacity()
    }
}

impl Services {
    /// Answers once the outcome is durable.
    pub async fn command(&self, caller: Caller, game: GameId, command: Command) -> Answer {
        let actor = Actor::Session(caller.session.ok_or(GameError::Nobody)?);
        self.count_game_request(caller)?;
        let from = Holder::CommandsFrom(caller.network);
        let _counted =
            (self.games.census.enter(from, MAX_WAITING / 2)).ok_or(ServiceError::Busy)?;
        self.enqueue(game, actor, command).await
    }

    pub(super) async fn enqueue(&self, game: GameId, actor: Actor, command: Command) -> Answer {
        let arrived = self.now();
        let request = Request {
            game,
            actor,
            command,
            arrived,
        };
        let (reply, answer) = oneshot::channel();
        let queued = self.games.commands.sender.try_send((request, reply));
        queued.map_err(|_| ServiceError::Busy)?;
        answer.await.map_err(ServiceError::internal)?
    }

    pub async fn carry_out_commands(self: Arc<Self>) {
        let mut queue = self.games.commands.receiver.lock().await;
        loop {
            let mut jobs = Vec::new();
            queue.recv_many(&mut jobs, MAX_BATCH).await;
            // As a task of its own, a panic fails its requests and not all later ones.
            let _ = tokio::spawn(self.clone().commit(jobs)).await;
        }
    }

    async fn commit(self: Arc<Self>, jobs: Vec<Job>) {
        let (requests, replies): (Vec<_>, Vec<_>) = jobs.into_iter().unzip();
        let mut applied = self.database.apply_commands(&requests, &self.clock).await;
        // A server that froze has lost its locks by now. Sent again, the moves would be later.
        if applied.as_ref().is_err_and(StoreError::is_contention) {
            applied = self.database.apply_commands(&requests, &self.clock).await;
        }
        let answers: Vec<Answer> = match applied {
            Ok(answers) => answers.into_iter().map(|answer| Ok(answer?)).collect(),
            Err(cause) => {
                let cause = Arc::new(cause);
                let failure = |_| Err(ServiceError::Store(cause.clone()));
                requests.iter().map(failure).collect()
            }
        };
        for (reply, answer) in replies.into_iter().zip(answers) {
            // Fails only if nobody waits for it.
            let _ = reply.send(answer);
        }
    }
}
