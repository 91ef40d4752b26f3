//! What the solution says of a position.

use merels_rules::{Move, Position};
use merels_tablebase::Verdict;

use super::{ServiceError, ServiceResult, Services};

/// A value is `None` where its table is missing.
pub struct Probe {
    pub position: Position,
    pub value: Option<Verdict>,
    /// Best first.
    pub moves: Vec<(Move, Option<Verdict>)>,
}

impl Services {
    pub async fn probe(&self, position: &str) -> ServiceResult<Probe> {
        let tables = self.config.tables.clone().ok_or(ServiceError::NoTables)?;
        let position = (position.parse::<Position>())
            .map_err(|reason| ServiceError::InvalidPosition(reason.to_string()))?;
        let probed = self.probes.run(move || {
            Ok::<_, merels_tablebase::Error>(Probe {
                value: tables.probe(&position)?,
                moves: tables.probe_moves(&position)?,
                position,
            })
        });
        probed.await?.map_err(ServiceError::internal)
    }
}
