//! A dialogue that waits for the player at two gates. It starts from where the hero stands, and is saved and loaded
//! while it waits.

use std::error::Error;

use portamento::Scene;
use portamento::prelude::*;

const FILE: &str = r##"(
    labels: { "offer": 2, "farewell": 3.5 },
    tracks: {
        "hero": [(to: "$smith", duration: 2, ease: "ease-out"), (at: "farewell", by: (-3, 0), speed: 2)],
        "sword": (at: "offer", from: "#ffffff00", to: "#ff8800", duration: "500ms"),
    },
    cues: [
        ("offer", "Smith: Will you take this sword?"),
        ("offer + 100ms", "(the sword is given)"),
        ("farewell", "Smith: Go well."),
    ],
)"##;

/// Plays the dialogue at this frame rate, and gives `say` each line with its time. The player answers after a second.
fn play(
    frames_a_second: u32,
    mut say: impl FnMut(f64, &str),
) -> Result<([f32; 2], [u8; 4]), Box<dyn Error>> {
    let mut scene: Scene = ron::from_str(FILE)?;
    scene.give("hero", [1.0, 5.0])?;
    scene.give("smith", [9.0, 2.0])?;
    let (hero, sword) = (scene.track("hero")?, scene.track("sword")?);
    let gate = |name| scene.timeline().label(name).ok_or("no such label");

    let (mut play, dt, mut time) = (scene.play(), 1.0 / f64::from(frames_a_second), 0.0);
    for stop in [gate("offer")?, gate("farewell")?, Seconds::INFINITY] {
        play.set_range(0.0, stop);
        let mut frames_waited = 0;
        while frames_waited < frames_a_second {
            frames_waited += u32::from(play.arrived());
            play.step(dt);
            time += dt;
            play.passed().for_each(|line| say(time, line));
        }

        // The game is saved at the gate. After loading, no line is said again.
        let saved = serde_json::to_string(&play.save())?;
        play = scene.play();
        play.restore(&serde_json::from_str(&saved)?);
    }
    Ok((play.get(hero), play.get(sword)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (hero, sword) = play(60, |time, line| println!("{time:5.2} s  {line}"))?;
    println!("The hero is at {hero:?}, and the sword's colour is {sword:?}.");
    Ok(())
}

#[test]
fn the_sword_is_given_only_after_the_answer_at_any_frame_rate() -> Result<(), Box<dyn Error>> {
    for rate in [3, 7, 60] {
        let mut times = Vec::new();
        assert_eq!(play(rate, |time, _| times.push(time))?, ([6.0, 2.0], [255, 136, 0, 255]));
        assert!(times.len() == 3 && times[1] > times[0] + 1.0, "{times:?}");
    }
    Ok(())
}
