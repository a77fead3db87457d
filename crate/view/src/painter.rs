//! Paints shapes with miniquad, which lies under macroquad. macroquad's own batcher would copy and
//! upload every vertex on every frame, though most are the building's and never change.

use crate::Camera;
use crate::lighting::{Lamp, TORCH_SPREAD};
use crate::shapes::{MESH_INDICES, MESH_VERTICES, Shapes, Vertex};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta,
    ShaderSource, UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute,
    VertexFormat,
};
use std::rc::Rc;

pub struct Painter {
    pipeline: Pipeline,
    /// One for each layer of a picture.
    shelves: Vec<Shelf>,
}

/// A layer as the graphics card holds it.
#[derive(Default)]
struct Shelf {
    shapes: Rc<Shapes>,
    /// The vertices and indices of each mesh. Those to spare are kept for later.
    buffers: Vec<[BufferId; 2]>,
}

impl Painter {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let (vertex, fragment) = (include_str!("shader.vert"), include_str!("shader.frag"));
        let uniforms = vec![
            UniformDesc::new("Centre", UniformType::Float2),
            UniformDesc::new("Size", UniformType::Float2),
            UniformDesc::new("Scale", UniformType::Float1),
            UniformDesc::new("Density", UniformType::Float1),
            UniformDesc::new("Lamp", UniformType::Float4),
            UniformDesc::new("Reach", UniformType::Float3),
        ];
        let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: Vec::new() };
        let shader = gl.new_shader(ShaderSource::Glsl { vertex, fragment }, meta);
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float3),
            VertexAttribute::new("side", VertexFormat::Float1),
            VertexAttribute::new("color0", VertexFormat::Byte4),
            VertexAttribute::new("normal", VertexFormat::Float4),
        ];
        let alpha = BlendValue::SourceAlpha;
        let (over, under) = (BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha));
        let color_blend = Some(BlendState::new(Equation::Add, over, under));
        let pipeline = gl.new_pipeline(
            &[BufferLayout::default()],
            &attributes,
            shader.expect("the shaders compile"),
            PipelineParams { color_blend, ..Default::default() },
        );
        Self { pipeline, shelves: Vec::new() }
    }

    /// `layers` go from the floor up.
    pub fn paint(
        &mut self,
        gl: &mut dyn RenderingBackend,
        camera: Camera,
        lamp: Lamp,
        layers: &[Rc<Shapes>],
    ) {
        let Camera { centre, scale, size, density } = camera;
        let pixels = size * density;
        let Lamp { at, facing, torch, arms_length } = lamp;
        let mut uniforms = [0.0; 13];
        uniforms[..6].copy_from_slice(&[
            centre.x,
            centre.y,
            pixels.x,
            pixels.y,
            scale * density,
            density,
        ]);
        uniforms[6..10].copy_from_slice(&[at.x, at.y, facing.x, facing.y]);
        uniforms[10..].copy_from_slice(&[torch, (TORCH_SPREAD / 2.0).cos(), arms_length]);
        self.shelves.resize_with(self.shelves.len().max(layers.len()), Shelf::default);
        gl.begin_default_pass(PassAction::Nothing);
        gl.apply_pipeline(&self.pipeline);
        gl.apply_uniforms(UniformsSource::table(&uniforms));
        for (shelf, layer) in self.shelves.iter_mut().zip(layers) {
            shelf.stock(gl, layer);
            for (mesh, &[vertices, indices]) in layer.meshes.iter().zip(&shelf.buffers) {
                gl.apply_bindings_from_slice(&[vertices], indices, &[]);
                gl.draw(0, mesh.indices.len() as i32, 1);
            }
        }
        gl.end_render_pass();
    }
}

impl Shelf {
    fn stock(&mut self, gl: &mut dyn RenderingBackend, shapes: &Rc<Shapes>) {
        if Rc::ptr_eq(&self.shapes, shapes) {
            return;
        }
        self.shapes = shapes.clone();
        while self.buffers.len() < shapes.meshes.len() {
            let sources = [
                (BufferType::VertexBuffer, BufferSource::empty::<Vertex>(MESH_VERTICES)),
                (BufferType::IndexBuffer, BufferSource::empty::<u16>(MESH_INDICES)),
            ];
            self.buffers
                .push(sources.map(|(kind, it)| gl.new_buffer(kind, BufferUsage::Dynamic, it)));
        }
        for (mesh, &[vertices, indices]) in shapes.meshes.iter().zip(&self.buffers) {
            gl.buffer_update(vertices, BufferSource::slice(&mesh.vertices));
            gl.buffer_update(indices, BufferSource::slice(&mesh.indices));
        }
    }
}
