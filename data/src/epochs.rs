//! A restored database gives out numbers again that buttons in Discord still hold. So each restore
//! begins an epoch, and notes what came through it.

use rusqlite::params;

use crate::{ChallengeId, Epoch, Error, GameId, Revision, StudyId, Timestamp, TournamentId, Transaction};

/// Something that is known by a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A game, as far as this revision.
    Game(GameId, Revision),
    Challenge(ChallengeId),
    Study(StudyId),
    Tournament(TournamentId),
}

impl Transaction<'_> {
    pub fn epoch(&self) -> Result<Epoch, Error> {
        Ok(self.one("SELECT ifnull(max(epoch), 0) FROM restores", [], |row| row.get(0))?)
    }

    /// Whether what a number meant in an epoch has since been lost to a restore.
    pub fn is_lost(&self, subject: Subject, named_in: Epoch) -> Result<bool, Error> {
        let (last, id, revision) = match subject {
            Subject::Game(id, revision) => ("last_game", id.0, revision),
            Subject::Challenge(id) => ("last_challenge", id.0, Revision(0)),
            Subject::Study(id) => ("last_study", id.0, Revision(0)),
            Subject::Tournament(id) => ("last_tournament", id.0, Revision(0)),
        };
        let sql = format!(
            "SELECT ?2 > {last}
                 OR EXISTS (SELECT 1 FROM restored_games WHERE epoch = restores.epoch AND game = ?2 AND revision < ?3)
             FROM restores WHERE epoch > ?1 ORDER BY epoch LIMIT 1"
        );
        Ok(self.optional(&sql, params![named_in, id.cast_signed(), revision], |row| row.get(0))?
            == Some(true))
    }

    /// Epochs go by the clock, so that restoring one backup twice gives two.
    pub(crate) fn begin_epoch(&self, now: Timestamp) -> Result<(), Error> {
        let epoch = Epoch(now.0.cast_unsigned().max(self.epoch()?.0.saturating_add(1)));
        self.execute(
            "INSERT INTO restores (epoch, last_game, last_challenge, last_study, last_tournament)
             SELECT ?, ifnull(max(seq) FILTER (WHERE name = 'games'), 0),
                 ifnull(max(seq) FILTER (WHERE name = 'challenges'), 0),
                 ifnull(max(seq) FILTER (WHERE name = 'studies'), 0),
                 ifnull(max(seq) FILTER (WHERE name = 'tournaments'), 0)
             FROM sqlite_sequence",
            [epoch],
        )?;
        let sql = "INSERT INTO restored_games (epoch, game, revision) SELECT ?, id, revision FROM games WHERE ending IS NULL";
        self.execute(sql, [epoch])?;
        // Some may have been revoked since the backup.
        self.change("UPDATE studies SET share = NULL WHERE share IS NOT NULL", [])?;
        self.change("DELETE FROM links WHERE true", [])
    }
}
