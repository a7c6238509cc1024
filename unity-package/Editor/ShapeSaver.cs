using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Graftwork.Editor
{
    /// <summary>Gives each shape a file whenever its scene or prefab is saved.</summary>
    sealed class ShapeSaver : AssetPostprocessor
    {
        const double SecondsBeforeProgressBar = 0.5;

        [InitializeOnLoadMethod]
        static void Install()
        {
            EditorSceneManager.sceneSaving += (scene, path) => Store(scene.GetRootGameObjects(), path);
            PrefabStage.prefabSaving += root => Store(new[] { root }, PrefabStageUtility.GetPrefabStage(root).assetPath);
        }

        // Unity gives no notice before a prefab is made by dragging, by applying overrides or by a script, so those are saved again.
        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            string[] prefabs = imported
                .Where(path => path.StartsWith("Assets/", StringComparison.Ordinal) && Path.GetExtension(path) == ".prefab").ToArray();
            if (prefabs.Length > 0) EditorApplication.delayCall += () => StorePrefabs(prefabs);
        }

        static void StorePrefabs(string[] paths)
        {
            // A prefab has fewer dependencies than its variants and those that nest it. It goes first, so that they inherit its file.
            var withShapes = paths.Select(path => (path, needs: AssetDatabase.GetDependencies(path, true)))
                .Where(prefab => prefab.needs.Any(need => Path.GetFileName(need) == nameof(GraftworkShape) + ".cs"))
                .OrderBy(prefab => prefab.needs.Length);
            foreach ((string path, _) in withShapes)
            {
                var root = AssetDatabase.LoadAssetAtPath<GameObject>(path);
                if (root != null && Store(new[] { root }, path)) PrefabUtility.SavePrefabAsset(root);
            }
        }

        /// <summary>Whether it changed any shape.</summary>
        static bool Store(IEnumerable<GameObject> roots, string ownerPath)
        {
            bool changed = false;
            foreach (GraftworkShape shape in roots.SelectMany(root => root.GetComponentsInChildren<GraftworkShape>(true)))
            {
                TextAsset file = shape.NeedsStoring ? Write(shape, ownerPath) : null;
                if (file == null) continue;
                shape.KeepIn(file);
                if (AssetDatabase.Contains(shape)) EditorUtility.SetDirty(shape);
                PrefabUtility.RecordPrefabInstancePropertyModifications(shape);
                changed = true;
            }
            return changed;
        }

        static TextAsset Write(GraftworkShape shape, string ownerPath)
        {
            double start = EditorApplication.timeSinceStartup;
            bool GiveUp(double progress) => EditorApplication.timeSinceStartup - start > SecondsBeforeProgressBar
                && EditorUtility.DisplayCancelableProgressBar("Graftwork", $"Finishing {shape.name} to save it", (float)Math.Max(0, progress));
            try
            {
                string path = StoredShape.Write(shape.Encode(GiveUp) ?? throw new OperationCanceledException("It was cancelled."), ownerPath);
                AssetDatabase.ImportAsset(path);
                return AssetDatabase.LoadAssetAtPath<TextAsset>(path) ?? throw new IOException($"Unity did not import {path}.");
            }
            catch (Exception error) when (error is GraftworkException or IOException or UnauthorizedAccessException or OperationCanceledException)
            {
                Debug.LogWarning($"{ownerPath} has only the settings of {shape.name}, and not its shape. {error.Message}", shape);
                return null;
            }
            finally
            {
                EditorUtility.ClearProgressBar();
            }
        }
    }
}
