//! A title slides in while the camera pans for half a minute.

use portamento::prelude::*;

fn main() {
    let mut title = Tween::cosine(-200.0_f32, 0.0, 1.5);
    let mut camera = Tween::pan([0.0_f32, 0.0], [1920.0, 120.0], 30.0, 2.0, 2.0);
    while !camera.arrived() {
        let dt = 1.0;
        println!("title {:6.1}  camera {:6.1?}", title.step(dt), camera.step(dt));
    }
}
