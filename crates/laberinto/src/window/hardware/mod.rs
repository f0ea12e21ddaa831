//! Tells whether there is a real GPU.
//!
//! Loading an OpenGL driver can take longer, and more memory, than all the rest
//! of the program. So the system is asked first, and the driver only confirms.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
pub(super) use linux::may_have_gpu;

/// Parts of the names of drivers that imitate a GPU on the processor.
const IMITATIONS: [&str; 7] = [
    "llvmpipe",
    "softpipe",
    "swrast",
    "software",
    "swiftshader",
    "gdi generic",
    "basic render",
];

/// Whether it is worth loading a driver. Every Mac has a GPU, and a Windows
/// with none has no driver to load, so only a remote desktop is ruled out.
#[cfg(not(target_os = "linux"))]
pub(super) fn may_have_gpu(_: &winit::window::Window) -> bool {
    !std::env::var("SESSIONNAME").is_ok_and(|name| name.starts_with("RDP-"))
}

/// Whether the OpenGL driver of that `name` draws with a real GPU.
pub(super) fn is_real(name: &str) -> bool {
    let name = name.to_lowercase();
    !IMITATIONS.iter().any(|part| name.contains(part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_driver_that_imitates_a_gpu_is_known_by_its_name() {
        assert!(!is_real("llvmpipe (LLVM 15.0.6, 256 bits)"));
        assert!(!is_real("Apple Software Renderer"));
        assert!(!is_real("D3D12 (Microsoft Basic Render Driver)"));
        assert!(is_real("AMD Radeon Graphics (radeonsi, LLVM 15.0.6)"));
    }
}
