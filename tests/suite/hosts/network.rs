//! A link that delays, loses, reorders and repeats snapshots.

use super::Dice;

#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// Snapshots a second.
    pub rate: f64,
    /// The longest delay, in seconds.
    pub jitter: f64,
    /// The part of the snapshots that never come.
    pub loss: f64,
    /// The part that come twice, the second time with a time stamp that has been through an `f32`.
    pub repeats: f64,
}

/// The snapshots that are on their way, as the time of arrival and the time stamp. The next is last.
pub struct InFlight(Vec<(f64, f64)>);

impl Link {
    pub const POOR: Self = Self { rate: 20.0, jitter: 0.15, loss: 0.05, repeats: 0.05 };

    /// Sends every snapshot from the tick `first` on, for so many `seconds`.
    pub fn send(self, first: u32, seconds: f64, seed: u64) -> InFlight {
        let (mut dice, mut packets) = (Dice(seed), Vec::new());
        for stamp in (first..(seconds * self.rate) as u32).map(|tick| f64::from(tick) / self.rate) {
            if dice.unit() >= self.loss {
                packets.push((stamp + self.jitter * dice.unit(), stamp));
            }
            if dice.unit() < self.repeats {
                packets.push((stamp + self.jitter * dice.unit(), f64::from(stamp as f32)));
            }
        }
        packets.sort_by(|a, b| b.0.total_cmp(&a.0));
        InFlight(packets)
    }
}

impl InFlight {
    /// The time stamps of the snapshots that have come by `now`, in the order of their arrival.
    pub fn arrived_by(&mut self, now: f64) -> impl Iterator<Item = f64> {
        std::iter::from_fn(move || self.0.pop_if(|packet| packet.0 <= now).map(|packet| packet.1))
    }
}
