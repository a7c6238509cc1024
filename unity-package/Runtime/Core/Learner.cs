using System;
using System.Numerics;
using System.Text.RegularExpressions;
using System.Threading;
using Graftwork.Native;
using static Graftwork.Native.NativeMethods;

namespace Graftwork
{
    /// <summary>Makes a grammar from meshes in Unity's axes. Failures throw <see cref="GraftworkException"/>, with positions in those axes.</summary>
    public sealed unsafe class Learner : IDisposable
    {
        delegate GraftworkResult Adder(GraftworkLearner learner, GraftworkPart* part, float* points, UIntPtr count);

        const int PollMilliseconds = 10, LongestFileName = 60;

        readonly Handle<GraftworkLearner> handle;
        readonly string fileName;

        /// <param name="scale">Unity's units in one of the grammar's.</param>
        /// <param name="flat">Whether the example is a 2D drawing on the ground, whose heights are ignored.</param>
        public Learner(Lesson lesson, float scale = 1, bool flat = false)
        {
            string stem = Regex.Replace(lesson.Name ?? "", @"[^\w()-]+", " ").Trim();
            fileName = (stem == "" ? "Learned" : stem.Substring(0, Math.Min(stem.Length, LongestFileName))) + ".graft";
            handle = new Handle<GraftworkLearner>(
                created => graftwork_learner_create((uint)GraftworkAxes.Unity, scale, flat ? 2u : 3u, (GraftworkLearner*)created),
                graftwork_learner_destroy);
            Call(l =>
            {
                GraftworkLearnerOptions options;
                Library.Check(graftwork_learner_options_init(&options));
                (options.rotate, options.mirror, options.floating) = (Flag(lesson.Rotate), Flag(lesson.Mirror), Flag(lesson.Floating));
                (options.stretch, options.effort) = (lesson.Stretch ?? options.stretch, lesson.Effort ?? options.effort);
                fixed (byte* name = Library.Utf8(lesson.Name))
                {
                    options.name = name;
                    return graftwork_learner_set_options(l, &options);
                }
            });
        }

        /// <summary>Stops the worker, and waits for it.</summary>
        public void Dispose() => handle.Dispose();

        public GraftworkLearnerStatus Status
        {
            get
            {
                GraftworkLearnerStatus status;
                GraftworkLearnerStatus* address = &status;
                Call(l => graftwork_learner_get_status(l, address));
                return *address;
            }
        }

        /// <summary>Front faces are clockwise, as in Unity's meshes.</summary>
        public void AddTriangles(Part part, Vector3[] positions, int[] indices) => Add(part, positions, (l, native, points, count) =>
        {
            fixed (int* first = indices) return graftwork_learner_add_triangles(l, native, points, count, (uint*)first, (UIntPtr)indices.Length);
        });

        /// <summary>One flat polygon. In a drawing, it is painted over what came before.</summary>
        public void AddOutline(Part part, Vector3[] corners) => Add(part, corners, graftwork_learner_add_outline);

        /// <summary>A line of a drawing. A closed one repeats its first point.</summary>
        public void AddLine(Part part, Vector3[] points) => Add(part, points, graftwork_learner_add_line);

        /// <summary>Learns on another thread. <see cref="Status"/> tells when <see cref="Finish()"/> would not wait.</summary>
        public void StartWorker() => Call(graftwork_learner_start_worker);

        public void Cancel() => Call(graftwork_learner_cancel);

        /// <summary>Learns now, or waits for the worker.</summary>
        public Learned Finish()
        {
            Call(graftwork_learner_finish);
            GraftworkReport counts;
            GraftworkReport* address = &counts;
            Call(l => graftwork_learner_get_report(l, address));
            byte[] bytes = Library.Read<byte>((b, c, n) => handle.Use(l => graftwork_learner_get_grammar(l, (byte*)b, c, n)));
            string report = Library.ReadText((b, c, n) => handle.Use(l => graftwork_learner_get_report_text(l, (byte*)b, c, n)));
            return new Learned(new GrammarFile(fileName, bytes), report, *address);
        }

        /// <summary>Waits for a worker. Null if <paramref name="giveUp"/>, which is told the progress, said to.</summary>
        public Learned Finish(Func<float, bool> giveUp)
        {
            StartWorker();
            for (; Status is { state: GraftworkLearnerState.Working } status; Thread.Sleep(PollMilliseconds))
            {
                if (!giveUp(status.progress)) continue;
                Cancel();
                return null;
            }
            return Finish();
        }

        static uint Flag(bool value) => value ? 1u : 0u;

        void Add(Part part, Vector3[] points, Adder add) => Call(l =>
        {
            GraftworkPart native;
            Library.Check(graftwork_part_init(&native));
            (native.model, native.edit, native.has_color) = ((uint)part.Model, part.Edit, Flag(part.Color != null));
            *(Vector4*)native.color = part.Color ?? default;
            Library.Write(part.Transform, native.transform);
            fixed (byte* material = Library.Utf8(part.Material))
            fixed (Vector3* first = points)
            {
                native.material = material;
                return add(l, &native, (float*)first, (UIntPtr)(3 * points.Length));
            }
        });

        void Call(Handle<GraftworkLearner>.Call call) => Library.Check(handle.Use(call));
    }
}
