using System.Text;

namespace Graftwork
{
    /// <summary>A stamp and a saved run as one text, which undo can bring back whole. Scenes may hold it, so its form never changes.</summary>
    public static class HeldRun
    {
        /// <param name="run">Null if the settings alone lead to the shape.</param>
        public static string Of(Recipe recipe, long bookmark, byte[] run) =>
            Stamp.Of(recipe, bookmark) + "\n" + (run == null ? "" : Encoding.UTF8.GetString(run));

        /// <summary>Null if nothing is held, or it is for other settings.</summary>
        public static long? Bookmark(string held, Recipe recipe) =>
            held?.IndexOf('\n') is int end && end >= 0 ? Stamp.Bookmark(held.Substring(0, end), recipe) : null;

        public static byte[] Run(string held) =>
            held.Substring(held.IndexOf('\n') + 1) is { Length: > 0 } run ? Encoding.UTF8.GetBytes(run) : null;
    }
}
