using System;
using System.Globalization;

namespace Graftwork
{
    /// <summary>The settings and bookmark that a stored shape was made for. Scenes hold this text, so its form never changes.</summary>
    public static class Stamp
    {
        const string FromFile = "file";

        public static string Of(Recipe recipe, long bookmark) =>
            Settings(recipe.File == null ? recipe.Builtin : FromFile, recipe) + bookmark.ToString(CultureInfo.InvariantCulture);

        /// <summary>Null if the stamp is for other settings. One that was made for a grammar file holds even if that has gone.</summary>
        public static long? Bookmark(string stamp, Recipe recipe)
        {
            long? After(string settings) =>
                stamp != null && stamp.StartsWith(settings, StringComparison.Ordinal)
                && long.TryParse(stamp.Substring(settings.Length), NumberStyles.Integer, CultureInfo.InvariantCulture, out long bookmark)
                    ? bookmark : (long?)null;
            return After(Settings(FromFile, recipe)) ?? (recipe.File == null ? After(Settings(recipe.Builtin, recipe)) : null);
        }

        static string Settings(string grammar, Recipe recipe) => FormattableString.Invariant(
            $"{grammar} {(long)recipe.Seed} {recipe.Size.X:G9} {recipe.Size.Y:G9} {recipe.Size.Z:G9} {recipe.Edges} {recipe.Steps} {recipe.Scale:G9} ");
    }
}
