using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Graftwork.Native;
using static Graftwork.Native.NativeMethods;

namespace Graftwork
{
    /// <summary>The library's player, in Unity's axes. Failures throw <see cref="GraftworkException"/>.</summary>
    public sealed unsafe partial class Player : IDisposable
    {
        delegate GraftworkResult Fill(GraftworkPlayer player, void* buffer, UIntPtr capacity, UIntPtr* count);
        delegate GraftworkResult Getter(GraftworkPlayer player, void* value);

        readonly Handle<GraftworkPlayer> handle;
        readonly float scale;

        public Player(float scale = 1)
        {
            handle = new Handle<GraftworkPlayer>(
                created => graftwork_player_create((uint)GraftworkAxes.Unity, scale, (GraftworkPlayer*)created), graftwork_player_destroy);
            this.scale = scale == 0 ? 1 : scale;
        }

        public void Dispose() => handle.Dispose();

        public GraftworkStatus Status => Get<GraftworkStatus>((p, v) => graftwork_player_get_status(p, (GraftworkStatus*)v));

        public void Play() => Call(graftwork_player_play);
        public void Pause() => Call(graftwork_player_pause);
        public void Step() => Call(graftwork_player_step);
        public void Reset() => Call(graftwork_player_reset);
        public void Finish() => Call(graftwork_player_finish);
        public void StartWorker() => Call(graftwork_player_start_worker);
        public void SetPace(double stepsPerSecond, double dwell = 2) => Call(p => graftwork_player_set_pace(p, stepsPerSecond, dwell));
        public void Update(double elapsed, double budget) => Call(p => graftwork_player_update(p, elapsed, budget));
        public GraftworkEvent TakeEvent() => Get<GraftworkEvent>((p, v) => graftwork_player_take_event(p, (GraftworkEvent*)v));

        public string Text(GraftworkText text, uint index = 0) =>
            Library.ReadText((b, c, n) => handle.Use(p => graftwork_player_get_text(p, (uint)text, index, (byte*)b, c, n)));

        /// <summary>Loads a recipe's grammar, settings, dressing and guide, paused at the start.</summary>
        public void Load(Recipe recipe)
        {
            Call(p =>
            {
                string builtin = string.IsNullOrEmpty(recipe.Builtin) ? recipe.KeptDefault : recipe.Builtin;
                if (recipe.File == null)
                    fixed (byte* name = string.IsNullOrEmpty(builtin) ? null : Library.Utf8(builtin))
                        return graftwork_player_load_builtin(p, name);
                fixed (byte* name = Library.Utf8(recipe.File.Name), bytes = recipe.File.Bytes)
                    return graftwork_player_load(p, name, bytes, (UIntPtr)recipe.File.Bytes.Length);
            });
            var grammar = Get<GraftworkGrammarInfo>((p, v) => graftwork_grammar_get_info(p, (GraftworkGrammarInfo*)v));
            double[] size = { recipe.Size.X, recipe.Size.Z, recipe.Size.Y };
            for (int side = 0; side < size.Length; side++)
                if (size[side] == 0) size[side] = grammar.default_size[side];
            Configure(recipe, recipe.Size == default ? new double[3] : size);
            if (recipe.Dressing != null) SetDressing(recipe.Dressing);
            if (recipe.Guide != null) SetGuide(recipe.Guide);
        }

        /// <summary>Steps until the run has taken this many, or is over.</summary>
        public void StepTo(long steps)
        {
            for (long taken = (long)Status.steps; taken < steps && Status.state != GraftworkState.Finished; taken++) Step();
        }

        /// <summary>The run so far, as the command line's .json.</summary>
        public byte[] Save() => Read<byte>((p, b, c, n) => graftwork_player_save(p, (byte*)b, c, n));

        /// <summary>Takes up a saved run of the grammar that is loaded, paused.</summary>
        public void Resume(byte[] run) => Call(p =>
        {
            fixed (byte* bytes = run) return graftwork_player_resume(p, bytes, (UIntPtr)run.Length);
        });

        /// <summary>Loads files to play in turn, each at its own size.</summary>
        public void LoadPlaylist(IReadOnlyList<GrammarFile> files, ulong seed)
        {
            Configure(new Recipe { Seed = seed }, new double[3]);
            var pins = new List<GCHandle>();
            byte* Pin(byte[] bytes)
            {
                pins.Add(GCHandle.Alloc(bytes, GCHandleType.Pinned));
                return (byte*)pins[pins.Count - 1].AddrOfPinnedObject();
            }
            try
            {
                var native = new GraftworkFile[files.Count];
                for (int i = 0; i < native.Length; i++)
                    native[i] = new GraftworkFile
                    {
                        name = Pin(Library.Utf8(files[i].Name)), bytes = Pin(files[i].Bytes), size = (UIntPtr)files[i].Bytes.Length,
                    };
                Call(p =>
                {
                    fixed (GraftworkFile* first = native) return graftwork_player_load_playlist(p, first, (UIntPtr)native.Length);
                });
            }
            finally
            {
                pins.ForEach(pin => pin.Free());
            }
        }

        /// <summary>A line for each rule that was tried, with its reasons for rejection.</summary>
        public List<string> DescribeTallies()
        {
            var lines = new List<string>();
            var tallies = Read<GraftworkTally>((p, b, c, n) => graftwork_player_get_tallies(p, (GraftworkTally*)b, c, n));
            int reasons = Enum.GetNames(typeof(GraftworkRejection)).Length;
            for (uint index = 0; index < tallies.Length; index++)
            {
                GraftworkTally tally = tallies[index];
                if (tally.tries == 0) continue;
                string line = $"{Text(GraftworkText.Tally, index)}: {tally.successes} of {tally.tries} tries";
                for (uint reason = 0; reason < reasons; reason++)
                    if (tally.rejections[reason] > 0) line += $", {Text(GraftworkText.Rejection, reason)} {tally.rejections[reason]}";
                lines.Add(line);
            }
            return lines;
        }

        void Configure(Recipe recipe, double[] size) => Call(p =>
        {
            GraftworkSettings settings;
            Library.Check(graftwork_settings_init(&settings));
            settings.seed = recipe.Seed;
            settings.edges = recipe.Edges;
            settings.steps = recipe.Steps;
            for (int side = 0; side < size.Length; side++) settings.size[side] = size[side];
            return graftwork_player_set_settings(p, &settings);
        });

        void Call(Handle<GraftworkPlayer>.Call call) => Library.Check(handle.Use(call));

        T[] Read<T>(Fill fill) where T : unmanaged => Library.Read<T>((b, c, n) => handle.Use(p => fill(p, b, c, n)));

        T Get<T>(Getter get) where T : unmanaged
        {
            T value;
            void* address = &value;
            Call(p => get(p, address));
            return *(T*)address;
        }
    }
}
