// The parts of the editor's API that the package uses, for the compiler alone. Nothing here can run.
#pragma warning disable CS0626, CS0824, CS0067
using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class EditorWindow : ScriptableObject
    {
        public static extern T GetWindow<T>(string title) where T : EditorWindow;
        public extern void Repaint();
    }
    public class SearchableEditorWindow : EditorWindow { }
    public class SceneView : SearchableEditorWindow { public static extern void RepaintAll(); }
    public class Editor : ScriptableObject
    {
        public Object target { get; set; }
        public extern bool DrawDefaultInspector();
        public virtual extern void OnInspectorGUI();
    }
    public class CustomEditor : Attribute { public extern CustomEditor(Type inspectedType); }
    public class AssetPostprocessor { }
    public class AssetImporter : Object { }
    public sealed class EditorApplication
    {
        public delegate void CallbackFunction();
        public static CallbackFunction update;
        public static CallbackFunction delayCall;
        public static event Action quitting;
        public static double timeSinceStartup { get; }
    }
    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();
        public static event AssemblyReloadCallback beforeAssemblyReload;
    }
    public sealed class AssetDatabase
    {
        public static extern string GetAssetPath(Object assetObject);
        public static extern string GenerateUniqueAssetPath(string path);
        public static extern void CreateAsset(Object asset, string path);
        public static extern void AddObjectToAsset(Object objectToAdd, Object assetObject);
        public static extern void SaveAssetIfDirty(Object obj);
        public static extern bool Contains(Object obj);
        public static extern void Refresh();
        public static extern void ImportAsset(string path);
        public static extern string[] GetDependencies(string pathName, bool recursive);
        public static extern T LoadAssetAtPath<T>(string assetPath) where T : Object;
        public static extern T GetBuiltinExtraResource<T>(string path) where T : Object;
    }
    public class EditorUtility
    {
        public static extern string SaveFilePanelInProject(string title, string defaultName, string extension, string message);
        public static extern string OpenFilePanelWithFilters(string title, string directory, string[] filters);
        public static extern string OpenFolderPanel(string title, string folder, string defaultName);
        public static extern bool DisplayDialog(string title, string message, string ok);
        public static extern bool DisplayCancelableProgressBar(string title, string info, float progress);
        public static extern void ClearProgressBar();
        public static extern void SetDirty(Object target);
    }
    public class FileUtil { public static extern string GetProjectRelativePath(string path); }
    public static class Unwrapping { public static extern bool GenerateSecondaryUVSet(Mesh src); }
    public class Undo
    {
        public static extern void RecordObject(Object objectToUndo, string name);
        public static extern void RegisterCreatedObjectUndo(Object objectToUndo, string name);
    }
    public sealed class PrefabUtility
    {
        public static extern void RecordPrefabInstancePropertyModifications(Object targetObject);
        public static extern Object InstantiatePrefab(Object assetComponentOrGameObject, Transform parent);
        public static extern GameObject SavePrefabAsset(GameObject asset);
    }
    public sealed class Selection
    {
        public static GameObject activeGameObject { get; set; }
        public static GameObject[] gameObjects { get; }
    }
    public sealed class EditorGUI
    {
        public static extern void BeginChangeCheck();
        public static extern bool EndChangeCheck();
    }
    public sealed class EditorGUILayout
    {
        public static extern void HelpBox(string message, MessageType type);
        public static extern bool Foldout(bool foldout, string content, bool toggleOnLabelClick);
        public static extern bool Toggle(string label, bool value, params GUILayoutOption[] options);
        public static extern Object ObjectField(string label, Object obj, Type objType, bool allowSceneObjects, params GUILayoutOption[] options);
        public static extern int Popup(string label, int selectedIndex, string[] displayedOptions, params GUILayoutOption[] options);
        public static extern long LongField(string label, long value, params GUILayoutOption[] options);
        public static extern int DelayedIntField(string label, int value, params GUILayoutOption[] options);
        public static extern Vector3 Vector3Field(string label, Vector3 value, params GUILayoutOption[] options);
        public static extern float Slider(string label, float value, float leftValue, float rightValue, params GUILayoutOption[] options);
    }
    public enum MessageType { Info, Warning, Error }
    public enum GizmoType { Selected }
    public sealed class DrawGizmo : Attribute { public extern DrawGizmo(GizmoType gizmo); }
    public sealed class MenuItem : Attribute { public extern MenuItem(string itemName); }
    public class InitializeOnLoadMethodAttribute : Attribute { }
}

namespace UnityEditor.AssetImporters
{
    public abstract class ScriptedImporter : AssetImporter { public abstract void OnImportAsset(AssetImportContext ctx); }
    public class ScriptedImporterAttribute : Attribute { public extern ScriptedImporterAttribute(int version, string ext); }
    public class AssetImportContext
    {
        public string assetPath { get; }
        public extern void AddObjectToAsset(string identifier, Object obj);
        public extern void SetMainObject(Object obj);
        public extern void LogImportWarning(string msg, Object obj = null);
    }
}

namespace UnityEditor.SceneManagement
{
    public sealed class EditorSceneManager : UnityEngine.SceneManagement.SceneManager
    {
        public delegate void SceneSavingCallback(UnityEngine.SceneManagement.Scene scene, string path);
        public static event SceneSavingCallback sceneSaving;
    }
    public abstract class Stage : ScriptableObject { public virtual string assetPath { get; } }
    public abstract class PreviewSceneStage : Stage { }
    public sealed class PrefabStage : PreviewSceneStage { public static event Action<GameObject> prefabSaving; }
    public static class PrefabStageUtility { public static extern PrefabStage GetPrefabStage(GameObject gameObject); }
    public static class StageUtility { public static extern void PlaceGameObjectInCurrentStage(GameObject gameObject); }
}
