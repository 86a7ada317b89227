//! Output, which bare WebAssembly has to get from `run.mjs`.

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn print(start: *const u8, length: usize);
    safe fn complain(start: *const u8, length: usize);
}

pub fn show_panics() {
    #[cfg(target_family = "wasm")]
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        complain(text.as_ptr(), text.len());
    }));
}

pub fn say(line: &str) {
    #[cfg(target_family = "wasm")]
    print(line.as_ptr(), line.len());
    #[cfg(not(target_family = "wasm"))]
    println!("{line}");
}
