using UnrealBuildTool;

public class GraftworkEditor : ModuleRules
{
	public GraftworkEditor(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PrivateDependencyModuleNames.AddRange(new string[]
		{
			"AssetDefinition", "AssetRegistry", "AssetTools", "Core", "CoreUObject", "DesktopPlatform", "Engine",
			"Graftwork", "GraftworkLibrary", "InputCore", "MeshDescription", "ProceduralMeshComponent", "PropertyEditor",
			"Slate", "SlateCore", "StaticMeshDescription", "ToolMenus", "UnrealEd",
		});
	}
}
