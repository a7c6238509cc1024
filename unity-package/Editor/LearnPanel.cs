using System;
using System.Collections.Generic;
using System.Linq;
using Graftwork.Native;
using UnityEditor;
using UnityEngine;
using Numerics = System.Numerics;

namespace Graftwork.Editor
{
    /// <summary>The window's options for learning, and the meshes that they apply to.</summary>
    [Serializable]
    sealed class LearnPanel
    {
        // Those of URP and HDRP, of the built-in pipeline, and of glTFast.
        static readonly string[] ColorProperties = { "_BaseColor", "_Color", "baseColorFactor" };

        [SerializeField] bool rotate, mirror, floating;
        [SerializeField] GameObject before, after;
        [SerializeField] string outcome;
        [SerializeField] bool failed;

        public void DrawOptions()
        {
            rotate = EditorGUILayout.Toggle("Rotate", rotate);
            mirror = EditorGUILayout.Toggle("Mirror", mirror);
            floating = EditorGUILayout.Toggle("Floating", floating);
            before = (GameObject)EditorGUILayout.ObjectField("Before (optional)", before, typeof(GameObject), true);
            after = (GameObject)EditorGUILayout.ObjectField("After (optional)", after, typeof(GameObject), true);
            if (!string.IsNullOrEmpty(outcome)) EditorGUILayout.HelpBox(outcome, failed ? MessageType.Error : MessageType.Info);
        }

        /// <summary>The selection's meshes, without those of the edit or of the shape that is to get the grammar.</summary>
        public MeshFilter[] FindExample(GraftworkShape target) => Selection.gameObjects.SelectMany(MeshesUnder)
            .Except(MeshesUnder(before)).Except(MeshesUnder(after))
            .Where(filter => target == null || filter.gameObject != target.gameObject).ToArray();

        /// <summary>Null if it failed or was cancelled, which the panel then says.</summary>
        public GrammarFile Learn(MeshFilter[] example, float scale)
        {
            if (example.Length == 0) return Fail("Select the objects of a blockout. There is no mesh under the selection.");
            if ((before == null) != (after == null)) return Fail("An edit needs both Before and After. Set both, or neither.");
            string name = (Selection.activeGameObject != null ? Selection.activeGameObject : example[0].gameObject).name;
            try
            {
                using var learner = new Learner(new Lesson { Name = name, Rotate = rotate, Mirror = mirror, Floating = floating }, scale);
                Add(learner, GraftworkModel.Example, example);
                foreach ((GraftworkModel model, GameObject root) in new[] { (GraftworkModel.Before, before), (GraftworkModel.After, after) })
                {
                    if (root != null && !MeshesUnder(root).Any()) return Fail($"There is no mesh under {root.name}, which is {model}.");
                    Add(learner, model, MeshesUnder(root));
                }
                Learned learned = learner.Finish(progress => EditorUtility.DisplayCancelableProgressBar("Graftwork", $"Learning from {name}", progress));
                (outcome, failed) = (learned?.Report ?? "Learning was cancelled.", false);
                return learned?.File;
            }
            catch (GraftworkException error)
            {
                return Fail(error.Message);
            }
            finally
            {
                EditorUtility.ClearProgressBar();
            }
        }

        GrammarFile Fail(string message)
        {
            (outcome, failed) = (message, true);
            return null;
        }

        // The root itself may be hidden, or be a prefab asset, since it was chosen.
        static IEnumerable<MeshFilter> MeshesUnder(GameObject root)
        {
            bool IsShown(Transform part) => part == root.transform || (part.gameObject.activeSelf && IsShown(part.parent));
            return root == null ? Enumerable.Empty<MeshFilter>()
                : root.GetComponentsInChildren<MeshFilter>(true).Where(filter => filter.sharedMesh != null && IsShown(filter.transform));
        }

        static void Add(Learner learner, GraftworkModel model, IEnumerable<MeshFilter> filters)
        {
            foreach (MeshFilter filter in filters)
            {
                Mesh mesh = filter.sharedMesh;
                Numerics.Vector3[] positions = mesh.vertices.Select(at => new Numerics.Vector3(at.x, at.y, at.z)).ToArray();
                Material[] materials = filter.TryGetComponent(out MeshRenderer renderer) ? renderer.sharedMaterials : new Material[0];
                Numerics.Matrix4x4 toWorld = Conversions.ToNumerics(filter.transform.localToWorldMatrix);
                for (int submesh = 0; submesh < mesh.subMeshCount; submesh++)
                {
                    var part = new Part { Model = model, Transform = toWorld };
                    Material material = materials.ElementAtOrDefault(submesh);
                    if (material != null) (part.Material, part.Color) = (material.name, ColorOf(material));
                    learner.AddTriangles(part, positions, TrianglesOf(mesh, submesh));
                }
            }
        }

        static int[] TrianglesOf(Mesh mesh, int submesh)
        {
            int[] indices = mesh.GetIndices(submesh), halves = { 0, 1, 2, 0, 2, 3 };
            return mesh.GetTopology(submesh) switch
            {
                MeshTopology.Triangles => indices,
                MeshTopology.Quads => Enumerable.Range(0, indices.Length / 4).SelectMany(quad => halves.Select(corner => indices[4 * quad + corner])).ToArray(),
                _ => new int[0],
            };
        }

        static Numerics.Vector4? ColorOf(Material material)
        {
            if (!(Array.Find(ColorProperties, material.HasColor) is string property)) return null;
            Color color = material.GetColor(property);
            return new Numerics.Vector4(color.r, color.g, color.b, color.a);
        }
    }
}
