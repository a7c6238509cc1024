using System;
using System.Runtime.InteropServices;
using Graftwork.Native;

namespace Graftwork
{
    /// <summary>Owns a native player. Its id is never reused, so a call that races with disposal only fails.</summary>
    sealed class PlayerHandle : SafeHandle
    {
        // Kept apart from the base's pointer, which may have only 32 bits.
        readonly GraftworkPlayer player;

        public unsafe PlayerHandle(float scale) : base(IntPtr.Zero, true)
        {
            Library.Require();
            GraftworkPlayer created;
            Library.Check(NativeMethods.graftwork_player_create((uint)GraftworkAxes.Unity, scale, &created));
            player = created;
        }

        public override bool IsInvalid => player.id == 0;

        public delegate GraftworkResult Call(GraftworkPlayer player);

        /// <summary>Keeps the finalizer away until the call returns.</summary>
        public GraftworkResult Use(Call call)
        {
            if (IsClosed) throw new ObjectDisposedException(nameof(Player));
            GraftworkResult result = call(player);
            GC.KeepAlive(this);
            return result;
        }

        protected override bool ReleaseHandle()
        {
            // It fails only after a shutdown, which has freed the player already.
            NativeMethods.graftwork_player_destroy(player);
            return true;
        }
    }
}
