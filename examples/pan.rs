//! A few lines of a visual novel, with a click to skip and a rollback. In Ren'Py, the first would be:
//!
//! ```text
//! scene harbour:
//!     acdc_warp 30.0 xpos -1800
//! show hero:
//!     pause 0.5
//!     easein 1.5 xpos 640
//!     block:
//!         ease 1.2 yoffset -8
//!         ease 1.2 yoffset 0
//!         repeat
//! "The harbour is quiet tonight."
//! ```

use portamento::prelude::*;
use portamento::{Error, Playback};

/// The camera's x, and the hero's x and y.
type Pose = (f32, [f32; 2]);

/// Where the camera and the hero go, the warper of the walk, and what is said.
const LINES: [(f32, f32, &str, &str); 3] = [
    (1800.0, 640.0, "easein", "The harbour is quiet tonight."),
    (1500.0, 900.0, "ease", "Too quiet."),
    (0.0, -300.0, "acdc_warp", "Back to the inn."),
];

/// Plays a line from the pose that it finds. The words come once the hero stands, so a skip passes them too.
fn line(
    index: usize,
    (camera, hero): Pose,
) -> Result<Playback<impl Seek<Value = Pose> + use<>, &'static str>, Error> {
    let (camera_to, x, warper, words) = LINES[index];
    // Every pan cruises at 60 pixels a second and has ramps of 2 s, so long and short ones feel alike.
    let pan = Tween::pan_at_speed(camera, camera_to, 60.0, 2.0, 2.0);
    let walk = Tween::new(hero, [x, 0.0], 1.5, Ease::from_renpy(warper)?).delay(0.5);
    let breathe = Tween::cosine([x, 0.0], [x, -8.0], 1.2).yoyo().forever();
    Playback::new(pan.join(walk.then(breathe))).with_cues([(2.0, words)])
}

enum Input {
    Wait(f32),
    Click,
    RollBack,
}

/// Gives the pose after each input, and any words that have come.
fn read(inputs: &[Input]) -> Result<Vec<(Pose, String)>, Error> {
    let (mut now, mut earlier, mut shown) =
        (line(0, (0.0, [-300.0, 0.0]))?, Vec::new(), Vec::new());
    for input in inputs {
        let mut words = String::new();
        match *input {
            Input::Wait(seconds) => {
                for _ in 0..(60.0 * seconds) as u32 {
                    now.step(1.0 / 60.0);
                    words.extend(now.passed().copied());
                }
            }
            // One click ends the moves and leaves the hero breathing. The next goes on.
            Input::Click if !now.only_loops_remain() => {
                now.skip();
                words.extend(now.passed().copied());
            }
            Input::Click if earlier.len() + 1 < LINES.len() => {
                let next = line(earlier.len() + 1, now.value())?;
                earlier.push(std::mem::replace(&mut now, next));
            }
            Input::Click => break,
            // A playback is plain data, so the line before is just as it was left.
            Input::RollBack => now = earlier.pop().unwrap_or(now),
        }
        shown.push((now.value(), words));
    }
    Ok(shown)
}

fn main() -> Result<(), Error> {
    use Input::{Click, RollBack, Wait};
    let inputs =
        [Wait(1.0), Click, Wait(1.0), Click, Wait(3.0), RollBack, Click, Click, Click, Wait(40.0)];
    for ((camera, [x, y]), words) in read(&inputs)? {
        println!("camera {camera:6.1}  hero {x:6.1} {y:4.1}  {words}");
    }
    Ok(())
}

#[test]
fn a_skip_ends_the_moves_but_not_the_breathing_and_a_rollback_returns() -> Result<(), Error> {
    use Input::{Click, RollBack, Wait};
    let shown = read(&[Wait(1.0), Click, Wait(0.5), Click, Wait(3.0), RollBack])?;
    let [(camera, [x, y]), later] = [shown[1].0, shown[2].0];
    assert_eq!((camera, x, shown[1].1.as_str()), (1800.0, 640.0, LINES[0].3));
    assert!(later.1[1] != y && shown[4].0.0 < 1700.0 && shown[5].0 == later);
    Ok(())
}
