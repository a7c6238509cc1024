using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Graftwork
{
    public static class ShapeNavigation
    {
        /// <summary>Blocks until it has a navigation mesh of the shape where it stands now, for NavMesh.AddNavMeshData.</summary>
        /// <param name="faceTypes">Only faces of these types count, such as a 2D map's rooms and corridors. Null for all.</param>
        /// <param name="agentTypeID">As on a NavMeshAgent. 0 is the humanoid.</param>
        public static NavMeshData BuildNavMesh(this GraftworkShape shape, IEnumerable<string> faceTypes = null, int agentTypeID = 0)
        {
            MeshData data = shape.Result ?? throw new InvalidOperationException($"{shape.name} has no shape yet. Generate one first.");
            int[] triangles = faceTypes == null ? data.Triangles() : data.Triangles(faceTypes);
            if (triangles.Length == 0) return new NavMeshData(agentTypeID);

            Vector3[] positions = ShapeView.Vectors(data.Positions);
            Mesh mesh = ShapeView.CreateMesh("Graftwork navigation");
            mesh.vertices = positions;
            mesh.SetIndices(triangles, MeshTopology.Triangles, 0);
            Matrix4x4 toWorld = shape.transform.localToWorldMatrix;
            var source = new NavMeshBuildSource { shape = NavMeshBuildSourceShape.Mesh, sourceObject = mesh, transform = toWorld };
            NavMeshBuildSettings settings = NavMesh.GetSettingsByID(agentTypeID);
            // A flat drawing's box has no height.
            Bounds bounds = GeometryUtility.CalculateBounds(positions, toWorld);
            bounds.Expand(2 * settings.agentHeight);
            NavMeshData built = NavMeshBuilder.BuildNavMeshData(
                settings, new List<NavMeshBuildSource> { source }, bounds, Vector3.zero, Quaternion.identity);
            ShapeView.Destroy(mesh);
            return built;
        }
    }
}
