#include "GraftworkMeshes.h"

#include "Engine/StaticMesh.h"
#include "GraftworkConversions.h"
#include "MeshDescription.h"
#include "ProceduralMeshComponent.h"
#include "ProceduralMeshConversion.h"
#include "StaticMeshAttributes.h"

void GraftworkMeshes::CreateSection(UProceduralMeshComponent& Target, int32 Index, const graftwork::Surface& Section)
{
	using namespace GraftworkConvert;
	TArray<int32> Triangles;
	TArray<FVector2D> UVs;
	TArray<FProcMeshTangent> Tangents;
	for (const uint32_t Vertex : Section.indices)
	{
		Triangles.Add(static_cast<int32>(Vertex));
	}
	for (size_t Vertex = 0; Vertex < Section.positions.size(); ++Vertex)
	{
		UVs.Add(FVector2D(Section.uvs[2 * Vertex], Section.uvs[2 * Vertex + 1]));
		Tangents.Add(FProcMeshTangent(ToUnreal(Section.tangents[Vertex].along_u), Section.tangents[Vertex].flipped));
	}
	Target.CreateMeshSection(Index, ToUnreal(Section.positions), Triangles, ToUnreal(Section.normals), UVs, TArray<FColor>(), Tangents, false);
}

FMeshDescription GraftworkMeshes::Describe(UProceduralMeshComponent& Source, UStaticMesh& Target)
{
	TArray<UMaterialInterface*> Materials;
	for (int32 Section = 0; Section < Source.GetNumSections(); ++Section)
	{
		Materials.AddUnique(Source.GetMaterial(Section));
	}
	// The description has a group for each material in turn. Slots are matched by name, which AddMaterial makes unique.
	FMeshDescription Description = BuildMeshDescription(&Source);
	FStaticMeshAttributes Attributes(Description);
	for (int32 Index = 0; Index < Materials.Num(); ++Index)
	{
		Attributes.GetPolygonGroupMaterialSlotNames().Set(FPolygonGroupID(Index), Target.AddMaterial(Materials[Index]));
	}
	return Description;
}
