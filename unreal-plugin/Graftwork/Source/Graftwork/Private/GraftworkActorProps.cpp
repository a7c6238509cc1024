// The actor's dressing.
#include "Engine/StaticMesh.h"
#include "GraftworkActor.h"
#include "GraftworkConversions.h"
#include "GraftworkPropComponent.h"
#include "ProceduralMeshComponent.h"

std::string AGraftworkActor::ChooseDressing() const
{
	return bDress ? GraftworkConvert::FromUnreal(Dressing.TrimStartAndEnd()) : graftwork::no_dressing;
}

bool AGraftworkActor::Redress() { return Publish(Runner.redress(ChooseDressing())); }

TArray<FString> AGraftworkActor::GetPropNames() const
{
	TArray<FString> Names;
	for (const graftwork::Prop& Prop : Runner.shape().props)
	{
		Names.Add(GraftworkConvert::ToMaterialName(Prop.name));
	}
	return Names;
}

TArray<UGraftworkPropComponent*> AGraftworkActor::GetPropComponents() const
{
	TArray<UGraftworkPropComponent*> Found;
	GetComponents(Found);
	return Found;
}

void AGraftworkActor::RedrawProps()
{
	// They are looked up each time, as undo and recompiling a class may take them away.
	TArray<UGraftworkPropComponent*> Components = GetPropComponents();
	int32 Used = 0;
	for (const graftwork::Prop& Prop : Runner.shape().props)
	{
		UStaticMesh* Chosen = PropMeshes.FindRef(FName(*GraftworkConvert::ToMaterialName(Prop.name)));
		if (!Chosen && Prop.surfaces.empty())
		{
			continue;
		}
		if (Used == Components.Num())
		{
			Components.Add(NewObject<UGraftworkPropComponent>(this, NAME_None, RF_Transient | RF_DuplicateTransient | RF_TextExportTransient));
			Components.Last()->SetupAttachment(GetRootComponent());
		}
		UGraftworkPropComponent& Component = *Components[Used++];
		Component.ClearInstances();
		if (Chosen)
		{
			Component.SetStaticMesh(Chosen);
		}
		else
		{
			int32 Index = 0;
			for (const graftwork::Surface& Surface : Prop.surfaces)
			{
				ChooseMaterial(Component.GetSource(), Index++, Surface, Surface.name);
			}
			Component.ShowOwnMesh(Prop);
		}
		Component.SetCollisionProfileName(Chosen && bUseCollision && Runner.shows_result() ? TEXT("BlockAll") : TEXT("NoCollision"));
		if (!Component.IsRegistered())
		{
			Component.RegisterComponent();
		}
		Component.Place(Prop);
	}
	for (; Used < Components.Num(); ++Used)
	{
		Components[Used]->DestroyComponent();
	}
}
