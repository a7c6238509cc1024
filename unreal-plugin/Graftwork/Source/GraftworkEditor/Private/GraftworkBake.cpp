#include "GraftworkBake.h"

#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "Engine/StaticMeshActor.h"
#include "Engine/World.h"
#include "GraftworkActor.h"
#include "GraftworkAssets.h"
#include "Materials/MaterialInstanceConstant.h"
#include "Materials/MaterialInstanceDynamic.h"
#include "MeshDescription.h"
#include "PhysicsEngine/BodySetup.h"
#include "ProceduralMeshComponent.h"
#include "ProceduralMeshConversion.h"
#include "StaticMeshAttributes.h"

// One mesh holds a whole level.
static constexpr int32 BakedLightmapResolution = 1024;

// An asset cannot refer to a dynamic instance.
static UMaterialInterface* MakeSavable(UMaterialInterface* Material)
{
	UMaterialInstanceDynamic* Dynamic = Cast<UMaterialInstanceDynamic>(Material);
	if (!Dynamic)
	{
		return Material;
	}
	UMaterialInstanceConstant* Constant = GraftworkAssets::New<UMaterialInstanceConstant>(GraftworkAssets::BakedFolder, TEXT("MI_Graftwork"));
	Constant->SetParentEditorOnly(Dynamic->Parent);
	Constant->SetVectorParameterValueEditorOnly(FMaterialParameterInfo(TEXT("Color")), Dynamic->K2_GetVectorParameterValue(TEXT("Color")));
	Constant->PostEditChange();
	return Constant;
}

UStaticMesh* GraftworkBake::MakeStaticMesh(UProceduralMeshComponent& Source)
{
	TArray<UMaterialInterface*> Materials;
	for (int32 Section = 0; Section < Source.GetNumSections(); ++Section)
	{
		Source.SetMaterial(Section, MakeSavable(Source.GetMaterial(Section)));
		Materials.AddUnique(Source.GetMaterial(Section));
	}

	UStaticMesh* Baked = GraftworkAssets::New<UStaticMesh>(GraftworkAssets::BakedFolder, TEXT("SM_Graftwork"));
	Baked->InitResources();
	Baked->SetLightingGuid();
	FMeshBuildSettings& Settings = Baked->AddSourceModel().BuildSettings;
	Settings.bRecomputeNormals = false;
	Settings.bRecomputeTangents = false;
	// UVs are in metres, which is too far for half precision.
	Settings.bUseFullPrecisionUVs = true;
	Settings.bGenerateLightmapUVs = true;
	Settings.SrcLightmapIndex = 0;
	Settings.DstLightmapIndex = 1;
	Settings.MinLightmapResolution = BakedLightmapResolution;
	Baked->SetLightMapResolution(BakedLightmapResolution);
	Baked->SetLightMapCoordinateIndex(1);

	// The description has a group for each material in turn. Slots are matched by name, which two materials may share.
	FMeshDescription Description = BuildMeshDescription(&Source);
	FStaticMeshAttributes Attributes(Description);
	for (int32 Index = 0; Index < Materials.Num(); ++Index)
	{
		const FName Slot(Materials[Index]->GetFName(), Index + 1);
		Attributes.GetPolygonGroupMaterialSlotNames().Set(FPolygonGroupID(Index), Slot);
		Baked->GetStaticMaterials().Add(FStaticMaterial(Materials[Index], Slot, Slot));
	}
	Baked->CreateMeshDescription(0, MoveTemp(Description));
	Baked->CommitMeshDescription(0);
	Baked->CreateBodySetup();
	Baked->GetBodySetup()->CollisionTraceFlag = CTF_UseComplexAsSimple;
	// This builds the mesh.
	Baked->PostEditChange();
	return Baked;
}

void GraftworkBake::Replace(AGraftworkActor& Actor, UStaticMesh& Baked)
{
	FActorSpawnParameters Parameters;
	Parameters.OverrideLevel = Actor.GetLevel();
	AStaticMeshActor* Copy = Actor.GetWorld()->SpawnActor<AStaticMeshActor>(Parameters);
	if (!Copy)
	{
		return;
	}
	Copy->SetActorTransform(Actor.GetActorTransform());
	Copy->SetActorEnableCollision(Actor.bUseCollision);
	Copy->GetStaticMeshComponent()->SetStaticMesh(&Baked);
	Actor.bGenerateOnBeginPlay = false;
	Actor.ResetResult();
}
