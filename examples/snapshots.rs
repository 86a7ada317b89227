//! Another player's state comes twenty times a second, late, out of order or not at all, from a server
//! whose clock runs fast. It plays smoothly, a steady buffer behind.

use portamento::prelude::*;

/// How far ahead of the ghost's clock a snapshot should be, on average, when it comes. More hides more
/// jitter, and shows an older past.
const BUFFER: f64 = 0.1;

#[derive(Clone, Copy)]
struct Snapshot {
    /// On the server's clock.
    time: f64,
    x: f32,
    health: f32,
    /// When and where the player last respawned. Every snapshot repeats it, so it cannot be lost.
    respawn: Option<(f64, f32)>,
}

struct Ghost {
    x: Keyframes<f32>,
    health: Keyframes<f32>,
    /// The server's time that is being shown.
    clock: f64,
    /// How far ahead of that the snapshots have lately been.
    lead: Smooth<f64>,
}

impl Ghost {
    fn new(first: Snapshot) -> Result<Self, portamento::Error> {
        // A position is guessed through a gap. Health is not: a guess could show a death that never was.
        let mut x = Keyframes::new([(first.time, first.x)])?.smooth().with_coast(0.25);
        let mut health = Keyframes::new([(first.time, first.health)])?.with_coast(0.0);
        // A track has no time before 0. If the server has only just started, `step` builds the buffer up.
        let clock = (first.time - BUFFER).max(0.0);
        x.seek(clock);
        health.seek(clock);
        Ok(Self { x, health, clock, lead: Smooth::half_life(BUFFER, BUFFER, 0.5) })
    }

    fn receive(&mut self, snapshot: Snapshot) {
        if let Some((time, x)) = snapshot.respawn {
            self.x.push_cut(time, x);
        }
        self.x.push(snapshot.time, snapshot.x);
        self.health.push(snapshot.time, snapshot.health);
        self.lead.set_target(snapshot.time - self.clock);
    }

    /// The position and the health to draw.
    fn step(&mut self, dt: f64) -> [f32; 2] {
        // No two clocks run alike. Play up to 5% faster while the buffer is too full, and slower while it drains.
        let dt = dt * (1.0 + (self.lead.step(dt) - BUFFER).clamp(-0.05, 0.05));
        self.clock += dt;
        [&mut self.x, &mut self.health].map(|track| {
            track.drop_before(track.elapsed());
            track.step(dt)
        })
    }
}

/// What the server knows at its `time`. The player respawns 500 away, at 1,030 s.
fn truth(time: f64) -> Snapshot {
    let walk = |time: f64| 10.0 * time.sin() as f32;
    let respawn = (time >= 1030.0).then(|| (1030.0, walk(1030.0) + 500.0));
    let x = walk(time) + if respawn.is_some() { 500.0 } else { 0.0 };
    Snapshot { time, x, health: (100.0 * time.cos() as f32).max(0.0), respawn }
}

/// Plays a minute at 60 frames a second, and gives `watch` each frame's number, ghost and drawn values.
fn play(mut watch: impl FnMut(u32, &Ghost, [f32; 2])) -> Result<(), portamento::Error> {
    let mut ghost = Ghost::new(truth(1000.0))?;
    // The server's clock gains 1%. Snapshots are up to nine frames late, and every 19th is lost.
    let due_frame = |tick: u32| tick * 300 / 101 + tick * tick % 11 * 9 / 10;
    for frame in 1..=3600 {
        for tick in (1..1300).filter(|&tick| tick % 19 != 0 && due_frame(tick) == frame) {
            ghost.receive(truth(1000.0 + f64::from(tick) / 20.0));
        }
        let drawn = ghost.step(1.0 / 60.0);
        watch(frame, &ghost, drawn);
    }
    Ok(())
}

fn main() -> Result<(), portamento::Error> {
    play(|frame, ghost, [x, health]| {
        if frame % 240 == 0 {
            let (truth, buffer) = (truth(ghost.clock).x, 1000.0 * ghost.lead.value());
            println!("x {x:6.2} (truly {truth:6.2})  health {health:3.0}  buffer {buffer:3.0} ms");
        }
    })
}

#[test]
fn the_ghost_keeps_its_buffer_and_stays_near_the_truth() -> Result<(), portamento::Error> {
    play(|frame, ghost, [x, health]| {
        assert!((x - truth(ghost.clock).x).abs() < 0.5, "{frame}: {x}");
        assert!((0.0..=100.0).contains(&health) && ghost.x.keys().len() < 10, "{frame}");
        assert!(frame < 600 || (ghost.lead.value() - BUFFER).abs() < 0.04, "{frame}");
    })
}
