#pragma once

#include "Components/InstancedStaticMeshComponent.h"
#include "CoreMinimal.h"
THIRD_PARTY_INCLUDES_START
#include "graftwork/shape.hpp"
THIRD_PARTY_INCLUDES_END
#include "GraftworkPropComponent.generated.h"

class UProceduralMeshComponent;

/** Every copy of one of a dressing's props. */
UCLASS()
class GRAFTWORK_API UGraftworkPropComponent : public UInstancedStaticMeshComponent
{
	GENERATED_BODY()

public:
	/** The prop's own mesh, from which the static one is built. It is in no level. */
	UProceduralMeshComponent& GetSource();

	/** Shows the prop's own mesh with the source's materials. It is built again only if either has changed. */
	void ShowOwnMesh(const graftwork::Prop& Prop);
	bool ShowsOwnMesh() const;

	void Place(const graftwork::Prop& Prop);

private:
	UPROPERTY(Transient)
	TObjectPtr<UProceduralMeshComponent> Source;

	UPROPERTY(Transient)
	TObjectPtr<UStaticMesh> OwnMesh;

	// OwnMesh keeps these alive.
	std::vector<UMaterialInterface*> BuiltMaterials;
	std::vector<std::vector<graftwork::Point>> BuiltPositions;
};
