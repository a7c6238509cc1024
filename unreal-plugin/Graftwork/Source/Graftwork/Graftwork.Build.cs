using UnrealBuildTool;

public class Graftwork : ModuleRules
{
	public Graftwork(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(new string[]
		{
			"Core", "CoreUObject", "Engine", "GraftworkLibrary", "ProceduralMeshComponent",
		});
		PrivateDependencyModuleNames.AddRange(new string[] { "ImageCore", "MeshDescription", "StaticMeshDescription" });
	}
}
