//! A cut-scene of six tracks with sounds, which the player pauses, rewinds and skips.
//! `cutscene.ron` is the same scene as a file.

use portamento::prelude::*;
use portamento::{Error, Playback, Timeline, Track};

#[cfg(all(test, feature = "serde"))]
#[path = "support/cutscene_test.rs"]
mod test;

const LINE: &str = "Who goes there?";

/// Position, heading, the sky's colour, alpha, how many letters show, and a lantern.
type Tracks =
    (Track<[f32; 2]>, Track<Angle>, Track<[u8; 3]>, Track<f32>, Track<usize>, Track<bool>);

fn scene() -> Result<(Playback<Timeline, &'static str>, Tracks), Error> {
    let mut scene = Timeline::new();
    let alpha = scene.add(0.0, Tween::cosine(0.0, 1.0, 1.0));
    let position = scene.add(0.5, Tween::acdc([0.0, 0.0], [40.0, 10.0], 3.0));
    let halt = scene.set_label("halt", scene.previous_end());
    let swing = SpringParams::duration_bounce(0.6, 0.3)?;
    let heading =
        scene.add(halt - 0.25, Spring::new(Angle::degrees(0.0), Angle::degrees(120.0), swing));
    let sky = scene.add(0.0, Tween::new([250, 170, 90], [20, 20, 60], 6.0, Ease::QuadIn));
    let letters = scene.add(halt + 0.5, Translation::new(0, LINE.len(), 10.0));
    let lantern = scene.add_switch(false);
    scene.set(lantern, halt, true);
    scene.add_to(alpha, 6.0, Tween::cosine(1.0, 0.0, 1.0));
    let play =
        Playback::new(scene).with_cues([(0.5, "steps"), (halt.get(), "match"), (4.0, "voice")])?;
    Ok((play, (position, heading, sky, alpha, letters, lantern)))
}

fn main() -> Result<(), Error> {
    let (mut play, (position, heading, sky, alpha, letters, lantern)) = scene()?;
    for (what, speed, dt) in [
        ("play", 1.0, 4.75),
        ("pause", 0.0, 9.0),
        ("rewind", -2.0, 0.5),
        ("skip", 0.0, f64::INFINITY),
    ] {
        play.set_speed(speed);
        play.step(dt);
        println!("{what} to {:.2} s, crossing {:?}", play.position(), play.passed());
        println!("  at {:.1?}, facing {:.0}°", play.get(position), play.get(heading).to_degrees());
        println!(
            "  sky {:?}, alpha {:.1}, lantern {}",
            play.get(sky),
            play.get(alpha),
            play.get(lantern)
        );
        println!("  {:?}", &LINE[..play.get(letters)]);
    }
    Ok(())
}
