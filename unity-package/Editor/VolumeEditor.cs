using Graftwork.Native;
using UnityEditor;
using UnityEngine;

namespace Graftwork.Editor
{
    /// <summary>Gives a region its brush buttons, and any other volume one that generates.</summary>
    [CustomEditor(typeof(SteeringVolume))]
    sealed class VolumeEditor : UnityEditor.Editor
    {
        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            var volume = (SteeringVolume)target;
            GraftworkShape shape = volume.Shape;
            if (shape == null || !shape.isActiveAndEnabled)
            {
                EditorGUILayout.HelpBox("Make this a child of an enabled Graftwork Shape in a scene.", MessageType.Info);
                return;
            }
            GUILayout.BeginHorizontal();
            if (volume.purpose == VolumePurpose.Region)
                foreach (GraftworkBrush brush in new[] { GraftworkBrush.Reroll, GraftworkBrush.Grow, GraftworkBrush.Erase })
                    Button(shape, brush.ToString(), () => shape.Brush(brush, volume));
            else Button(shape, "Generate", () => shape.Generate(GenerationMode.OnWorker));
            GUILayout.EndHorizontal();
            if (shape.Problem != null) EditorGUILayout.HelpBox(shape.Problem, MessageType.Warning);
        }

        static void Button(GraftworkShape shape, string label, System.Action action) =>
            GraftworkWindow.Button(label, () => GraftworkWindow.Change(shape, label, action));
    }
}
