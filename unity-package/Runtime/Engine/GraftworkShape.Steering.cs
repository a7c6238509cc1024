using System;
using System.Linq;
using Graftwork.Native;
using UnityEngine;

namespace Graftwork
{
    // A guide is read when a run begins and at each brush, so that moving a volume never throws a brushed shape away.
    public sealed partial class GraftworkShape
    {
        // A saved run holds its map as text.
        const int MostDensitySamples = 128;

        [Tooltip("A guide's .json file, which the goals, the density and the volumes below this object add to.")]
        public TextAsset guide;
        [Tooltip("How much a type is wanted, where 1 is much more and -1 much less; or a rule's weight or limit.")]
        public Goal[] goals = new Goal[0];
        [Tooltip("Covers the volume, with u along x and v along z. Most is built where it is brightest. It needs Read/Write.")]
        public Texture2D density;

        /// <summary>Regenerates the part of the shape in a volume, under the present guide. False if that failed.</summary>
        public bool Brush(GraftworkBrush brush, SteeringVolume region) => Brush(brush, region.LocalTo(this));

        /// <summary>The same for a volume that is local to the shape.</summary>
        public bool Brush(GraftworkBrush brush, Prism region)
        {
            if (!HasOwnRun && !Load(bookmark, StoredRun())) return false;
            byte[] brushed = null;
            Control(player =>
            {
                if (Runner.IsRunning) player.Finish();
                player.SetGuide(MakeGuide());
                player.Brush(brush, region);
                (brushed, Problem) = (player.Save(), null);
            });
            if (brushed != null) Hold(Runner.End, brushed);
            return brushed != null;
        }

        /// <exception cref="GraftworkException">The density texture cannot be read.</exception>
        Guide MakeGuide()
        {
            var made = new Guide { Json = guide == null ? null : guide.bytes };
            made.Goals.AddRange(goals);
            foreach (SteeringVolume volume in GetComponentsInChildren<SteeringVolume>(false).Where(each => each.Shape == this))
            {
                if (volume.purpose == VolumePurpose.KeepOut) made.KeepOut.Add(volume.LocalTo(this));
                if (volume.purpose == VolumePurpose.StayWithin) made.Within.Add(volume.LocalTo(this));
            }
            if (density != null) SampleDensity(made);
            return made;
        }

        void SampleDensity(Guide into)
        {
            if (!density.isReadable)
                throw new GraftworkException(GraftworkResult.BadGuide, $"The density texture {density.name} needs Read/Write in its import settings.");
            int columns = Math.Min(density.width, MostDensitySamples), rows = Math.Min(density.height, MostDensitySamples);
            (into.Density, into.DensityColumns) = (new float[columns * rows], columns);
            for (int row = 0; row < rows; row++)
                for (int column = 0; column < columns; column++)
                {
                    Color pixel = density.GetPixel((2 * column + 1) * density.width / (2 * columns), (2 * row + 1) * density.height / (2 * rows));
                    into.Density[row * columns + column] = (float)Math.Round(255 * pixel.a * (pixel.r + pixel.g + pixel.b) / 3);
                }
        }
    }
}
