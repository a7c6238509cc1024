#include "GraftworkLearning.h"

#include "Components/InstancedStaticMeshComponent.h"
#include "Components/SplineMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "GraftworkAssets.h"
#include "GraftworkConversions.h"
#include "GraftworkGrammarAsset.h"
#include "GraftworkLesson.h"
#include "HAL/PlatformProcess.h"
#include "Materials/MaterialInterface.h"
#include "MeshDescription.h"
#include "Misc/ScopedSlowTask.h"
#include "ObjectTools.h"
THIRD_PARTY_INCLUDES_START
#include "graftwork/learner.hpp"
THIRD_PARTY_INCLUDES_END

namespace GraftworkLearning
{
using FActors = TArray<TSoftObjectPtr<AActor>>;

static graftwork::Outcome Refuse(const FString& Message)
{
	graftwork::Outcome Outcome;
	Outcome.code = GRAFTWORK_RESULT_BAD_LESSON;
	Outcome.message = GraftworkConvert::FromUnreal(Message);
	return Outcome;
}

// With what is attached to them. One that has been deleted since is left out.
static TArray<AActor*> FindActors(const FActors& Roots)
{
	TArray<AActor*> Actors;
	for (const TSoftObjectPtr<AActor>& Root : Roots)
	{
		if (AActor* Actor = Root.Get())
		{
			TArray<AActor*> Family;
			Actor->GetAttachedActors(Family, true, true);
			Family.Add(Actor);
			for (AActor* Each : Family)
			{
				Actors.AddUnique(Each);
			}
		}
	}
	return Actors;
}

static TArray<FTransform> FindPlacements(const UStaticMeshComponent& Component)
{
	TArray<FTransform> Placements;
	const UInstancedStaticMeshComponent* Instanced = Cast<const UInstancedStaticMeshComponent>(&Component);
	for (int32 Index = 0; Index < (Instanced ? Instanced->GetInstanceCount() : 1); ++Index)
	{
		FTransform Placement = Component.GetComponentTransform();
		if (!Instanced || Instanced->GetInstanceTransform(Index, Placement, true))
		{
			Placements.Add(Placement);
		}
	}
	return Placements;
}

// A material has no colour of its own, so this goes by the usual names of the parameter.
static void Paint(GraftworkPart& Part, const UMaterialInterface& Material)
{
	for (const TCHAR* Name : {TEXT("Color"), TEXT("BaseColor"), TEXT("Base Color"), TEXT("BaseColorFactor")})
	{
		FLinearColor Color(0, 0, 0, 0);
		if (Material.GetVectorParameterValue(FHashedMaterialParameterInfo(Name), Color))
		{
			// The alpha of such a parameter is seldom its opacity, and is often 0.
			graftwork::set_linear_color(Part, {Color.R, Color.G, Color.B, 1});
			return;
		}
	}
}

static void Place(GraftworkPart& Part, const FTransform& Placement) { GraftworkConvert::WriteMatrix(Placement.ToMatrixWithScale(), Part.transform); }

// From the source model, as the one that is drawn may have been simplified.
static graftwork::Outcome AddMesh(graftwork::Learner& Learner, GraftworkModel Model, const UStaticMeshComponent& Component)
{
	const UStaticMesh& Mesh = *Component.GetStaticMesh();
	const FMeshDescription* Source = Mesh.GetMeshDescription(0);
	if (!Source || Cast<const USplineMeshComponent>(&Component))
	{
		return Refuse(Mesh.GetName() + TEXT(" is bent along a spline or has no source model. Use plain static meshes."));
	}
	const FVector Scale = Mesh.GetSourceModel(0).BuildSettings.BuildScale3D;
	int32 Section = 0;
	for (const FPolygonGroupID Group : Source->PolygonGroups().GetElementIDs())
	{
		std::vector<graftwork::Point> Corners;
		std::vector<uint32_t> Indices;
		for (const FTriangleID Triangle : Source->GetPolygonGroupTriangles(Group))
		{
			for (const FVertexID Vertex : Source->GetTriangleVertices(Triangle))
			{
				const FVector3f At(FVector(Source->GetVertexPosition(Vertex)) * Scale);
				Indices.push_back(static_cast<uint32_t>(Corners.size()));
				Corners.push_back({At.X, At.Y, At.Z});
			}
		}

		GraftworkPart Part = graftwork::default_part();
		const UMaterialInterface* Material = Component.GetMaterial(Mesh.GetSectionInfoMap().Get(0, Section++).MaterialIndex);
		const std::string Name = Material ? GraftworkConvert::FromUnreal(Material->GetName()) : std::string();
		Part.model = Model;
		Part.material = Name.c_str();
		if (Material)
		{
			Paint(Part, *Material);
		}
		for (const FTransform& Placement : FindPlacements(Component))
		{
			Place(Part, Placement);
			if (const graftwork::Outcome Added = Learner.add_triangles(Part, Corners, Indices); !Added)
			{
				return Added;
			}
		}
	}
	return {};
}

static graftwork::Outcome AddModel(graftwork::Learner& Learner, GraftworkModel Model, const FString& Label, const TArray<AActor*>& Actors)
{
	bool bHasMesh = false;
	for (const AActor* Actor : Actors)
	{
		TArray<UStaticMeshComponent*> Components;
		Actor->GetComponents(Components);
		for (const UStaticMeshComponent* Component : Components)
		{
			// A camera's icon is a static mesh too.
			if (!Component->GetStaticMesh() || !Component->GetVisibleFlag() || Component->IsVisualizationComponent())
			{
				continue;
			}
			if (const graftwork::Outcome Added = AddMesh(Learner, Model, *Component); !Added)
			{
				return Added;
			}
			bHasMesh = true;
		}
	}
	return bHasMesh ? graftwork::Outcome() : Refuse(Label + TEXT(" has no static mesh. Select the actors of a blockout, and choose Learn from Selection, or set them under Lesson."));
}

static graftwork::Outcome Prepare(graftwork::Learner& Learner, const FGraftworkLesson& Lesson, FString& OutName)
{
	const TArray<AActor*> Before = FindActors(Lesson.Before), After = FindActors(Lesson.After);
	TArray<AActor*> Example = FindActors(Lesson.Example);
	Example.RemoveAll([&](AActor* Actor) { return Before.Contains(Actor) || After.Contains(Actor); });
	OutName = Example.Num() > 0 ? Example.Last()->GetActorLabel() : FString();

	const std::string Name = GraftworkConvert::FromUnreal(OutName);
	GraftworkLearnerOptions Options = graftwork::default_options();
	Options.name = Name.c_str();
	Options.rotate = Lesson.bRotate;
	Options.mirror = Lesson.bMirror;
	Options.floating = Lesson.bFloating;

	const bool bHasEdit = Before.Num() + After.Num() > 0;
	graftwork::Outcome Outcome = Learner.create(GRAFTWORK_AXES_UNREAL);
	Outcome = Outcome ? Learner.set_options(Options) : Outcome;
	Outcome = Outcome ? AddModel(Learner, GRAFTWORK_MODEL_EXAMPLE, TEXT("The example"), Example) : Outcome;
	Outcome = Outcome && bHasEdit ? AddModel(Learner, GRAFTWORK_MODEL_BEFORE, TEXT("Before"), Before) : Outcome;
	return Outcome && bHasEdit ? AddModel(Learner, GRAFTWORK_MODEL_AFTER, TEXT("After"), After) : Outcome;
}

// False if the user cancels.
static bool WaitFor(const graftwork::Learner& Learner)
{
	FScopedSlowTask Task(1.0f, NSLOCTEXT("Graftwork", "Learning", "Learning a grammar"));
	Task.MakeDialog(true);
	for (float Shown = 0; Learner.working(); FPlatformProcess::Sleep(0.01f))
	{
		const float Progress = Learner.status().progress;
		Task.EnterProgressFrame(Progress - Shown);
		Shown = Progress;
		if (Task.ShouldCancel())
		{
			return false;
		}
	}
	return true;
}

UGraftworkGrammarAsset* Learn(const FGraftworkLesson& Lesson, FString& OutMessage)
{
	graftwork::Learner Learner;
	FString Name;
	graftwork::Outcome Outcome = Prepare(Learner, Lesson, Name);
	Outcome = Outcome ? Learner.start_worker() : Outcome;
	if (Outcome && !WaitFor(Learner))
	{
		OutMessage = FString();
		return nullptr;
	}
	Outcome = Outcome ? Learner.finish() : Outcome;
	OutMessage = GraftworkConvert::ToUnreal(Outcome ? Learner.report_text() : Outcome.message);
	if (!Outcome)
	{
		return nullptr;
	}
	const FString AssetName = ObjectTools::SanitizeObjectName(FString(TEXT("GG_")) + Name.Left(60));
	UGraftworkGrammarAsset* Asset = GraftworkAssets::New<UGraftworkGrammarAsset>(GraftworkAssets::GrammarFolder, AssetName);
	Asset->Bytes = GraftworkConvert::ToUnreal(Learner.grammar());
	return Asset;
}
}
