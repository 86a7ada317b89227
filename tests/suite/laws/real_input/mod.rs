//! Law 12: all that takes input, under the simulated hosts.

mod fades;
mod fingers;
mod followers;
mod live_keys;
mod pursuit;
mod small_cases;
