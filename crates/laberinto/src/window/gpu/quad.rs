//! The one thing that the GPU draws: a rectangle with the canvas on it.

use std::error::Error;

use glow::{Context, HasContext, PixelUnpackData, UniformLocation};
use glutin::display::{Display, GlDisplay};
use laberinto_media::picture::{Canvas, Rect, palette};

use super::Fault;
use crate::window::presenter::Size;
use crate::window::scaling;

/// Makes four corners that cover the viewport, out of their numbers alone.
const CORNERS: &str = "
    void main() {
        vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
        gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    }";
/// Finds each pixel in the canvas by whole numbers, as `scaling` and `blending`
/// do, so that no driver can round differently. OpenGL counts rows from the
/// bottom.
const PIXELS: &str = "
    precision highp float;
    precision highp int;
    uniform highp sampler2D canvas;
    // The picture's left, top, width and height.
    uniform ivec4 place;
    // How many times the canvas is reduced.
    uniform int shrink;
    out vec4 colour;

    ivec3 fetch(ivec2 at) {
        return ivec3(texelFetch(canvas, at, 0).CHANNELS * 255.0 + 0.5);
    }

    ivec3 blend(ivec3 first, ivec3 second, int weight) {
        return (first * (256 - weight) + second * weight) >> 8;
    }

    void main() {
        ivec2 pixel = ivec2(gl_FragCoord.xy);
        ivec2 inside = ivec2(pixel.x - place.x, place.y - 1 - pixel.y);
        ivec2 size = textureSize(canvas, 0) / shrink;
        ivec2 index = inside * size / place.zw;
        ivec2 overlap = max((inside + 1) * size - (index + 1) * place.zw, 0);
        ivec2 weight = overlap * 256 / size;
        ivec2 near = index * shrink;
        ivec2 far = near + sign(weight);
        ivec3 above = blend(fetch(near), fetch(ivec2(far.x, near.y)), weight.x);
        ivec3 below = blend(fetch(ivec2(near.x, far.y)), fetch(far), weight.x);
        colour = vec4(vec3(blend(above, below, weight.y)) / 255.0, 1.0);
    }";
/// Where red, green and blue are among the four bytes of a canvas's pixel.
const CHANNELS: &str =
    if cfg!(target_endian = "little") { "bgr" } else { "gba" };

/// A program and a texture, always bound. They are freed with their context.
pub(super) struct Quad {
    /// The driver's functions.
    gl: Context,
    /// The shader's `place`.
    place: Option<UniformLocation>,
    /// The shader's `shrink`.
    shrink: Option<UniformLocation>,
}

impl Quad {
    /// Gets ready to draw, if the driver of that name `is_wanted`.
    ///
    /// # Safety
    /// A context of `driver` must be current on this thread, from now until the
    /// quad is dropped.
    pub(super) unsafe fn new(
        driver: &Display,
        is_wanted: fn(&str) -> bool,
    ) -> Result<Self, Fault> {
        let find = |name: &_| driver.get_proc_address(name);
        // SAFETY: the context is current, and the functions are its driver's.
        let gl = unsafe { Context::from_loader_function_cstr(find) };
        // SAFETY: as above. Every version of OpenGL has this function.
        let name = unsafe { gl.get_parameter_string(glow::RENDERER) };
        if gl.version().major < 3 || !is_wanted(&name) {
            return Err(Fault::Unsuitable);
        }
        let mut quad = Self { gl, place: None, shrink: None };
        quad.bind_program().and(quad.bind_texture()).or(Err(Fault::Failed))?;
        Ok(quad)
    }

    /// Compiles the shaders, and puts them to use.
    fn bind_program(&mut self) -> Result<(), String> {
        let gl = &self.gl;
        let version = if gl.version().is_embedded { "300 es" } else { "150" };
        let head = format!("#version {version}\n#define CHANNELS {CHANNELS}\n");
        let stages =
            [(glow::VERTEX_SHADER, CORNERS), (glow::FRAGMENT_SHADER, PIXELS)];
        // SAFETY: the context is current, and every object is its own.
        unsafe {
            let program = gl.create_program()?;
            for (stage, source) in stages {
                let shader = gl.create_shader(stage)?;
                gl.shader_source(shader, &format!("{head}{source}"));
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(gl.get_program_info_log(program));
            }
            gl.use_program(Some(program));
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
            self.place = gl.get_uniform_location(program, "place");
            self.shrink = gl.get_uniform_location(program, "shrink");
        }
        Ok(())
    }

    /// Makes the texture, and has colours left exactly as they are.
    fn bind_texture(&self) -> Result<(), String> {
        let (gl, nearest) = (&self.gl, glow::NEAREST as i32);
        let [red, green, blue] =
            palette::INK.channels().map(|byte| f32::from(byte) / 255.0);
        // SAFETY: the context is current, and the texture is its own.
        unsafe {
            gl.bind_texture(glow::TEXTURE_2D, Some(gl.create_texture()?));
            for filter in [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER] {
                gl.tex_parameter_i32(glow::TEXTURE_2D, filter, nearest);
            }
            gl.disable(glow::DITHER);
            gl.clear_color(red, green, blue, 1.0);
        }
        Ok(())
    }

    /// Draws `canvas` and its border for a window of that `size`.
    pub(super) fn draw(
        &self,
        canvas: &Canvas,
        size: Size,
    ) -> Result<(), Box<dyn Error>> {
        let (width, height) = (size.width.get(), size.height.get());
        let window = Rect::new(0, 0, width as i32, height as i32);
        let picture = scaling::place(canvas.bounds(), window);
        let (_, shrink) = scaling::scale(canvas.bounds(), window);
        let (gl, top) = (&self.gl, window.height - picture.y);
        self.upload(canvas);
        // SAFETY: the context is current, and the shaders read no buffer.
        let error = unsafe {
            gl.clear(glow::COLOR_BUFFER_BIT);
            let bottom = top - picture.height;
            gl.viewport(picture.x, bottom, picture.width, picture.height);
            let Rect { x, width, height, .. } = picture;
            gl.uniform_4_i32(self.place.as_ref(), x, top, width, height);
            gl.uniform_1_i32(self.shrink.as_ref(), shrink);
            gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
            gl.get_error()
        };
        match error {
            glow::NO_ERROR => Ok(()),
            code => Err(format!("OpenGL error {code:#x}").into()),
        }
    }

    /// Copies `canvas` into the texture.
    fn upload(&self, canvas: &Canvas) {
        let Rect { width, height, .. } = canvas.bounds();
        let bytes: &[u8] = bytemuck::cast_slice(canvas.pixels());
        // SAFETY: the context is current. The driver reads four bytes for each
        // of `width` × `height` pixels, which is just what a canvas holds.
        unsafe {
            self.gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                glow::RGBA8 as i32,
                width,
                height,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                PixelUnpackData::Slice(Some(bytes)),
            );
        }
    }
}
