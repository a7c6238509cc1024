#include "GraftworkBake.h"

#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "Engine/StaticMeshActor.h"
#include "Engine/World.h"
#include "GraftworkActor.h"
#include "GraftworkAssets.h"
#include "GraftworkMeshes.h"
#include "GraftworkPropComponent.h"
#include "Materials/MaterialInstanceConstant.h"
#include "Materials/MaterialInstanceDynamic.h"
#include "MeshDescription.h"
#include "PhysicsEngine/BodySetup.h"
#include "ProceduralMeshComponent.h"

// One mesh holds a whole level, and each copy of a prop has a lightmap of its own.
static constexpr int32 ShapeLightmapResolution = 1024, PropLightmapResolution = 16;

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

static UStaticMesh* MakeStaticMesh(UProceduralMeshComponent& Source, int32 LightmapResolution)
{
	for (int32 Section = 0; Section < Source.GetNumSections(); ++Section)
	{
		Source.SetMaterial(Section, MakeSavable(Source.GetMaterial(Section)));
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
	Settings.MinLightmapResolution = LightmapResolution;
	Baked->SetLightMapResolution(LightmapResolution);
	Baked->SetLightMapCoordinateIndex(1);

	Baked->CreateMeshDescription(0, GraftworkMeshes::Describe(Source, *Baked));
	Baked->CommitMeshDescription(0);
	Baked->CreateBodySetup();
	Baked->GetBodySetup()->CollisionTraceFlag = CTF_UseComplexAsSimple;
	// This builds the mesh.
	Baked->PostEditChange();
	return Baked;
}

GraftworkBake::FBaked GraftworkBake::MakeAssets(AGraftworkActor& Actor)
{
	FBaked Baked;
	Baked.Shape = MakeStaticMesh(*Actor.GetMesh(), ShapeLightmapResolution);
	for (UGraftworkPropComponent* Prop : Actor.GetPropComponents())
	{
		UStaticMesh* Chosen = Prop->GetStaticMesh();
		Baked.Props.Add({Prop, Prop->ShowsOwnMesh() ? MakeStaticMesh(Prop->GetSource(), PropLightmapResolution) : Chosen});
	}
	return Baked;
}

static void CopyInstances(const GraftworkBake::FBakedProp& Prop, AActor& Target)
{
	UInstancedStaticMeshComponent* Copies = NewObject<UInstancedStaticMeshComponent>(&Target, NAME_None, RF_Transactional);
	Copies->SetMobility(EComponentMobility::Static);
	Copies->SetupAttachment(Target.GetRootComponent());
	Copies->SetStaticMesh(Prop.Mesh);
	Copies->SetCollisionProfileName(Prop.Shown->GetCollisionProfileName());
	TArray<FTransform> Transforms;
	for (int32 Index = 0; Index < Prop.Shown->GetInstanceCount(); ++Index)
	{
		Transforms.Add(FTransform(FVector::ZeroVector));
		Prop.Shown->GetInstanceTransform(Index, Transforms.Last(), false);
	}
	Target.AddInstanceComponent(Copies);
	Copies->RegisterComponent();
	Copies->AddInstances(Transforms, false);
}

void GraftworkBake::Replace(AGraftworkActor& Actor, const FBaked& Baked)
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
	Copy->GetStaticMeshComponent()->SetStaticMesh(Baked.Shape);
	for (const FBakedProp& Prop : Baked.Props)
	{
		CopyInstances(Prop, *Copy);
	}
	Actor.bGenerateOnBeginPlay = false;
	Actor.ResetResult();
}
