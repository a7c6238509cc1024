using System;
using UnityEngine;

namespace Graftwork
{
    /// <summary>Chooses what stands in a prop's place, by its name.</summary>
    [Serializable]
    public struct PropSlot
    {
        public string prop;
        [Tooltip("Comes before the mesh. A running game gets a real copy in each place, with its scripts and colliders.")]
        public GameObject prefab;
        public Mesh mesh;
        [Tooltip("For that mesh. Without one, it looks as the prop's first surface does.")]
        public Material material;
    }
}
