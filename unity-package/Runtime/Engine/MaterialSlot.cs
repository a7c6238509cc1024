using System;
using UnityEngine;

namespace Graftwork
{
    /// <summary>Chooses a material by a surface's name, which is the same for every seed.</summary>
    [Serializable]
    public struct MaterialSlot
    {
        public string surface;
        public Material material;
    }
}
