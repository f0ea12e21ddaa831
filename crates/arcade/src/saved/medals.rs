//! The medals that have been won on each stage, at each difficulty.
//!
//! They have a file of their own because release 0.1.0 would drop them from any
//! file that it saves.

use serde::{Deserialize, Serialize};

use super::file::Document;
use super::salvage;
use crate::catalogue::{Medals, TableName};

/// The medals of one stage at one difficulty.
#[derive(Debug, Serialize, Deserialize)]
struct Won {
    #[serde(flatten)]
    table: TableName,
    /// The stage, counted from 1.
    stage: u32,
    #[serde(default)]
    cleared: bool,
    #[serde(default)]
    under_par: bool,
    #[serde(default)]
    no_death: bool,
}

impl Won {
    /// Whether it is the entry for `stage` in `table`.
    fn is_for(&self, table: &TableName, stage: u32) -> bool {
        self.stage == stage && self.table == *table
    }

    /// Its own medals, together with the `others`.
    fn with(&self, others: Medals) -> Medals {
        let own = [self.cleared, self.under_par, self.no_death];
        std::array::from_fn(|medal| own[medal] || others[medal])
    }
}

/// Every medal that has been won.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct SavedMedals {
    medals: Vec<Won>,
}

impl Document for SavedMedals {
    const NAME: &'static str = "medals";
    const VERSION: u64 = 1;

    fn salvage(text: &str) -> Self {
        Self { medals: salvage::objects(text) }
    }
}

impl SavedMedals {
    /// The medals of `stage` in `table`.
    pub(crate) fn get(&self, table: &TableName, stage: u32) -> Medals {
        let own = self.medals.iter().filter(|won| won.is_for(table, stage));
        own.fold(Medals::default(), |medals, won| won.with(medals))
    }

    /// Adds the `new` medals to those of `stage` in `table`. A medal is never
    /// lost, so the three may come from different games.
    pub(crate) fn add(&mut self, table: &TableName, stage: u32, new: Medals) {
        let old = self.medals.extract_if(.., |won| won.is_for(table, stage));
        let [cleared, under_par, no_death] =
            old.fold(new, |medals, won| won.with(medals));
        let table = table.clone();
        self.medals.push(Won { table, stage, cleared, under_par, no_death });
    }
}
