using System;
using System.Linq;
using System.Numerics;
using Graftwork.Native;
using static Graftwork.Native.NativeMethods;

namespace Graftwork
{
    public sealed unsafe partial class Player
    {
        delegate GraftworkResult VolumeUser(GraftworkPlayer player, GraftworkVolume* volume);

        /// <summary>Steers the rest of the run. What is built stays.</summary>
        public void SetGuide(Guide guide)
        {
            Call(p =>
            {
                fixed (byte* json = guide.Json) return graftwork_guide_begin(p, json, (UIntPtr)(guide.Json?.Length ?? 0));
            });
            foreach (Prism prism in guide.KeepOut) Use(prism, (p, v) => graftwork_guide_add_volume(p, (uint)GraftworkZone.KeepOut, v));
            foreach (Prism prism in guide.Within) Use(prism, (p, v) => graftwork_guide_add_volume(p, (uint)GraftworkZone.Within, v));
            foreach (Goal goal in guide.Goals)
                Call(p =>
                {
                    fixed (byte* name = Library.Utf8(goal.name)) return graftwork_guide_set_goal(p, (uint)goal.kind, name, goal.value);
                });
            if (guide.Density != null)
                Call(p =>
                {
                    fixed (float* values = guide.Density)
                        return graftwork_guide_set_density(p, values, (UIntPtr)guide.Density.Length, (UIntPtr)(uint)guide.DensityColumns);
                });
            Call(graftwork_guide_apply);
        }

        /// <summary>Regenerates one region, and leaves the run finished.</summary>
        public void Brush(GraftworkBrush brush, Prism region) => Use(region, (p, v) => graftwork_player_brush(p, (uint)brush, v));

        /// <summary>Gives the loaded grammar the dressing in this JSON, or none if it is empty. The drawing stays.</summary>
        public void SetDressing(byte[] json) => Call(p =>
        {
            fixed (byte* bytes = json) return graftwork_player_set_dressing(p, bytes, (UIntPtr)json.Length);
        });

        void Use(Prism prism, VolumeUser use) => Call(p =>
        {
            GraftworkVolume volume;
            Library.Check(graftwork_volume_init(&volume));
            *(Vector3*)volume.low = prism.Low;
            *(Vector3*)volume.high = prism.High;
            Library.Write(prism.Transform, volume.transform);
            Vector3[] corners = (prism.Outline ?? new Vector2[0]).Select(at => new Vector3(at.X, 0, at.Y)).ToArray();
            fixed (Vector3* first = corners)
            {
                volume.outline = (float*)first;
                volume.outline_count = (UIntPtr)(3 * corners.Length);
                return use(p, &volume);
            }
        });
    }
}
