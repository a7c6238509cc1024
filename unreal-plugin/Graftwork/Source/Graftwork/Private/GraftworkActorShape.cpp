// The actor's mesh, materials and queries.
#include "AI/NavigationSystemBase.h"
#include "GraftworkActor.h"
#include "GraftworkConversions.h"
#include "GraftworkMeshes.h"
#include "Materials/MaterialInstanceDynamic.h"
#include "ProceduralMeshComponent.h"
#include "UObject/UnrealType.h"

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
		GraftworkMeshes::CreateSection(*Mesh, Count, Section);
		ChooseMaterial(*Mesh, Count, Section, Section.face_type.empty() ? Section.name : Section.face_type);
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
	RedrawProps();
}

UMaterialInterface* AGraftworkActor::FindMaterial(const std::string& TypeOrSurface) const
{
	if (TypeOrSurface.empty())
	{
		return nullptr;
	}
	return Materials.FindRef(FName(*GraftworkConvert::ToMaterialName(TypeOrSurface)));
}

void AGraftworkActor::ChooseMaterial(UProceduralMeshComponent& Target, int32 Index, const graftwork::Surface& Section, const std::string& TypeOrSurface) const
{
	if (UMaterialInterface* Chosen = FindMaterial(TypeOrSurface))
	{
		Target.SetMaterial(Index, Chosen);
		return;
	}
	UMaterialInstanceDynamic* Tint = Cast<UMaterialInstanceDynamic>(Target.GetMaterial(Index));
	if (!Tint || Tint->GetOuter() != &Target || Tint->Parent != ColorMaterial)
	{
		Tint = UMaterialInstanceDynamic::Create(ColorMaterial, &Target);
		Tint->SetFlags(RF_Transient);
	}
	const auto& Color = Section.linear_color;
	Tint->SetVectorParameterValue(TEXT("Color"), FLinearColor(Color[0], Color[1], Color[2], Color[3]));
	Target.SetMaterial(Index, Tint);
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
	for (const std::string& Each : graftwork::material_names(ChooseGrammar(), Runner.shape()))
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
		|| Changed == GET_MEMBER_NAME_CHECKED(AGraftworkActor, PropMeshes)
		|| Changed == GET_MEMBER_NAME_CHECKED(AGraftworkActor, bUseCollision);
	if (Changed == GET_MEMBER_NAME_CHECKED(AGraftworkActor, Goals))
	{
		Goals.ReadDensityMap();
	}
	if (Changed == GET_MEMBER_NAME_CHECKED(AGraftworkActor, bDress) || Changed == GET_MEMBER_NAME_CHECKED(AGraftworkActor, Dressing))
	{
		Redress();
	}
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
