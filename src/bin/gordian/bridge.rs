//! Strings to and from the page. `web/page.js` is the other half.

#[cfg(target_arch = "wasm32")]
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn gordian_call(service: *const u8, service_length: usize, text: *const u8, text_length: usize) -> isize;
    fn gordian_take(bytes: *mut u8);
    safe fn gordian_now() -> f64;
}

/// Calls one of the page's services with `text`, and returns its answer if it has one.
#[cfg(target_arch = "wasm32")]
pub fn call(service: &str, text: &str) -> Option<String> {
    // SAFETY: the page only reads the two strings, and then writes exactly the length that it announced.
    let bytes = unsafe {
        let length = gordian_call(service.as_ptr(), service.len(), text.as_ptr(), text.len());
        let mut bytes = vec![0; usize::try_from(length).ok()?];
        gordian_take(bytes.as_mut_ptr());
        bytes
    };
    String::from_utf8(bytes).ok()
}

/// Seconds on the page's steady clock.
#[cfg(target_arch = "wasm32")]
pub fn now() -> f64 {
    gordian_now() / 1000.0
}

#[cfg(not(target_arch = "wasm32"))]
pub fn call(_service: &str, _text: &str) -> Option<String> {
    None
}

#[cfg(not(target_arch = "wasm32"))]
pub fn now() -> f64 {
    macroquad::time::get_time()
}

/// Calls `slice` until it answers, or this frame's share of time for thinking is used.
pub fn think<T>(mut slice: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = now() + 0.002;
    loop {
        let answer = slice();
        if answer.is_some() || now() >= deadline {
            return answer;
        }
    }
}

/// The browser's localStorage.
pub struct LocalStorage;

impl gordian::save::Storage for LocalStorage {
    fn read(&self, key: &str) -> Option<String> {
        call("read", key)
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        call("write", &format!("{key}\n{text}")).is_some()
    }
}
