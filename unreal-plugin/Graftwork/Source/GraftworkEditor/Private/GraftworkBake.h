#pragma once

#include "CoreMinimal.h"

class AGraftworkActor;
class UGraftworkPropComponent;
class UStaticMesh;

namespace GraftworkBake
{
struct FBakedProp
{
	const UGraftworkPropComponent* Shown = nullptr;
	UStaticMesh* Mesh = nullptr;
};

struct FBaked
{
	UStaticMesh* Shape = nullptr;
	TArray<FBakedProp> Props;
};

/** Makes an asset of the shape, of each prop that shows its own mesh, and of their dynamic materials. Overwrites none. */
FBaked MakeAssets(AGraftworkActor& Actor);

/** Puts an actor with those meshes in the result's place. */
void Replace(AGraftworkActor& Actor, const FBaked& Baked);
}
