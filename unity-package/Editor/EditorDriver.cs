using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Graftwork.Editor
{
    /// <summary>Keeps shapes going while no game runs, and stops all workers before scripts are unloaded.</summary>
    sealed class EditorDriver : AssetPostprocessor
    {
        static double lastTime;

        [InitializeOnLoadMethod]
        static void Install()
        {
            lastTime = EditorApplication.timeSinceStartup;
            EditorApplication.update += Tick;
            EditorApplication.quitting += Library.Shutdown;
            AssemblyReloadEvents.beforeAssemblyReload += Library.Shutdown;
        }

        static GraftworkShape[] Edited() => GraftworkShape.Active.Where(shape => !Application.IsPlaying(shape)).ToArray();

        static void Tick()
        {
            double elapsed = Math.Max(0, EditorApplication.timeSinceStartup - lastTime);
            lastTime += elapsed;
            foreach (GraftworkShape shape in Edited())
            {
                MeshData before = shape.Result;
                shape.Tick(elapsed);
                if (shape.Result != before) SceneView.RepaintAll();
            }
        }

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            foreach (GraftworkShape shape in Edited())
                if (new[] { shape.grammar, shape.dressing }.Any(file => file != null && imported.Contains(AssetDatabase.GetAssetPath(file))))
                    shape.Restore();
        }
    }
}
