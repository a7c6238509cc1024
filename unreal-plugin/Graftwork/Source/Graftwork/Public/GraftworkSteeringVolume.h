#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
THIRD_PARTY_INCLUDES_START
#include "graftwork/guide.hpp"
THIRD_PARTY_INCLUDES_END
#include "GraftworkSteeringVolume.generated.h"

class UBoxComponent;

UENUM(BlueprintType)
enum class EGraftworkPurpose : uint8
{
	KeepOut,
	StayWithin,
	/** Only marks where to reroll, grow or erase. */
	Region,
};

UENUM(BlueprintType)
enum class EGraftworkBrush : uint8
{
	Reroll,
	Grow,
	Erase,
};

/** A box or an outline for the Volumes of a Graftwork actor. */
UCLASS(Blueprintable)
class GRAFTWORK_API AGraftworkSteeringVolume : public AActor
{
	GENERATED_BODY()

public:
	AGraftworkSteeringVolume();

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	EGraftworkPurpose Purpose = EGraftworkPurpose::KeepOut;

	/** Three corners or more take the box's place, and keep its top and bottom. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork", meta = (MakeEditWidget = "true"))
	TArray<FVector> Outline;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Graftwork")
	TObjectPtr<UBoxComponent> Box;

	graftwork::Volume LocalTo(const AActor& Shape) const;

	virtual void Tick(float DeltaSeconds) override;
	virtual bool ShouldTickIfViewportsOnly() const override { return true; }
};
