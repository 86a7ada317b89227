//! The laws that every motion keeps, checked on every motion, combinator and value type.

mod adaptors;
mod calls;
mod interruption;
mod origin;
pub mod outside;
mod real_input;
mod rest;
mod roll_call;
mod samples;
mod side_by_side;
mod skips;
mod subjects;
mod time;
mod tracking;
pub mod trees;

use crate::support::for_all;

/// One test for each law and value type.
macro_rules! laws {
    ($($(#[$cfg:meta])? $module:ident: $type:ty => $($kinds:ident)+;)*) => {$(
        $(#[$cfg])?
        mod $module {
            use super::*;

            fn entries(case: &subjects::Case) -> Vec<subjects::Entry<$type>> {
                [$(subjects::$kinds(case)),+].into_iter().flatten().collect()
            }

            laws!(@each time, entries: steps_add_up ends_are_exact no_time_is_lost any_dt_is_safe
                a_frame_allocates_nothing seeking_agrees_with_stepping velocity_is_the_derivative
                nothing_changes_while_idle it_waits_on_its_start rounded_frames_change_little);
            #[cfg(feature = "serde")]
            laws!(@each time, entries: a_loaded_motion_goes_on_bit_for_bit);
            laws!(@each interruption, subjects::motions::<$type>: interruption_is_seamless
                the_same_target_changes_nothing a_push_goes_on_to_the_same_target
                bad_values_are_refused relative_changes_add_up any_motion_hands_over
                writing_back_changes_nothing a_jump_comes_to_rest a_shift_moves_the_whole_path
                wrappers_pass_a_change_on);
            laws!(@each tracking, tracking::followers::<$type>: tracked_steps_add_up
                tracking_what_stands_still_or_is_bad_is_a_step);
            laws!(@each origin, origin::states::<$type>: a_moved_origin_changes_nothing_else);
        }
    )*};
    (@each $file:ident, $make:path: $($law:ident)*) => {$(
        #[test]
        fn $law() {
            for_all(40, subjects::cases(), |case| {
                $make(&case).into_iter().for_each(|subject| $file::$law(subject, &case));
            });
        }
    )*};
}

// Combinators never look inside a value, so one type of each kind is enough for them.
laws! {
    on_f64: f64 => plain combined directed of_floats;
    on_f32: f32 => plain directed of_floats;
    on_f32_arrays: [f32; 3] => plain combined of_floats;
    on_f64_arrays: [f64; 2] => plain;
    on_angles: portamento::Angle => plain combined directed;
    on_u8: u8 => plain combined;
    on_i64: i64 => plain;
    on_a_struct: samples::Pose => plain;
    #[cfg(feature = "glam034")]
    on_glam_vectors: glam034::Vec3 => plain;
    #[cfg(feature = "glam034")]
    on_quaternions: glam034::Quat => plain;
    #[cfg(feature = "glam034")]
    on_double_quaternions: glam034::DQuat => plain combined;
    #[cfg(feature = "mint")]
    on_mint_points: mint::Point2<f64> => plain;
}
