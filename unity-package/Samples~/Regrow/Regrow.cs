using UnityEngine;

namespace Graftwork.Samples
{
    /// <summary>Put this on an empty object and press Play: it grows one shape after another.</summary>
    [RequireComponent(typeof(GraftworkShape))]
    public sealed class Regrow : MonoBehaviour
    {
        [Min(0)] public float secondsToShow = 3;

        GraftworkShape shape;

        void Start()
        {
            shape = GetComponent<GraftworkShape>();
            shape.Runner.Finished += () => Invoke(nameof(GrowNext), secondsToShow);
            shape.Generate(GenerationMode.OverFrames);
        }

        void GrowNext()
        {
            shape.seed++;
            shape.Generate(GenerationMode.OverFrames);
        }
    }
}
