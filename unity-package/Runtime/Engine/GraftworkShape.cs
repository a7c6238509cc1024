using System;
using System.Collections.Generic;
using UnityEngine;

namespace Graftwork
{
    public enum GenerationMode { AtOnce, OverFrames, OnWorker }

    /// <summary>Grows a shape. The scene stores its settings, and refers to a file that holds its geometry.</summary>
    [ExecuteAlways, DisallowMultipleComponent, AddComponentMenu("Graftwork/Graftwork Shape")]
    [RequireComponent(typeof(MeshFilter), typeof(MeshRenderer), typeof(MeshCollider))]
    public sealed partial class GraftworkShape : MonoBehaviour
    {
        [Tooltip("A .graft file, or one of Merrell's .json files. Without one, the built-in grammar is used.")]
        public TextAsset grammar;
        [Tooltip("The name of a built-in grammar. Empty for the default one, which the shape then keeps in later releases.")]
        public string builtin = "";
        public long seed = 1;
        [Tooltip("The volume, in the grammar's units. A side of 0 is left to the grammar.")]
        public Vector3 size;
        [Min(0), Tooltip("0 is left to the grammar.")]
        public int edges;
        [Min(0), Tooltip("Takes exactly this many steps. 0 ends the run once it has its size.")]
        public int steps;
        [Min(0), Tooltip("Unity's units in one of the grammar's.")]
        public float scale = 1;
        [Tooltip("Generates when the game starts, in place of the saved shape.")]
        public bool generateOnStart;
        public GenerationMode startMode = GenerationMode.OnWorker;
        [Min(0), Tooltip("Milliseconds of generating per frame. Redrawing comes on top.")]
        public float frameBudget = 4;
        public bool useCollision = true;
        [Tooltip("Copied and given the grammar's colour, for each surface that has no slot.")]
        public Material baseMaterial;
        public MaterialSlot[] materials = new MaterialSlot[0];
        [Tooltip("Switch it off for the bare drawing.")]
        public bool dress = true;
        [Tooltip("A dressing's .json file, in place of the grammar's own. Changing it keeps the drawing.")]
        public TextAsset dressing;
        public PropSlot[] props = new PropSlot[0];

        [SerializeField, HideInInspector] long bookmark;
        [SerializeField, HideInInspector] string keptDefault;

        static readonly List<GraftworkShape> active = new List<GraftworkShape>();
        ShapeView view;
        Runner runner;
        MeshData collided;
        object loadedSettings;
        // Unity would carry these across a domain reload, which the run does not survive.
        [NonSerialized] (long, TextAsset, string) loadedPlace;
        [NonSerialized] bool ownsRun, isGuided, lookChanged;

        public static IReadOnlyList<GraftworkShape> Active => active;

        /// <summary>Has the events Finished, Failed, Skipped and Drawn, and the player.</summary>
        public Runner Runner => runner ??= CreateRunner();
        /// <summary>What is shown, or null.</summary>
        public MeshData Result { get; private set; }
        /// <summary>Why the last run failed or ended early, or null.</summary>
        [field: NonSerialized]
        public string Problem { get; private set; }
        /// <summary>What each of the result's props is shown as. Those with nothing to show are left out.</summary>
        public IReadOnlyList<PropLook> PropLooks => view?.Props.Looks ?? new List<PropLook>();

        object Settings => (grammar, builtin, seed, size, edges, steps, scale, dress, dressing);

        (long, TextAsset, string) Place => (bookmark, stored, held);

        /// <summary>Whether the player is running the component's settings, and not a folder or settings that have changed since.</summary>
        bool HasOwnRun => ownsRun && Runner.Player != null && Settings.Equals(loadedSettings);

        public void Generate(GenerationMode mode = GenerationMode.AtOnce)
        {
            if (!Begin()) return;
            if (mode == GenerationMode.AtOnce) Control(player => player.Finish());
            else if (mode == GenerationMode.OnWorker) Control(player => player.StartWorker());
            else Control(player => player.Play());
        }

        /// <summary>0 steps a second takes as many as the frame's budget allows.</summary>
        public void Play(double stepsPerSecond = 0)
        {
            bool isOver = bookmark == Runner.End && !Runner.IsRunning && !Runner.HasPlaylist;
            if (!(isOver ? Begin() : Prepare())) return;
            Control(player =>
            {
                player.SetPace(stepsPerSecond);
                player.Play();
            });
        }

        public void Pause() => Control(player => player.Pause());

        public void Step()
        {
            if (Prepare()) Control(player => player.Step());
        }

        // Unity would take a method named Reset for its own message.
        public void Clear()
        {
            if (Runner.HasPlaylist || Begin()) Control(player => player.Reset());
        }

        /// <summary>Gives up the run, and keeps what is shown.</summary>
        public void Cancel() => Runner.Dispose();

        /// <summary>Shows these grammars in turn once played, and leaves the component's settings alone.</summary>
        public bool LoadPlaylist(IReadOnlyList<GrammarFile> files)
        {
            if (!Runner.LoadPlaylist(files, MakeRecipe())) return false;
            ownsRun = false;
            return true;
        }

