//! Sequences, loops, keys, paths and cues.

mod cues;
mod edges;
mod keyframes;
mod loops;
mod paths;
mod sequences;
