// The actor's mesh, materials and queries.
#include "AI/NavigationSystemBase.h"
#include "GraftworkActor.h"
#include "GraftworkConversions.h"
#include "Materials/MaterialInstanceDynamic.h"
#include "ProceduralMeshComponent.h"
#include "UObject/UnrealType.h"

static void CreateGraftworkSection(UProceduralMeshComponent& Target, int32 Index, const graftwork::Section& Section)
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

void AGraftworkActor::EnsureMesh()
{
	// Undoing a deletion leaves the mesh dead, and recompiling a class may leave it the old actor's.
	if (!GetMesh())
	{
		// A client finds what a character stands on by its name.
		const FName MeshName(TEXT("GraftworkShape"));
		const bool bNameIsFree = !FindObjectFast<UObject>(this, MeshName);
		Mesh = NewObject<UProceduralMeshComponent>(this, bNameIsFree ? MeshName : FName(NAME_None), RF_Transient | RF_DuplicateTransient | RF_TextExportTransient);
		Mesh->SetNetAddressable();
		Mesh->SetupAttachment(GetRootComponent());
		Mesh->SetCollisionProfileName(TEXT("BlockAll"));
		Mesh->SetCanEverAffectNavigation(true);
	}
	if (!Mesh->IsRegistered())
	{
		Mesh->RegisterComponent();
	}
}

void AGraftworkActor::Redraw()
{
	EnsureMesh();
	Mesh->ClearAllMeshSections();
	FaceOfTriangle.Reset();

	const auto HasMaterial = [this](const std::string& FaceType) { return FindMaterial(FaceType) != nullptr; };
	int32 Count = 0;
	for (const graftwork::Section& Section : graftwork::make_sections(Runner.shape(), HasMaterial))
	{
		CreateGraftworkSection(*Mesh, Count, Section);
		Mesh->SetMaterial(Count, ChooseMaterial(Section, Count));
		for (const uint32_t Face : Section.source_faces)
		{
			FaceOfTriangle.Add(static_cast<int32>(Face));
		}
		++Count;
	}

	// Creating a section cooks every section that collides, so collision is switched on last.
	if (bUseCollision && Runner.shows_result())
	{
		for (int32 Index = 0; Index < Count; ++Index)
		{
			Mesh->GetProcMeshSection(Index)->bEnableCollision = true;
		}
		// The cheapest public call that cooks.
		Mesh->ClearCollisionConvexMeshes();
	}
	FNavigationSystem::UpdateComponentData(*Mesh);
}

UMaterialInterface* AGraftworkActor::FindMaterial(const std::string& TypeOrSurface) const
{
	if (TypeOrSurface.empty())
	{
		return nullptr;
	}
	return Materials.FindRef(FName(*GraftworkConvert::ToMaterialName(TypeOrSurface)));
}

UMaterialInterface* AGraftworkActor::ChooseMaterial(const graftwork::Section& Section, int32 Index)
{
	if (UMaterialInterface* Chosen = FindMaterial(Section.face_type.empty() ? Section.name : Section.face_type))
	{
		return Chosen;
	}
	UMaterialInstanceDynamic* Tint = Cast<UMaterialInstanceDynamic>(Mesh->GetMaterial(Index));
	if (!Tint || Tint->GetOuter() != GetMesh() || Tint->Parent != ColorMaterial)
	{
		Tint = UMaterialInstanceDynamic::Create(ColorMaterial, GetMesh());
		Tint->SetFlags(RF_Transient);
	}
	const auto& Color = Section.linear_color;
	Tint->SetVectorParameterValue(TEXT("Color"), FLinearColor(Color[0], Color[1], Color[2], Color[3]));
	return Tint;
}

void AGraftworkActor::SetFaceMaterial(FName TypeOrSurface, UMaterialInterface* Material)
{
	if (Material)
	{
		Materials.Add(TypeOrSurface, Material);
	}
	else
	{
		Materials.Remove(TypeOrSurface);
	}
	if (GetMesh())
	{
		Redraw();
	}
}

TArray<FString> AGraftworkActor::GetMaterialNames() const
{
	TArray<FString> Names;
	for (const std::string& Each : graftwork::material_names(ChooseGrammar()))
	{
		Names.Add(GraftworkConvert::ToMaterialName(Each));
	}
	return Names;
}

#if WITH_EDITOR
void AGraftworkActor::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	Super::PostEditChangeProperty(Event);
	const FName Changed = Event.MemberProperty ? Event.MemberProperty->GetFName() : FName(NAME_None);
	const bool bShows = Changed == GET_MEMBER_NAME_CHECKED(AGraftworkActor, Materials)
		|| Changed == GET_MEMBER_NAME_CHECKED(AGraftworkActor, ColorMaterial)
		|| Changed == GET_MEMBER_NAME_CHECKED(AGraftworkActor, bUseCollision);
	if (bShows && GetMesh())
	{
		Redraw();
	}
}
#endif

UProceduralMeshComponent* AGraftworkActor::GetMesh() const { return IsValid(Mesh) && Mesh->GetOuter() == this ? Mesh.Get() : nullptr; }

int32 AGraftworkActor::FindFaceOfHit(int32 HitFaceIndex) const { return FaceOfTriangle.IsValidIndex(HitFaceIndex) ? FaceOfTriangle[HitFaceIndex] : -1; }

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
