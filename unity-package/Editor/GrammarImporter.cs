using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Graftwork.Editor
{
    /// <summary>Makes a .graft file a text asset, as Unity does with .json, so that builds include it.</summary>
    [ScriptedImporter(1, "graft")]
    public sealed class GrammarImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            // A faulty file is still imported, so that references to it survive until it is mended.
            var text = new TextAsset(File.ReadAllText(context.assetPath));
            context.AddObjectToAsset("grammar", text);
            context.SetMainObject(text);
            string fault = new GrammarFile(context.assetPath, text.bytes).FindFault();
            if (fault != null) context.LogImportWarning(fault);
        }
    }
}
