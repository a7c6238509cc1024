using System;
using System.IO;
using UnityEngine;

namespace Graftwork
{
    // The shape is the stored file while its stamp matches. With a later bookmark, it is that file's run taken further.
    public sealed partial class GraftworkShape
    {
        [SerializeField, HideInInspector] TextAsset stored;
        [SerializeField, HideInInspector] string storedFor;
        [SerializeField, HideInInspector] TextAsset storedGrammar;

        /// <summary>Whether there is a shape that no file holds yet.</summary>
        public bool NeedsStoring => bookmark != 0 && (stored == null || StoredBookmark != bookmark);

        long? StoredBookmark => storedGrammar == grammar ? Stamp.Bookmark(storedFor, MakeRecipe()) : null;

        /// <summary>Gives a stored shape its player, paused. False if no run is stored, or if it does not suit the grammar.</summary>
        public bool Resume()
        {
            if (HasOwnRun) return true;
            if (!(StoredRun() is byte[] run && Load(bookmark, run))) return false;
            Runner.Control(player => { });
            return true;
        }

        /// <summary>Called by the editor for the shape's file. It grows one that is not at hand, as <see cref="StoredShape.Grow"/> does.</summary>
        public byte[] Encode(Func<double, bool> giveUp) => HasOwnRun && !Runner.IsRunning && Runner.Bookmark == bookmark
            ? StoredShape.Encode(Runner.Player)
            : StoredShape.Grow(MakeRecipe(), bookmark, StoredRun(), giveUp);

        /// <summary>Called by the editor with that file, to be shown again while the settings stay as they are.</summary>
        public void KeepIn(TextAsset file)
        {
            (stored, storedFor, storedGrammar) = (file, file == null ? "" : Stamp.Of(MakeRecipe(), bookmark), file == null ? null : grammar);
            loadedPlace.Item2 = file;
        }

        bool ShowStored()
        {
            if (StoredBookmark != bookmark) return false;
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

        /// <summary>The stored run if it leads to the bookmark, or null.</summary>
        byte[] StoredRun()
        {
            if (stored == null || !(StoredBookmark is long from && Runner.Leads(from, bookmark))) return null;
            try { return StoredShape.DecodeRun(stored.bytes); }
            // Showing the file has reported it.
            catch (IOException) { return null; }
        }
    }
}
