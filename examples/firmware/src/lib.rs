//! Runs a motion with no standard library and no allocator, as a Linux process for `qemu-arm`.
//!
//! It plays one frame for each argument, and writes two words: the motion's size, and the depth of the stack.

#![no_std]

use core::arch::asm;
use core::hint::black_box;

use portamento::Motion;

const PAINT: u32 = 0x5ca1_ab1e;
const PAINTED_WORDS: usize = 4096;

/// Makes a program of an expression that gives a `Result` of a motion, and of any call to make on it in place of a step.
/// `$to` is a target of 1 that the compiler cannot see, and `$frame` counts up from 0.
#[macro_export]
macro_rules! program {
    (|$to:ident| $motion:expr) => {
        $crate::program!(|$to| $motion, |motion, _frame| portamento::Motion::step(motion, core::hint::black_box(0.01_f32)));
    };
    (|$to:ident| $motion:expr, |$it:ident, $frame:ident| $call:expr) => {
        core::arch::global_asm!(".globl _start", ".thumb_func", "_start:", "ldr r0, [sp]", "bl {}", sym start);

        extern "C" fn start(arguments: usize) -> ! {
            $crate::run(arguments - 1, |$to: f32| $motion, |$it, $frame| $call)
        }
    };
}

pub fn run<M: Motion, E, R>(
    frames: usize,
    make: impl FnOnce(f32) -> Result<M, E>,
    call: impl Fn(&mut M, usize) -> R,
) -> ! {
    let top: *const u32;
    // SAFETY: nothing lives below the stack pointer, and Linux has mapped far more than this there.
    let word = unsafe {
        asm!(
            "mov {top}, sp",
            "mov {at}, sp",
            "2: subs {at}, #4",
            "str {paint}, [{at}]",
            "subs {count}, #1",
            "bne 2b",
            top = out(reg) top, at = out(reg) _, paint = in(reg) PAINT, count = inout(reg) PAINTED_WORDS => _,
        );
        |depth: usize| top.sub(depth).read_volatile()
    };
    play(frames, make, call);
    let depth = (1..=PAINTED_WORDS).rfind(|&depth| word(depth) != PAINT).unwrap_or(0);
    let report = [size_of::<M>(), 4 * depth];
    system_call(4, [1, report.as_ptr() as usize, size_of_val(&report)]);
    exit(0)
}

#[inline(never)]
fn play<M: Motion, E, R>(
    frames: usize,
    make: impl FnOnce(f32) -> Result<M, E>,
    call: impl Fn(&mut M, usize) -> R,
) {
    let Ok(mut motion) = make(black_box(1.0)) else { exit(1) };
    for frame in 0..frames {
        black_box(call(black_box(&mut motion), frame));
    }
    // A motion at rest would cost less.
    if frames > 0 && motion.arrived() {
        exit(2);
    }
}

fn system_call(number: usize, [a, b, c]: [usize; 3]) {
    // SAFETY: the two calls in use only read memory. `r7` is the frame pointer, so it is put back.
    unsafe {
        asm!("push {{r7}}", "mov r7, {}", "svc 0", "pop {{r7}}", in(reg) number, inout("r0") a => _, in("r1") b, in("r2") c)
    }
}

fn exit(code: usize) -> ! {
    loop {
        system_call(1, [code, 0, 0]);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(3)
}
