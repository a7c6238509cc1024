using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Security.Cryptography;
using System.Threading;
using Graftwork.Native;

namespace Graftwork
{
    /// <summary>A mesh and its run as a file beside a scene or prefab, which then opens the same whatever a later release would grow.</summary>
    public static class StoredShape
    {
        // Format 2 is format 1 with the run before the mesh, and format 3 has the props after it.
        const int Format = 3;
        const int PollMilliseconds = 20;

        /// <summary>The file of a shape that no player holds, or null if <paramref name="giveUp"/>, which is told the progress, said to.</summary>
        /// <param name="run">A saved run to go on from, or null.</param>
        /// <exception cref="GraftworkException">The recipe or the run cannot be used.</exception>
        public static byte[] Grow(Recipe recipe, long bookmark, byte[] run, Func<double, bool> giveUp)
        {
            using var player = new Player(recipe.Scale);
            player.Load(recipe);
            if (run != null) player.Resume(run);
            if (bookmark == Runner.End) player.StartWorker();
            else player.StepTo(bookmark);
            while (player.Status.state == GraftworkState.Working)
            {
                if (giveUp(player.Status.progress)) return null;
                Thread.Sleep(PollMilliseconds);
                player.Update(0, 0);
            }
            return Encode(player);
        }

        /// <summary>Writes a file named after its content, so none is ever replaced, and returns its path.</summary>
        public static string Write(byte[] bytes, string ownerPath)
        {
            string folder = Path.ChangeExtension(ownerPath, ".graftwork");
            string path = $"{folder}/{Digest(bytes)}.bytes";
            Directory.CreateDirectory(folder);
            if (!File.Exists(path) || !File.ReadAllBytes(path).SequenceEqual(bytes)) File.WriteAllBytes(path, bytes);
            return path;
        }

        /// <summary>A short name for some content. Scenes hold these, so its form never changes.</summary>
        public static string Digest(byte[] bytes)
        {
            using var sha = SHA256.Create();
            return string.Concat(sha.ComputeHash(bytes).Take(8).Select(part => part.ToString("x2")));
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
            string Text()
            {
                try { return reader.ReadString(); }
                catch (FormatException error) { throw new IOException("a name in it is damaged", error); }
            }
            MeshData Mesh()
            {
                var mesh = new MeshData();
                foreach (List<float> numbers in new[] { mesh.Positions, mesh.Normals, mesh.Uvs }) numbers.AddRange(Read(reader.ReadSingle));
                mesh.TriangleFaces.AddRange(Read(reader.ReadUInt32));
                mesh.FaceTypes.AddRange(Read(Text));
                mesh.Submeshes.AddRange(Read(() =>
                    new Submesh(Text(), Read(reader.ReadSingle).ToArray(), reader.ReadBoolean(), Read(reader.ReadInt32).ToArray())));
                return mesh;
            }
            Vector3 Vector() => new Vector3(reader.ReadSingle(), reader.ReadSingle(), reader.ReadSingle());
            reader.BaseStream.Seek(ReadRunLength(reader, out int format), SeekOrigin.Current);
            MeshData shape = Mesh();
            if (format < 3) return shape;
            shape.Props.AddRange(Read(() =>
                new Prop(Text(), Mesh(), Read(() => (Vector(), new Quaternion(Vector(), reader.ReadSingle()), Vector())).ToArray())));
            return shape;
        }

        /// <summary>The saved run, or null in a file of format 1, which has none.</summary>
        /// <exception cref="IOException">As for <see cref="Decode"/>.</exception>
        public static byte[] DecodeRun(byte[] bytes)
        {
            using var reader = new BinaryReader(new MemoryStream(bytes));
            int length = ReadRunLength(reader, out _);
            return length == 0 ? null : reader.ReadBytes(length);
        }

        public static byte[] Encode(Player player)
        {
            MeshData shape = player.ReadMesh();
            byte[] run = player.Save();
            var bytes = new MemoryStream();
            using var writer = new BinaryWriter(bytes);
            void Put<T>(ICollection<T> items, Action<T> item)
            {
                writer.Write(items.Count);
                foreach (T each in items) item(each);
            }
            void PutMesh(MeshData mesh)
            {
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
            }
            writer.Write(Format);
            writer.Write(run.Length);
            writer.Write(run);
            PutMesh(shape);
            Put(shape.Props, prop =>
            {
                writer.Write(prop.Name);
                PutMesh(prop.Mesh);
                Put(prop.Instances, copy =>
                {
                    var (at, turn, scale) = copy;
                    foreach (float number in new[] { at.X, at.Y, at.Z, turn.X, turn.Y, turn.Z, turn.W, scale.X, scale.Y, scale.Z }) writer.Write(number);
                });
            });
            writer.Flush();
            return bytes.ToArray();
        }

        static int ReadRunLength(BinaryReader reader, out int format)
        {
            format = reader.ReadInt32();
            if (format < 1 || format > Format) throw new IOException($"this release reads stored shapes up to format {Format}, not {format}");
            int length = format == 1 ? 0 : reader.ReadInt32();
            if (length < 0 || length > reader.BaseStream.Length - reader.BaseStream.Position) throw new IOException("it is cut short");
            return length;
        }
    }
}
