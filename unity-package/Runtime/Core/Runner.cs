using System;
using System.Collections.Generic;
using System.Diagnostics;
using Graftwork.Native;

namespace Graftwork
{
    /// <summary>Drives a player for a component: says when to redraw, and turns events and failures into C# events.</summary>
    public sealed class Runner : IDisposable
    {
        /// <summary>The bookmark of a finished run.</summary>
        public const long End = -1;

        const int WaitPerRedrawTime = 3;

        ulong? drawnRevision;
        bool collisionDrawn;
        long nextRedraw;

        /// <summary>The flag is set when the drawing has come to rest, and is worth a collider.</summary>
        public event Action<MeshData, bool> Drawn;
        public event Action Finished;
        public event Action<string> Failed;
        public event Action<string> Skipped;

        /// <summary>Null until something is loaded.</summary>
        public Player Player { get; private set; }
        public bool HasPlaylist => Player != null && Player.Status.playlist_length > 0;
        public GraftworkState State => Player?.Status.state ?? GraftworkState.Empty;
        public bool IsRunning => State == GraftworkState.Playing || State == GraftworkState.Working;

        /// <summary>Why the run ended early, or null.</summary>
        public string Shortfall => Player?.Text(GraftworkText.Shortfall) is { Length: > 0 } text ? text : null;

        /// <summary>With the recipe, this is all that a scene or an undo step needs to get the drawing back.</summary>
        public long Bookmark => State == GraftworkState.Finished || IsRunning ? End : (long)(Player?.Status.steps ?? 0);

        /// <summary>Loads and runs up to a bookmark, silently, from a saved run if one is given. On failure the old run and drawing stay.</summary>
        public bool Load(Recipe recipe, long bookmark = 0, byte[] run = null) => Replace(recipe.Scale, player =>
        {
            player.Load(recipe);
            if (run != null) player.Resume(run);
            if (bookmark == End) player.Finish();
            else player.StepTo(bookmark);
            while (player.TakeEvent().kind != GraftworkEventKind.None) { }
        });

        /// <summary>Whether a run that is at one bookmark can go on to another.</summary>
        public static bool Leads(long from, long to) => to == End || (from != End && from <= to);

        public bool LoadPlaylist(IReadOnlyList<GrammarFile> files, Recipe recipe) =>
            Replace(recipe.Scale, player => player.LoadPlaylist(files, recipe.Seed));

        /// <summary>Uses one of the player's controls, and then redraws if need be.</summary>
        public void Control(Action<Player> control)
        {
            Player player = Player;
            if (player == null) return;
            try
            {
                control(player);
                Redraw();
                // A listener may have begun another run.
                while (Player == player)
                {
                    GraftworkEventKind kind = player.TakeEvent().kind;
                    if (kind == GraftworkEventKind.None) break;
                    if (kind == GraftworkEventKind.Skipped) Skipped?.Invoke(player.Text(GraftworkText.Event));
                    if (kind == GraftworkEventKind.Finished) Finished?.Invoke();
                }
            }
            catch (GraftworkException error)
            {
                if (error.Result == GraftworkResult.BadHandle || error.Result == GraftworkResult.Panicked) Dispose();
                Failed?.Invoke(error.Message);
            }
        }

        /// <summary>Call once a frame. Both are in seconds.</summary>
        public void Update(double elapsed, double budget) => Control(player => player.Update(elapsed, budget));

        /// <summary>Gives up any run, and waits for its worker. What was drawn stays, and the runner can load again.</summary>
        public void Dispose()
        {
            Player?.Dispose();
            Player = null;
        }

        void Redraw()
        {
            GraftworkStatus status = Player.Status;
            bool atRest = status.state != GraftworkState.Playing;
            if (status.state == GraftworkState.Working) return;
            if (status.revision == drawnRevision && (collisionDrawn || !atRest)) return;
            // A growing shape is redrawn whole, so the longer that takes, the less often it is done.
            long start = Stopwatch.GetTimestamp();
            if (!atRest && start < nextRedraw) return;
            (drawnRevision, collisionDrawn) = (status.revision, atRest);
            Drawn?.Invoke(Player.ReadMesh(), atRest);
            long end = Stopwatch.GetTimestamp();
            nextRedraw = end + (end - start) * WaitPerRedrawTime;
        }

        bool Replace(float scale, Action<Player> load)
        {
            Player next = null;
            try
            {
                next = new Player(scale);
                load(next);
            }
            catch (GraftworkException error)
            {
                next?.Dispose();
                Failed?.Invoke(error.Message);
                return false;
            }
            Dispose();
            (Player, drawnRevision) = (next, null);
            return true;
        }
    }
}
