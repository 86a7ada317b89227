//! Choosing the instructions.
//!
//! x86-64 has two levels: AVX2 with fused multiply-add, and the SSE2 that every such processor has.
//! Each further one would cost every user a copy of every loop to compile. Other processors get
//! the levels of `fearless_simd`, which for most is one.
//!
//! What a loop calls is `#[inline(always)]`, since it gets its instructions from the function
//! that it is inlined into.

use fearless_simd::Level;

pub(super) fn best() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Compiles `$work` for each level, and runs the copy for `$level`. In it, `$simd` is the level's
/// token and `$Math` its [`Math`](super::math::Math).
macro_rules! match_level {
    ($level:expr, |$simd:pat_param, $Math:ident| $work:expr) => {{
        use $crate::batch::math::Arithmetic;
        let level: fearless_simd::Level = $level;
        #[cfg(target_arch = "x86_64")]
        match (level.as_avx2(), level.as_sse2()) {
            (Some(avx2), _) => {
                type $Math = Arithmetic<true>;
                let $simd = avx2;
                fearless_simd::Simd::vectorize(avx2, #[inline(always)] || $work)
            }
            #[cfg(target_feature = "sse2")]
            (None, sse2) => {
                type $Math = Arithmetic<false>;
                let $simd = sse2.expect("the target has SSE2");
                $work
            }
            #[cfg(not(target_feature = "sse2"))]
            (None, _) => {
                type $Math = Arithmetic<false>;
                fearless_simd::dispatch!(level, $simd => $work)
            }
        }
        #[cfg(not(target_arch = "x86_64"))]
        {
            type $Math = Arithmetic<{ cfg!(target_arch = "aarch64") }>;
            fearless_simd::dispatch!(level, $simd => $work)
        }
    }};
}
pub(super) use match_level;
