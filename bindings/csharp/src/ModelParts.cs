// What a model is made of, as model.h describes it. The spans are the model's own arrays.
using System;
using Mien.Native;

namespace Mien {
    public sealed unsafe class ModelNode {
        readonly mien_node node;

        internal ModelNode(mien_node node) => (this.node, Name) = (node, Utf8.Read(node.name));

        public string Name { get; }
        public NodeTransform Rest => node.rest;
        public int Parent => node.parent;
        public int Mesh => node.mesh;
        public int Skin => node.skin;
    }

    public sealed unsafe class ModelSkin {
        readonly Model model;
        readonly mien_skin skin;

        internal ModelSkin(Model model, mien_skin skin) =>
            (this.model, this.skin, Name) = (model, skin, Utf8.Read(skin.name));

        public string Name { get; }
        public ReadOnlySpan<int> Joints => model.View<int>(skin.joints, skin.count);
        public ReadOnlySpan<Matrix3x4> InverseBinds => model.View<Matrix3x4>(skin.inverse_binds, skin.count);
    }

    public sealed unsafe class ModelMesh {
        internal ModelMesh(Model model, mien_mesh mesh) {
            Name = Utf8.Read(mesh.name);
            TargetNames = new string[mesh.target_count];
            for (int i = 0; i < TargetNames.Length; i++) TargetNames[i] = Utf8.Read(mesh.target_names[i]);
            Primitives = new ModelPrimitive[mesh.primitive_count];
            for (int i = 0; i < Primitives.Length; i++)
                Primitives[i] = new ModelPrimitive(model, *mesh.primitives[i], mesh.target_count);
        }

        public string Name { get; }
        public string[] TargetNames { get; }
        public ModelPrimitive[] Primitives { get; }
    }

    /// <summary>Triangles of one material. What it lacks is an empty span.</summary>
    public sealed unsafe class ModelPrimitive {
        readonly Model model;
        readonly mien_primitive part;
        readonly uint targetCount;

        internal ModelPrimitive(Model model, mien_primitive part, uint targetCount) =>
            (this.model, this.part, this.targetCount) = (model, part, targetCount);

        public int Material => part.material;
        public ReadOnlySpan<uint> Indices => model.View<uint>(part.indices, part.index_count);
        public ReadOnlySpan<Vec3> Positions => model.View<Vec3>(part.positions, part.vertex_count);
        public ReadOnlySpan<Vec3> Normals => model.View<Vec3>(part.normals, part.vertex_count);
        /// <summary>Two a vertex.</summary>
        public ReadOnlySpan<float> Uvs0 => model.View<float>(part.uvs0, 2L * part.vertex_count);
        public ReadOnlySpan<float> Uvs1 => model.View<float>(part.uvs1, 2L * part.vertex_count);
        /// <summary>Four a vertex, as are the joints and the weights.</summary>
        public ReadOnlySpan<float> Colors => model.View<float>(part.colors, 4L * part.vertex_count);
        public ReadOnlySpan<ushort> Joints => model.View<ushort>(part.joints, 4L * part.vertex_count);
        public ReadOnlySpan<float> Weights => model.View<float>(part.weights, 4L * part.vertex_count);
        public ReadOnlySpan<Vec3> TargetPositions(int i) => model.View<Vec3>(Targets[i].positions, part.vertex_count);
        public ReadOnlySpan<Vec3> TargetNormals(int i) => model.View<Vec3>(Targets[i].normals, part.vertex_count);

        ReadOnlySpan<mien_morph_target> Targets => model.View<mien_morph_target>(part.targets, targetCount);
    }

    public sealed unsafe class ModelMaterial {
        readonly mien_material material;

        internal ModelMaterial(mien_material material) => (this.material, Name) = (material, Utf8.Read(material.name));

        public string Name { get; }
        public (float R, float G, float B, float A) BaseColor =>
            (material.base_color0, material.base_color1, material.base_color2, material.base_color3);
        public (float R, float G, float B) Emissive => (material.emissive0, material.emissive1, material.emissive2);
        public float Metallic => material.metallic;
        public float Roughness => material.roughness;
        public float AlphaCutoff => material.alpha_cutoff;
        public Alpha Alpha => material.alpha;
        public ModelTexture BaseColorTexture => material.base_color_texture;
        public ModelTexture EmissiveTexture => material.emissive_texture;
        public ModelTexture MetallicRoughnessTexture => material.metallic_roughness_texture;
        public ModelTexture NormalTexture => material.normal_texture;
        public ModelTexture OcclusionTexture => material.occlusion_texture;
        public bool DoubleSided => material.double_sided;
        public bool Unlit => material.unlit;
    }

    public sealed unsafe class ModelImage {
        readonly Model model;
        readonly mien_image image;

        internal ModelImage(Model model, mien_image image) {
            (this.model, this.image) = (model, image);
            (Name, MimeType) = (Utf8.Read(image.name), Utf8.Read(image.mime_type));
        }

        public string Name { get; }
        public string MimeType { get; }
        /// <summary>Still encoded.</summary>
        public ReadOnlySpan<byte> Bytes => model.View<byte>(image.bytes, (long)image.size);
    }
}