        /// <summary>Brings back the shape that the component's settings describe.</summary>
        public void Restore()
        {
            if (ShowStored()) return;
            // A game needs its collider from the first frame, but the editor should not stall.
            bool onWorker = bookmark == Runner.End && !Application.IsPlaying(this);
            if (!Load(onWorker ? 0 : bookmark, StoredRun())) return;
            Runner.Control(player =>
            {
                if (onWorker) player.StartWorker();
            });
        }

        /// <summary>The face that a ray hit, as an index into the result's FaceTypes. -1 for another collider, for no face, or while growing.</summary>
        public int FaceAt(RaycastHit hit) =>
            Result != null && Result == collided && hit.collider == GetComponent<MeshCollider>() && hit.triangleIndex >= 0
                ? (int)Result.TriangleFaces[hit.triangleIndex] : -1;

        /// <summary>Called each frame, by the editor when no game is running.</summary>
        public void Tick(double elapsed)
        {
            // This is how undo and the inspector reach the shape.
            bool isEdited = !Application.IsPlaying(this);
            if (isEdited && (!Settings.Equals(loadedSettings) || Place != loadedPlace)) Restore();
            // Applying or reverting a prefab empties the mesh filter, as the prefab cannot hold this mesh.
            lookChanged |= isEdited && view != null && !view.IsAttached;
            if (lookChanged && Result != null) Show(Result, Result == collided);
            if (Runner.IsRunning) Runner.Update(elapsed, frameBudget / 1000);
        }

        void OnEnable()
        {
            view = new ShapeView(this);
            active.Add(this);
            if (Result != null) Show(Result, true);
            else if (Application.IsPlaying(this) && !generateOnStart && bookmark != 0) Restore();
        }

        void Start()
        {
            if (Application.IsPlaying(this) && generateOnStart) Generate(startMode);
        }

        void Update()
        {
            if (Application.IsPlaying(this)) Tick(Time.deltaTime);
        }

        void OnValidate() => lookChanged = true;

        void OnDisable()
        {
            active.Remove(this);
            Cancel();
            view?.Dispose();
            view = null;
            loadedSettings = null;
        }

        Runner CreateRunner()
        {
            var created = new Runner();
            created.Drawn += Show;
            created.Skipped += message => Debug.LogWarning(message, this);
            created.Failed += message => Debug.LogError(Problem = message, this);
            created.Finished += () => Problem = created.Shortfall ?? Result?.Refusal;
            return created;
        }

        void Show(MeshData mesh, bool atRest)
        {
            (Result, lookChanged) = (mesh, false);
            if (atRest) collided = mesh;
            Problem ??= mesh.Refusal;
            view?.Show(mesh, atRest);
        }

        Recipe MakeRecipe() => new Recipe
        {
            File = grammar == null ? null : new GrammarFile(grammar.name, grammar.bytes),
            Builtin = builtin, Seed = (ulong)seed, Edges = (uint)edges, Steps = (ulong)steps, Scale = scale,
            KeptDefault = Recipe.DefaultToKeep(keptDefault, bookmark),
            Size = new System.Numerics.Vector3(size.x, size.y, size.z),
            Dressing = !dress ? new byte[0] : dressing == null ? null : dressing.bytes,
        };

        /// <summary>With the present guide, unless a run brings its own.</summary>
        Recipe MakeRecipeFor(byte[] run)
        {
            Recipe recipe = MakeRecipe();
            if (run == null && MakeGuide() is { IsEmpty: false } present) recipe.Guide = present;
            return recipe;
        }

        void NoteLoaded() => (loadedSettings, loadedPlace, Problem) = (Settings, Place, null);

        bool Load(long upTo, byte[] run)
        {
            NoteLoaded();
            try
            {
                Recipe recipe = MakeRecipeFor(run);
                isGuided = recipe.Guide != null;
                return ownsRun = Runner.Load(recipe, upTo, run);
            }
            catch (GraftworkException error)
            {
                Debug.LogError(Problem = error.Message, this);
                return ownsRun = false;
            }
        }

        /// <summary>Loads a new run, which takes the stored shape's place even if no setting has changed.</summary>
        bool Begin()
        {
            if (!Load(0, null)) return false;
            // The volumes may have moved by the time that undo asks for this run again.
            Hold(0, isGuided ? Runner.Player.Save() : null);
            return true;
        }

        /// <summary>Gets a run to go on with: the player's, the stored one, or a new one.</summary>
        bool Prepare()
        {
            if (HasOwnRun || Runner.HasPlaylist) return true;
            return StoredRun() is byte[] run ? Load(bookmark, run) : Begin();
        }

        void Control(Action<Player> control)
        {
            Runner.Control(control);
            if (Runner.Player == null || Runner.HasPlaylist) return;
            keptDefault = Recipe.DefaultToKeep(keptDefault, bookmark);
            bookmark = Runner.Bookmark;
            if (bookmark != 0 && string.IsNullOrEmpty(keptDefault)) keptDefault = Library.BuiltinNames()[0];
            loadedPlace = Place;
        }
    }
}
