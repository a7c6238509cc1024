// The actor's mesh, materials and queries.
#include "AI/NavigationSystemBase.h"
#include "GraftworkActor.h"
#include "GraftworkConversions.h"
#include "Materials/MaterialInstanceDynamic.h"
#include "ProceduralMeshComponent.h"

void AGraftworkActor::Redraw()
{
	using namespace GraftworkConvert;
	if (!Mesh)
	{
		Mesh = NewObject<UProceduralMeshComponent>(this, NAME_None, RF_Transient | RF_DuplicateTransient | RF_TextExportTransient);
		Mesh->SetupAttachment(GetRootComponent());
		Mesh->SetCollisionProfileName(TEXT("BlockAll"));
		Mesh->SetCanEverAffectNavigation(true);
		Mesh->RegisterComponent();
	}
	Mesh->ClearAllMeshSections();

	const bool bCollides = bUseCollision && Runner.shows_result();
	int32 Section = 0;
	for (const graftwork::Surface& Surface : Runner.shape().surfaces)
	{
		TArray<int32> Triangles;
		TArray<FVector2D> UVs;
		TArray<FProcMeshTangent> Tangents;
		for (const uint32_t Index : Surface.indices)
		{
			Triangles.Add(static_cast<int32>(Index));
		}
		for (size_t Vertex = 0; Vertex < Surface.positions.size(); ++Vertex)
		{
			UVs.Add(FVector2D(Surface.uvs[2 * Vertex], Surface.uvs[2 * Vertex + 1]));
			Tangents.Add(FProcMeshTangent(ToUnreal(Surface.tangents[Vertex].along_u), Surface.tangents[Vertex].flipped));
		}
		Mesh->CreateMeshSection(Section, ToUnreal(Surface.positions), Triangles, ToUnreal(Surface.normals), UVs, TArray<FColor>(), Tangents, bCollides);
		Mesh->SetMaterial(Section++, ChooseMaterial(Surface));
	}
	FNavigationSystem::UpdateComponentData(*Mesh);
}

UMaterialInterface* AGraftworkActor::ChooseMaterial(const graftwork::Surface& Surface)
{
	const FName SurfaceName(*GraftworkConvert::ToUnreal(Surface.name));
	if (UMaterialInterface* Chosen = Materials.FindRef(SurfaceName))
	{
		return Chosen;
	}
	TObjectPtr<UMaterialInstanceDynamic>& Tint = Tints.FindOrAdd(SurfaceName);
	if (!Tint)
	{
		Tint = UMaterialInstanceDynamic::Create(ColorMaterial, this);
		Tint->SetFlags(RF_Transient);
	}
	const auto& Color = Surface.linear_color;
	Tint->SetVectorParameterValue(TEXT("Color"), FLinearColor(Color[0], Color[1], Color[2], Color[3]));
	return Tint;
}

UProceduralMeshComponent* AGraftworkActor::GetMesh() const { return Mesh; }

int32 AGraftworkActor::FindFaceOfHit(int32 HitFaceIndex) const { return Runner.shape().face_of_triangle(HitFaceIndex); }

TArray<int32> AGraftworkActor::FindFaces(const FString& TypeOrSurface) const
{
	const std::vector<int> Faces = Runner.shape().find_faces(GraftworkConvert::FromUnreal(TypeOrSurface));
	return TArray<int32>(Faces.data(), static_cast<int32>(Faces.size()));
}

bool AGraftworkActor::GetFace(int32 Face, int32 Loop, FString& FaceType, FVector& Normal, TArray<FVector>& Corners) const
{
	using namespace GraftworkConvert;
	const graftwork::Face* Found = Runner.shape().face(Face);
	if (!Found || Loop < 0 || static_cast<size_t>(Loop) >= Found->loops.size())
	{
		return false;
	}
	FaceType = ToUnreal(Runner.shape().face_types[Found->type].name);
	Normal = ToUnreal(Runner.shape().face_types[Found->type].normal);
	Corners = ToUnreal(Found->loops[static_cast<size_t>(Loop)]);
	return true;
}
