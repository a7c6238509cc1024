using System;
using System.IO;
using UnityEngine;

namespace Graftwork
{
    // The shape is the stored file while its stamp matches. With a later bookmark, it is that file's run taken further.
    // A run that began or was brushed since is held in the component, where undo reaches it, and comes before the file.
    public sealed partial class GraftworkShape
    {
        [SerializeField, HideInInspector] TextAsset stored;
        [SerializeField, HideInInspector] string storedFor;
        [SerializeField, HideInInspector] TextAsset storedGrammar;
        [SerializeField, HideInInspector] string storedDressing;
        [SerializeField, HideInInspector] string held;
        [SerializeField, HideInInspector] TextAsset heldGrammar;

        /// <summary>Whether there is a shape that no file holds yet.</summary>
        public bool NeedsStoring => bookmark != 0 && (stored == null || !IsStored);

        long? StoredBookmark => storedGrammar == grammar ? Stamp.Bookmark(storedFor, MakeRecipe()) : null;

        long? HeldBookmark => heldGrammar == grammar ? HeldRun.Bookmark(held, MakeRecipe()) : null;

        string DressingDigest => MakeRecipe().Dressing is byte[] json ? StoredShape.Digest(json) : "";

        bool IsStored => HeldBookmark == null && StoredBookmark == bookmark && (storedDressing ?? "") == DressingDigest;

        /// <summary>Gives a stored shape its player, paused. False if no run is stored, or if it does not suit the grammar.</summary>
        public bool Resume()
        {
            if (HasOwnRun) return true;
            if (!(StoredRun() is byte[] run && Load(bookmark, run))) return false;
            Runner.Control(player => { });
            return true;
        }

        /// <summary>Called by the editor for the shape's file. It grows one that is not at hand, as <see cref="StoredShape.Grow"/> does.</summary>
        public byte[] Encode(Func<double, bool> giveUp)
        {
            if (HasOwnRun && !Runner.IsRunning && Runner.Bookmark == bookmark) return StoredShape.Encode(Runner.Player);
            byte[] run = StoredRun();
            return StoredShape.Grow(MakeRecipeFor(run), bookmark, run, giveUp);
        }

        /// <summary>Called by the editor with that file, to be shown again while the settings stay as they are.</summary>
        public void KeepIn(TextAsset file)
        {
            (stored, storedFor, storedGrammar) = (file, file == null ? "" : Stamp.Of(MakeRecipe(), bookmark), file == null ? null : grammar);
            (storedDressing, held) = (file == null ? "" : DressingDigest, "");
            (loadedPlace.Item2, loadedPlace.Item3) = (file, held);
        }

        void Hold(long from, byte[] run)
        {
            KeepIn(null);
            (held, heldGrammar) = (HeldRun.Of(MakeRecipe(), from, run), grammar);
            loadedPlace.Item3 = held;
        }

        bool ShowStored()
        {
            if (!IsStored) return false;
            MeshData mesh;
            try { mesh = StoredShape.Decode(stored != null ? stored.bytes : throw new IOException("the file is missing")); }
            catch (IOException error)
            {
                Debug.LogWarning($"{name} is grown again, because its stored shape cannot be read: {error.Message}", this);
                return false;
            }
            Cancel();
            NoteLoaded();
            Show(mesh, true);
            return true;
        }

        /// <summary>The held or stored run if it leads to the bookmark, or null.</summary>
        byte[] StoredRun()
        {
            if (HeldBookmark is long heldAt) return Runner.Leads(heldAt, bookmark) ? HeldRun.Run(held) : null;
            if (stored == null || !(StoredBookmark is long from && Runner.Leads(from, bookmark))) return null;
            try { return StoredShape.DecodeRun(stored.bytes); }
            // Showing the file has reported it.
            catch (IOException) { return null; }
        }
    }
}
