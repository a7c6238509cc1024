#include "GraftworkPropComponent.h"

#include "Engine/StaticMesh.h"
#include "GraftworkMeshes.h"
#include "MeshDescription.h"
#include "ProceduralMeshComponent.h"
#include "UObject/Package.h"

UProceduralMeshComponent& UGraftworkPropComponent::GetSource()
{
	if (!Source)
	{
		// An actor would register a component of its own, and so draw it.
		Source = NewObject<UProceduralMeshComponent>(GetTransientPackage(), NAME_None, RF_Transient);
	}
	return *Source;
}

void UGraftworkPropComponent::ShowOwnMesh(const graftwork::Prop& Prop)
{
	std::vector<UMaterialInterface*> Wanted;
	std::vector<std::vector<graftwork::Point>> Positions;
	for (const graftwork::Surface& Surface : Prop.surfaces)
	{
		Wanted.push_back(GetSource().GetMaterial(static_cast<int32>(Wanted.size())));
		Positions.push_back(Surface.positions);
	}
	if (!OwnMesh || Wanted != BuiltMaterials || Positions != BuiltPositions)
	{
		GetSource().ClearAllMeshSections();
		for (const graftwork::Surface& Surface : Prop.surfaces)
		{
			GraftworkMeshes::CreateSection(*Source, Source->GetNumSections(), Surface);
		}
		OwnMesh = NewObject<UStaticMesh>(GetTransientPackage(), NAME_None, RF_Transient);
		const FMeshDescription Description = GraftworkMeshes::Describe(*Source, *OwnMesh);
		TArray<const FMeshDescription*> Levels;
		Levels.Add(&Description);
		UStaticMesh::FBuildMeshDescriptionsParams Params;
		// A game has no other kind of build.
		Params.bFastBuild = true;
		Params.bCommitMeshDescription = false;
		OwnMesh->BuildFromMeshDescriptions(Levels, Params);
		BuiltMaterials = Wanted;
		BuiltPositions = Positions;
	}
	SetStaticMesh(OwnMesh);
}

bool UGraftworkPropComponent::ShowsOwnMesh() const { return OwnMesh && GetStaticMesh() == OwnMesh; }

void UGraftworkPropComponent::Place(const graftwork::Prop& Prop)
{
	TArray<FTransform> Transforms;
	for (const GraftworkInstance& Each : Prop.instances)
	{
		Transforms.Add(FTransform(FQuat(Each.rotation[0], Each.rotation[1], Each.rotation[2], Each.rotation[3]),
			FVector(Each.position[0], Each.position[1], Each.position[2]), FVector(Each.scale[0], Each.scale[1], Each.scale[2])));
	}
	AddInstances(Transforms, false);
}
