using System.Linq;
using System.Numerics;
using Graftwork.Native;
using static Graftwork.Native.NativeMethods;

namespace Graftwork
{
    public sealed unsafe partial class Player
    {
        // Lines in the very plane of the faces would flicker.
        const float LineHeight = 0.01f;

        /// <summary>The edges that the last step added or moved: 6 floats each.</summary>
        public float[] Laid() => Read<float>((p, b, c, n) => graftwork_step_get_laid(p, (float*)b, c, n));

        /// <summary>The edges that the last step removed or moved: 6 floats each.</summary>
        public float[] Lifted() => Read<float>((p, b, c, n) => graftwork_step_get_lifted(p, (float*)b, c, n));

        /// <summary>3 floats for each corner. Loop 0 is the outline, and the others are holes.</summary>
        public float[] FaceLoop(uint face, uint loop = 0) =>
            Read<float>((p, b, c, n) => graftwork_face_get_loop(p, face, loop, (float*)b, c, n));

        public MeshData ReadMesh()
        {
            var info = Get<GraftworkMeshInfo>((p, v) => graftwork_mesh_get_info(p, (GraftworkMeshInfo*)v));
            MeshData mesh = ReadSurfaces(0, info.surface_count);
            if (info.line_count > 0)
            {
                float[] ends = Read<float>((p, b, c, n) => graftwork_lines_get_positions(p, (float*)b, c, n));
                for (int y = 1; y < ends.Length; y += 3) ends[y] += LineHeight * scale;
                mesh.Add(new Submesh("(lines)", Color(info.line_color), true,
                        Read<int>((p, b, c, n) => graftwork_lines_get_indices(p, (uint*)b, c, n))),
                    ends, ends.Select((_, i) => i % 3 == 1 ? 1f : 0f).ToArray(), new float[ends.Length / 3 * 2]);
            }
            var grammar = Get<GraftworkGrammarInfo>((p, v) => graftwork_grammar_get_info(p, (GraftworkGrammarInfo*)v));
            var typeNames = new string[grammar.face_type_count];
            for (uint type = 0; type < typeNames.Length; type++) typeNames[type] = Text(GraftworkText.FaceType, type);
            var faces = Read<GraftworkFace>((p, b, c, n) => graftwork_mesh_get_faces(p, (GraftworkFace*)b, c, n));
            mesh.FaceTypes.AddRange(faces.Select(face => typeNames[face.face_type]));
            var props = Read<GraftworkProp>((p, b, c, n) => graftwork_mesh_get_props(p, (GraftworkProp*)b, c, n));
            mesh.Props.AddRange(props.Select((prop, index) => ReadProp(prop, (uint)index)));
            mesh.Refusal = Text(GraftworkText.Undressed) is { Length: > 0 } reason ? reason : null;
            return mesh;
        }

        Prop ReadProp(GraftworkProp prop, uint index)
        {
            var copies = Read<GraftworkInstance>((p, b, c, n) => graftwork_prop_get_instances(p, index, (GraftworkInstance*)b, c, n));
            return new Prop(Text(GraftworkText.Prop, index), ReadSurfaces(prop.first_surface, prop.surface_count),
                copies.Select(copy => (*(Vector3*)copy.position, *(Quaternion*)copy.rotation, *(Vector3*)copy.scale)).ToArray());
        }

        MeshData ReadSurfaces(uint first, uint count)
        {
            var mesh = new MeshData();
            for (uint s = first; s < first + count; s++)
            {
                var surface = Get<GraftworkSurfaceInfo>((p, v) => graftwork_surface_get_info(p, s, (GraftworkSurfaceInfo*)v));
                mesh.Add(new Submesh(Text(GraftworkText.Surface, s), Color(surface.color), false,
                        Read<int>((p, b, c, n) => graftwork_surface_get_indices(p, s, (uint*)b, c, n))),
                    Read<float>((p, b, c, n) => graftwork_surface_get_positions(p, s, (float*)b, c, n)),
                    Read<float>((p, b, c, n) => graftwork_surface_get_normals(p, s, (float*)b, c, n)),
                    Read<float>((p, b, c, n) => graftwork_surface_get_uvs(p, s, (float*)b, c, n)));
                mesh.TriangleFaces.AddRange(Read<uint>((p, b, c, n) => graftwork_surface_get_source_faces(p, s, (uint*)b, c, n)));
            }
            return mesh;
        }

        static float[] Color(float* rgba) => new[] { rgba[0], rgba[1], rgba[2], rgba[3] };
    }
}
