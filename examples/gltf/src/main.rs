//! Prints where the nodes of a glTF file are in the course of each of its animations.
//!
//! ```sh
//! cargo run --manifest-path examples/gltf/Cargo.toml -- your_model.glb  # or no file, for a small robot arm
//! ```

mod clip;

use std::error::Error;

use clip::{Clip, Pose};

/// Two nodes, with a track for each interpolation.
const ARM: &[u8] = include_bytes!("../arm.gltf");

fn main() -> Result<(), Box<dyn Error>> {
    let (file, buffers, _) =
        std::env::args_os().nth(1).map_or_else(|| gltf::import_slice(ARM), gltf::import)?;
    for animation in file.animations() {
        let clip = Clip::read(&animation, &buffers)?;
        let mut poses = Vec::from_iter(file.nodes().map(Pose::at_rest));
        for time in [0.0, 0.25, 0.5, 0.75, 1.0].map(|part| part * clip.seconds) {
            clip.pose(time, &mut poses);
            println!("{} at {time:.2} s", animation.name().unwrap_or("The animation"));
            for (node, Pose { translation, rotation, scale }) in file.nodes().zip(&poses) {
                println!(
                    "  {:12} {translation:.2} {rotation:.2} {scale:.2}",
                    node.name().unwrap_or("a node")
                );
            }
        }
    }
    Ok(())
}

#[test]
fn each_interpolation_is_as_gltf_defines_it() {
    use glam::{Quat, Vec3, vec3};

    let (file, buffers, _) = gltf::import_slice(ARM).unwrap();
    let clip = Clip::read(&file.animations().next().unwrap(), &buffers).unwrap();
    let mut poses = Vec::from_iter(file.nodes().map(Pose::at_rest));
    assert_eq!(clip.seconds, 2.0);
    for time in [0.0_f32, 0.3, 1.0, 1.7, 2.0] {
        clip.pose(time.into(), &mut poses);
        let [shoulder, hand] = poses[..] else { panic!("there are two nodes") };
        assert!(shoulder.translation.abs_diff_eq(Vec3::X * 2.0 * time, 1e-6));
        assert!(shoulder.rotation.abs_diff_eq(Quat::from_rotation_z(0.75 * time), 1e-6));
        assert_eq!(
            (shoulder.scale, hand.scale),
            (Vec3::ONE, Vec3::splat(if time < 1.0 { 1.0 } else { 2.0 }))
        );
        // It is tossed up at 4 a second, and turns from rest to rest.
        assert!(hand.translation.abs_diff_eq(vec3(1.0, 4.0 * time - 2.0 * time * time, 0.0), 1e-6));
        let part = (0.5 * time).powi(2) * (3.0 - time);
        assert!(
            hand.rotation.abs_diff_eq(Quat::IDENTITY.lerp(Quat::from_rotation_x(1.0), part), 1e-6)
        );
    }
}
