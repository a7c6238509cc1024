using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Graftwork.Editor
{
    /// <summary>Copies a shape into a mesh asset and plain objects, which need nothing of this package's scripts.</summary>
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

            var kept = new Dictionary<Object, Object>();
            T Keep<T>(T part) where T : Object => (T)(kept.TryGetValue(part, out Object copy) ? copy : kept[part] = AddTo(mesh, part));

            var baked = new GameObject(shape.name + " (baked)") { layer = shape.gameObject.layer };
            baked.transform.SetParent(shape.transform, false);
            baked.AddComponent<MeshFilter>().sharedMesh = mesh;
            baked.AddComponent<MeshRenderer>().sharedMaterials = shape.GetComponent<MeshRenderer>().sharedMaterials.Select(Keep).ToArray();
            Mesh solid = shape.GetComponent<MeshCollider>().sharedMesh;
            if (solid != null) baked.AddComponent<MeshCollider>().sharedMesh = Keep(solid);
            foreach (PropLook look in shape.PropLooks)
                for (int i = 0; i < look.Prop.Instances.Length; i++)
                {
                    var copy = look.Prefab != null ? (GameObject)PrefabUtility.InstantiatePrefab(look.Prefab, baked.transform)
                        : MakeProp(baked, look.Prop.Name, Keep(look.Mesh), look.Materials.Select(Keep).ToArray());
                    look.Place(copy.transform, i);
                    PrefabUtility.RecordPrefabInstancePropertyModifications(copy.transform);
                }
            // A prefab saves only what is below its root.
            if (shape.transform.parent != null || PrefabStageUtility.GetPrefabStage(shape.gameObject) == null)
                baked.transform.SetParent(shape.transform.parent, true);
            AssetDatabase.SaveAssetIfDirty(mesh);

            Undo.RegisterCreatedObjectUndo(baked, "Bake");
            GraftworkWindow.Change(shape, "Bake", () => shape.enabled = false);
        }

        static GameObject MakeProp(GameObject parent, string name, Mesh mesh, Material[] materials)
        {
            var prop = new GameObject(name) { layer = parent.layer };
            prop.transform.SetParent(parent.transform, false);
            prop.AddComponent<MeshFilter>().sharedMesh = mesh;
            prop.AddComponent<MeshRenderer>().sharedMaterials = materials;
            return prop;
        }

        static T AddTo<T>(Mesh asset, T part) where T : Object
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
