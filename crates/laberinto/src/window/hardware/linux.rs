//! Looks for a GPU in the environment, the kernel's files and the X server.

use std::fs::{self, File};
use std::path::Path;

use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;
use x11rb::protocol::xproto::ConnectionExt;

use super::is_real;

/// The kernel's drivers of virtual graphics cards.
const VIRTUAL: [&str; 7] =
    ["faux", "qxl", "vbox", "vgem", "virtio", "vkms", "vmwgfx"];
/// The extensions by which an X server shares a GPU. Xvfb has neither.
const SHARING: [&str; 2] = ["DRI3", "NV-GLX"];

/// Whether it is worth loading a driver for `window`.
pub(in crate::window) fn may_have_gpu(window: &Window) -> bool {
    let variable = |name: &str| std::env::var(name).unwrap_or_default();
    let is_wayland = window.display_handle().is_ok_and(|handle| {
        matches!(handle.as_raw(), RawDisplayHandle::Wayland(_))
    });
    !forces_software(variable)
        && has_render_node(Path::new("/"))
        && (is_wayland || is_local(&variable("DISPLAY")) && server_shares_gpu())
}

/// Whether Mesa has been told, by some `variable`, to leave the GPU alone.
fn forces_software(variable: impl Fn(&str) -> String) -> bool {
    let always = variable("LIBGL_ALWAYS_SOFTWARE").to_lowercase();
    !matches!(&*always, "" | "0" | "n" | "no" | "f" | "false")
        || !is_real(&variable("GALLIUM_DRIVER"))
        || !is_real(&variable("MESA_LOADER_DRIVER_OVERRIDE"))
}

/// Whether the system at `root` has a real GPU that this user may open.
fn has_render_node(root: &Path) -> bool {
    let is_usable = |node: &str| {
        let link = root.join(format!("sys/class/drm/{node}/device/driver"));
        let is_virtual = fs::read_link(link).ok().is_none_or(|driver| {
            let name = driver.file_name().unwrap_or_default().to_string_lossy();
            VIRTUAL.iter().any(|start| name.starts_with(start))
        });
        let path = root.join("dev/dri").join(node);
        !is_virtual && File::options().read(true).write(true).open(path).is_ok()
    };
    let entries = fs::read_dir(root.join("dev/dri")).into_iter().flatten();
    let mut nodes: Vec<String> = entries
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .filter(|name| name.starts_with("renderD"))
        .collect();
    // Opening a laptop's second GPU would wake it.
    nodes.sort();
    nodes.iter().any(|node| is_usable(node))
}

/// Whether the X `display` of that name is on this machine.
fn is_local(display: &str) -> bool {
    display.starts_with([':', '/']) || display.starts_with("unix:")
}

/// Whether the X server lets its clients draw with a GPU.
fn server_shares_gpu() -> bool {
    let Ok((server, _)) = x11rb::connect(None) else { return false };
    SHARING.iter().any(|name| {
        let answer = server.query_extension(name.as_bytes()).ok();
        answer.and_then(|it| it.reply().ok()).is_some_and(|it| it.present)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a system with these nodes, and their drivers, has a GPU.
    fn has_gpu(nodes: &[(&str, &str)]) -> bool {
        let root = tempfile::tempdir().unwrap();
        for (node, driver) in nodes {
            let [nodes, device] =
                ["dev/dri", &format!("sys/class/drm/{node}/device")]
                    .map(|folder| root.path().join(folder));
            fs::create_dir_all(&nodes).unwrap();
            fs::create_dir_all(&device).unwrap();
            // Not even root can open a folder to write to it.
            match *driver {
                "forbidden" => fs::create_dir(nodes.join(node)).unwrap(),
                _ => fs::write(nodes.join(node), "").unwrap(),
            }
            let driver = format!("../../bus/pci/drivers/{driver}");
            std::os::unix::fs::symlink(driver, device.join("driver")).unwrap();
        }
        has_render_node(root.path())
    }

    #[test]
    fn only_a_real_render_node_that_opens_counts_as_a_gpu() {
        assert!(has_gpu(&[("renderD128", "i915")]));
        assert!(has_gpu(&[("renderD128", "vgem"), ("renderD129", "amdgpu")]));
        assert!(!has_gpu(&[]));
        assert!(!has_gpu(&[("card0", "ast")]));
        assert!(!has_gpu(&[("renderD128", "virtio-pci")]));
        assert!(!has_gpu(&[("renderD128", "forbidden")]));
    }

    #[test]
    fn the_variables_that_force_software_are_obeyed() {
        let forces = |name: &str, value: &str| {
            forces_software(|asked| {
                if asked == name { value } else { "" }.into()
            })
        };
        assert!(forces("LIBGL_ALWAYS_SOFTWARE", "true"));
        assert!(forces("GALLIUM_DRIVER", "llvmpipe"));
        assert!(forces("MESA_LOADER_DRIVER_OVERRIDE", "kms_swrast"));
        assert!(!forces("LIBGL_ALWAYS_SOFTWARE", "0"));
        assert!(!forces("GALLIUM_DRIVER", "iris"));
    }

    #[test]
    fn a_forwarded_display_is_not_local() {
        assert!(is_local(":0") && is_local("unix:1.0"));
        assert!(!is_local("localhost:10.0"));
    }
}
