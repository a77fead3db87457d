//! Paints a [`Perspective`] straight on to its part of the canvas, since depth in a render target fails
//! in one browser or another.

use super::Perspective;
use super::model::{Mesh, Model};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Comparison, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend,
    ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};
use std::rc::Rc;

/// The colour of the fog. `shader.frag` has it too.
const AIR: (f32, f32, f32, f32) = (0.027, 0.039, 0.043, 1.0);

pub struct Painter {
    /// What is nearer hides what is further.
    in_depth: Pipeline,
    on_top: Pipeline,
    /// One for each model of a picture.
    shelves: Vec<Shelf>,
}

/// A model as the graphics card holds it: its solid meshes, and then its clear ones.
#[derive(Default)]
struct Shelf {
    model: Rc<Model>,
    buffers: Vec<[BufferId; 2]>,
}

impl Painter {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let (vertex, fragment) = (include_str!("shader.vert"), include_str!("shader.frag"));
        let uniforms = vec![
            UniformDesc::new("Lens", UniformType::Mat4),
            UniformDesc::new("Eye", UniformType::Float4),
            UniformDesc::new("Gaze", UniformType::Float4),
            UniformDesc::new("Screen", UniformType::Float4),
            UniformDesc::new("Mood", UniformType::Float3),
        ];
        let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: Vec::new() };
        let shader = gl.new_shader(ShaderSource::Glsl { vertex, fragment }, meta);
        let shader = shader.expect("the shaders compile");
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float3),
            VertexAttribute::new("normal", VertexFormat::Float3),
            VertexAttribute::new("color0", VertexFormat::Byte4),
            VertexAttribute::new("surface0", VertexFormat::Float3),
            VertexAttribute::new("lamps0", VertexFormat::Float4),
        ];
        let alpha = BlendValue::SourceAlpha;
        let (over, under) = (BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha));
        let mut pipeline = |depth_write| {
            let params = PipelineParams {
                color_blend: Some(BlendState::new(Equation::Add, over, under)),
                depth_test: Comparison::LessOrEqual,
                // miniquad tests depth only while it writes it.
                depth_write,
                ..Default::default()
            };
            gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
        };
        Self { in_depth: pipeline(true), on_top: pipeline(false), shelves: Vec::new() }
    }

    /// `canvas_height` is in CSS pixels, and `density` is device pixels to each.
    pub fn paint(
        &mut self,
        gl: &mut dyn RenderingBackend,
        picture: &Perspective,
        canvas_height: f32,
        density: f32,
    ) {
        let (area, count) = (picture.area, picture.models.len());
        // OpenGL counts from the foot of the canvas.
        let screen = [area.least.x, canvas_height - area.most.y, area.size().x, area.size().y];
        let screen = screen.map(|length| (length * density).round());
        let [x, y, width, height] = screen.map(|length| length as i32);
        self.shelves.resize_with(self.shelves.len().max(count + 1), Shelf::default);
        let models = [&picture.thoughts].into_iter().chain(&picture.models);
        for (shelf, model) in self.shelves.iter_mut().zip(models) {
            shelf.stock(gl, model);
        }
        let (thoughts, building) = (&self.shelves[0], &self.shelves[1..=count]);
        gl.begin_default_pass(PassAction::Nothing);
        gl.apply_pipeline(&self.in_depth);
        gl.apply_viewport(x, y, width, height);
        gl.apply_scissor_rect(x, y, width, height);
        gl.clear(Some(AIR), Some(1.0), None);
        gl.apply_uniforms(UniformsSource::table(&uniforms(picture, screen)));
        for shelf in building {
            draw(gl, &shelf.model.solid, &shelf.buffers);
        }
        for shelf in building {
            shelf.draw_clear(gl);
        }
        if !thoughts.model.clear.is_empty() {
            // Both pipelines have one shader, which keeps its uniforms.
            gl.apply_pipeline(&self.on_top);
            thoughts.draw_clear(gl);
        }
        gl.end_render_pass();
    }
}

fn uniforms(picture: &Perspective, screen: [f32; 4]) -> [f32; 31] {
    let (lens, ahead) = (picture.lens, picture.lens.ahead());
    let mut all = [0.0; 31];
    all[..16].copy_from_slice(&lens.matrix().to_cols_array());
    all[16..20].copy_from_slice(&lens.eye.extend(picture.seconds).to_array());
    all[20..24].copy_from_slice(&[ahead.x, ahead.y, lens.lift, picture.torch]);
    all[24..28].copy_from_slice(&screen);
    all[28..].copy_from_slice(&[picture.fog, picture.fade, f32::from(picture.is_a_machines)]);
    all
}

fn draw(gl: &mut dyn RenderingBackend, meshes: &[Mesh], buffers: &[[BufferId; 2]]) {
    for (mesh, &[vertices, indices]) in meshes.iter().zip(buffers) {
        gl.apply_bindings_from_slice(&[vertices], indices, &[]);
        gl.draw(0, mesh.indices.len() as i32, 1);
    }
}

impl Shelf {
    fn draw_clear(&self, gl: &mut dyn RenderingBackend) {
        draw(gl, &self.model.clear, &self.buffers[self.model.solid.len()..]);
    }

    fn stock(&mut self, gl: &mut dyn RenderingBackend, model: &Rc<Model>) {
        if Rc::ptr_eq(&self.model, model) {
            return;
        }
        self.model = model.clone();
        for (index, mesh) in model.solid.iter().chain(&model.clear).enumerate() {
            let kept = self.buffers.get(index).copied();
            let buffers = [
                fill(gl, kept.map(|it| it[0]), BufferType::VertexBuffer, &mesh.vertices),
                fill(gl, kept.map(|it| it[1]), BufferType::IndexBuffer, &mesh.indices),
            ];
            match self.buffers.get_mut(index) {
                Some(kept) => *kept = buffers,
                None => self.buffers.push(buffers),
            }
        }
    }
}

/// Puts the items in the buffer that was kept, or in a larger one if they do not fit.
fn fill<T>(
    gl: &mut dyn RenderingBackend,
    kept: Option<BufferId>,
    kind: BufferType,
    items: &[T],
) -> BufferId {
    let buffer = match kept {
        Some(buffer) if gl.buffer_size(buffer) >= size_of_val(items) => buffer,
        _ => {
            if let Some(buffer) = kept {
                gl.delete_buffer(buffer);
            }
            let room = BufferSource::empty::<T>(items.len().next_power_of_two());
            gl.new_buffer(kind, BufferUsage::Dynamic, room)
        }
    };
    gl.buffer_update(buffer, BufferSource::slice(items));
    buffer
}
