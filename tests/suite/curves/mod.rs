//! Curves, against their sources and by their identities.

mod css_syntax;
mod identities;
mod precisions;
mod tables;
mod typed_text;

use portamento::prelude::*;

pub const FAMILIES: [&str; 10] =
    ["Sine", "Quad", "Cubic", "Quart", "Quint", "Expo", "Circ", "Back", "Elastic", "Bounce"];

/// Every shape, some with awkward parameters, in each of its four forms.
pub fn every_curve() -> Vec<Ease> {
    let others = [
        "linear",
        "cosine",
        "acdc",
        "smoothstep",
        "smootherstep",
        "ease",
        "ease-in",
        "ease-out",
        "ease-in-out",
        "step-start",
        "step-end",
        "easeInOutBack",
        "easeInOutElastic",
        "anticipate",
        "expo.in",
        "cruise(0.1, 0.3)",
        "cruise(0, 0)",
        "cruise(1, 0)",
        "cruise(0.5, 0.5)",
        "power(0.5)",
        "power(2.7)",
        "back.in(0)",
        "back.in(6)",
        "ease-in-elastic(1.8, 0.13)",
        "elastic.out(1.2, 0.4)",
        "elastic.out(3, 0.25)",
        "damped(300, 9, -4)",
        "damped(100, 20, 30)",
        "damped(100, 45, 0)",
        "cubic-bezier(1, 0, 0, 1)",
        "cubic-bezier(0, 1, 1, 0)",
        "cubic-bezier(0, 0, 0, 0)",
        "cubic-bezier(0.68, -0.6, 0.32, 1.6)",
        "cubic-bezier(0.091, 2.048, 0.693, -1.791)",
        "steps(5)",
        "steps(3, jump-none)",
        "steps(7, jump-both)",
        "linear(0, 0.25 75%, 1)",
        "linear(0, 0.8)",
        "linear(1, 0)",
        "linear(0 20%, 1 80%)",
        "linear(0, 1.2 30%, 0.4 30% 55%, 1)",
    ];
    let names =
        FAMILIES.iter().map(|family| format!("easeIn{family}")).chain(others.map(String::from));
    let forms = |ease: Ease| {
        [ease.clone().reversed().in_out(), ease.clone().in_out(), ease.clone().reversed(), ease]
    };
    names.flat_map(|name| forms(name.parse().unwrap())).collect()
}
