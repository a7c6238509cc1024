using Graftwork.Native;
using UnityEditor;
using UnityEngine;

namespace Graftwork.Editor
{
    /// <summary>Marks the edges that the last step laid in yellow, and those that it lifted in pink.</summary>
    static class StepGizmo
    {
        [DrawGizmo(GizmoType.Selected)]
        static void Draw(GraftworkShape shape, GizmoType type)
        {
            if (shape.Runner.State != GraftworkState.Paused) return;
            Gizmos.matrix = shape.transform.localToWorldMatrix;
            DrawEdges(shape.Runner.Player.Lifted(), new Color(1, 0.4f, 0.7f, 1));
            DrawEdges(shape.Runner.Player.Laid(), new Color(1, 0.9f, 0.1f, 1));
        }

        static void DrawEdges(float[] ends, Color color)
        {
            Gizmos.color = color;
            for (int i = 0; i < ends.Length; i += 6)
                Gizmos.DrawLine(new Vector3(ends[i], ends[i + 1], ends[i + 2]), new Vector3(ends[i + 3], ends[i + 4], ends[i + 5]));
        }
    }
}
