#pragma once

class AGraftworkActor;
class UProceduralMeshComponent;
class UStaticMesh;

namespace GraftworkBake
{
/** Makes an asset, and one for each of its dynamic materials. Overwrites none. */
UStaticMesh* MakeStaticMesh(UProceduralMeshComponent& Source);

/** Puts an actor with the mesh in the result's place. */
void Replace(AGraftworkActor& Actor, UStaticMesh& Baked);
}
