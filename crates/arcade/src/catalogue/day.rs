//! A day of the calendar.

use std::fmt::{self, Display, Formatter};

use laberinto_views::parse_date;
use serde::{Deserialize, Serialize};

/// A day that exists. Saved files write it as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Day {
    year: i32,
    month: i32,
    day: i32,
}

impl Day {
    /// The day of an ISO date, if there is such a day.
    pub(crate) fn parse(iso: &str) -> Option<Self> {
        let (year, month, day) = parse_date(iso)?;
        Some(Self { year: year as i32, month: month as i32, day: day as i32 })
    }

    /// How many days it comes after 1 March of the year 0. The next day always
    /// has the next number.
    pub(crate) const fn number(self) -> i32 {
        // In a year that begins in March, the leap day comes last.
        let year = self.year - (self.month <= 2) as i32;
        let month = (self.month + 9) % 12;
        let leap_days =
            year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        // From March on, every five months have 153 days.
        365 * year + leap_days + (153 * month + 2) / 5 + self.day - 1
    }

    /// Its place in the week, from 0 for Monday to 6 for Sunday.
    pub(crate) const fn weekday(self) -> usize {
        (self.number() + 2).rem_euclid(7) as usize
    }

    /// Its digits as one number, such as 20261225.
    pub(crate) const fn digits(self) -> u64 {
        (self.year * 10_000 + self.month * 100 + self.day) as u64
    }
}

impl Display for Day {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let Self { year, month, day } = self;
        write!(formatter, "{year:04}-{month:02}-{day:02}")
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(iso: String) -> Result<Self, Self::Error> {
        Self::parse(&iso).ok_or("not a date")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_of_three_centuries_has_the_number_after_the_last_one() {
        let dates = (1899..=2201).flat_map(|year| {
            (1..=12).flat_map(move |month| {
                (1..=31).map(move |day| format!("{year}-{month:02}-{day:02}"))
            })
        });
        let days: Vec<Day> = dates.filter_map(|iso| Day::parse(&iso)).collect();
        assert_eq!(days.len(), 303 * 365 + 73);
        for pair in days.windows(2) {
            assert_eq!(pair[0].number() + 1, pair[1].number(), "{}", pair[0]);
        }
    }

    #[test]
    fn a_week_begins_on_monday() {
        let weekday = |iso| Day::parse(iso).unwrap().weekday();
        let dates = ["2027-01-04", "1970-01-01", "2032-02-29"];
        assert_eq!(dates.map(weekday), [0, 3, 6]);
    }
}
