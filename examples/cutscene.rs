//! A cut-scene with cues, which the player scrubs back through and then skips.

use portamento::prelude::*;

fn main() -> Result<(), portamento::Error> {
    let dolly =
        Tween::acdc(0.0_f32, 40.0, 4.0).hold(1.0).then_from(|end| Tween::cosine(end, 10.0, 3.0));
    let zoom = Keyframes::new([(0.0, 1.0_f32), (4.0, 2.5), (8.0, 1.2)])?.smooth();
    let mut scene = dolly.join(zoom);
    let mut cues = Cues::new([(0.0, "music"), (2.5, "door"), (4.0, "line"), (8.0, "fade out")])?;

    for (what, dt) in
        [("play", 1.5), ("play", 1.5), ("scrub", 0.0), ("play", 1.0), ("skip", f64::INFINITY)]
    {
        if what == "scrub" {
            scene.seek(2.0);
            cues.seek(2.0);
        }
        let (x, zoom) = scene.step(dt);
        let heard: Vec<&&str> = cues.play_to(scene.elapsed()).collect();
        println!(
            "{what:5} to {:.1} s: x {x:4.1}, zoom {zoom:.2}, cues {heard:?}",
            scene.elapsed().get()
        );
    }
    Ok(())
}
