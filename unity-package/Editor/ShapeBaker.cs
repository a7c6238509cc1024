using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Graftwork.Editor
{
    /// <summary>Copies a shape into a mesh asset and a plain object, which need nothing of this package's scripts.</summary>
    static class ShapeBaker
    {
        public static void Bake(GraftworkShape shape)
        {
            string path = EditorUtility.SaveFilePanelInProject("Bake", shape.name, "asset", "Where to keep the mesh");
            if (string.IsNullOrEmpty(path)) return;
            Mesh mesh = Copy(shape.GetComponent<MeshFilter>().sharedMesh);
            if (!shape.Result.Submeshes.Any(part => part.IsLines)) Unwrapping.GenerateSecondaryUVSet(mesh);
            // Replacing an earlier bake would break the scenes that use it.
            AssetDatabase.CreateAsset(mesh, AssetDatabase.GenerateUniqueAssetPath(path));

            var baked = new GameObject(shape.name + " (baked)") { layer = shape.gameObject.layer };
            baked.transform.SetParent(shape.transform, false);
            baked.AddComponent<MeshFilter>().sharedMesh = mesh;
            baked.AddComponent<MeshRenderer>().sharedMaterials =
                shape.GetComponent<MeshRenderer>().sharedMaterials.Select(material => Keep(material, mesh)).ToArray();
            Mesh solid = shape.GetComponent<MeshCollider>().sharedMesh;
            if (solid != null) baked.AddComponent<MeshCollider>().sharedMesh = Keep(solid, mesh);
            // A prefab saves only what is below its root.
            if (shape.transform.parent != null || PrefabStageUtility.GetPrefabStage(shape.gameObject) == null)
                baked.transform.SetParent(shape.transform.parent, true);
            AssetDatabase.SaveAssetIfDirty(mesh);

            Undo.RegisterCreatedObjectUndo(baked, "Bake");
            GraftworkWindow.Change(shape, "Bake", () => shape.enabled = false);
        }

        static T Keep<T>(T part, Mesh asset) where T : Object
        {
            if (AssetDatabase.Contains(part)) return part;
            T copy = Copy(part);
            AssetDatabase.AddObjectToAsset(copy, asset);
            EditorUtility.SetDirty(asset);
            return copy;
        }

        static T Copy<T>(T original) where T : Object
        {
            T copy = Object.Instantiate(original);
            copy.name = original.name;
            copy.hideFlags = HideFlags.None;
            return copy;
        }
    }
}
