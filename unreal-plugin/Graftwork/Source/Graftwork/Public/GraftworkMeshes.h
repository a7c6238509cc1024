// What the shape, its props and baking share in making Unreal's meshes.
#pragma once

#include "CoreMinimal.h"
THIRD_PARTY_INCLUDES_START
#include "graftwork/shape.hpp"
THIRD_PARTY_INCLUDES_END

struct FMeshDescription;
class UProceduralMeshComponent;
class UStaticMesh;

namespace GraftworkMeshes
{
void CreateSection(UProceduralMeshComponent& Target, int32 Index, const graftwork::Surface& Section);

/** Describes a source for a new static mesh, and gives that a slot for each of its materials. */
GRAFTWORK_API FMeshDescription Describe(UProceduralMeshComponent& Source, UStaticMesh& Target);
}
