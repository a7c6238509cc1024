using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;

namespace Graftwork
{
    /// <summary>A mesh as a file beside its scene, so that the scene opens the same whatever a later release would grow.</summary>
    public static class StoredShape
    {
        const int Format = 1;

        /// <summary>Writes a file named after its content, so none is ever replaced, and returns its path.</summary>
        public static string Write(MeshData mesh, string scenePath)
        {
            byte[] bytes = Encode(mesh);
            using var sha = SHA256.Create();
            string folder = Path.ChangeExtension(scenePath, ".graftwork");
            string path = $"{folder}/{string.Concat(sha.ComputeHash(bytes).Take(8).Select(part => part.ToString("x2")))}.bytes";
            Directory.CreateDirectory(folder);
            if (!File.Exists(path) || !File.ReadAllBytes(path).SequenceEqual(bytes)) File.WriteAllBytes(path, bytes);
            return path;
        }

        /// <exception cref="IOException">The file is cut short, or a later release wrote it.</exception>
        public static MeshData Decode(byte[] bytes)
        {
            using var reader = new BinaryReader(new MemoryStream(bytes));
            // Grown as it is read, so that a damaged count cannot ask for gigabytes.
            List<T> Read<T>(Func<T> item)
            {
                var items = new List<T>();
                for (int left = reader.ReadInt32(); left > 0; left--) items.Add(item());
                return items;
            }
            int format = reader.ReadInt32();
            if (format != Format) throw new IOException($"this release reads stored shapes of format {Format}, not {format}");
            var mesh = new MeshData();
            foreach (List<float> numbers in new[] { mesh.Positions, mesh.Normals, mesh.Uvs }) numbers.AddRange(Read(reader.ReadSingle));
            mesh.TriangleFaces.AddRange(Read(reader.ReadUInt32));
            mesh.FaceTypes.AddRange(Read(reader.ReadString));
            mesh.Submeshes.AddRange(Read(() =>
                new Submesh(reader.ReadString(), Read(reader.ReadSingle).ToArray(), reader.ReadBoolean(), Read(reader.ReadInt32).ToArray())));
            return mesh;
        }

        static byte[] Encode(MeshData mesh)
        {
            var bytes = new MemoryStream();
            using var writer = new BinaryWriter(bytes);
            void Put<T>(ICollection<T> items, Action<T> item)
            {
                writer.Write(items.Count);
                foreach (T each in items) item(each);
            }
            writer.Write(Format);
            foreach (List<float> numbers in new[] { mesh.Positions, mesh.Normals, mesh.Uvs }) Put(numbers, writer.Write);
            Put(mesh.TriangleFaces, writer.Write);
            Put(mesh.FaceTypes, writer.Write);
            Put(mesh.Submeshes, part =>
            {
                writer.Write(part.Name);
                Put(part.Color, writer.Write);
                writer.Write(part.IsLines);
                Put(part.Indices, writer.Write);
            });
            writer.Flush();
            return bytes.ToArray();
        }
    }
}
