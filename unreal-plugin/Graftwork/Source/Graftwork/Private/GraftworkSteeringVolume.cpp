#include "GraftworkSteeringVolume.h"

#include "Components/BoxComponent.h"
#include "DrawDebugHelpers.h"
#include "Engine/World.h"
#include "GraftworkConversions.h"

AGraftworkSteeringVolume::AGraftworkSteeringVolume()
{
	PrimaryActorTick.bCanEverTick = WITH_EDITOR;
	Box = CreateDefaultSubobject<UBoxComponent>(TEXT("Box"));
	Box->InitBoxExtent(FVector(500, 500, 1500));
	Box->SetCollisionProfileName(TEXT("NoCollision"));
	Box->SetCanEverAffectNavigation(false);
	RootComponent = Box.Get();
}

graftwork::Volume AGraftworkSteeringVolume::LocalTo(const AActor& Shape) const
{
	using namespace GraftworkConvert;
	graftwork::Volume Volume;
	Volume.high = FromUnreal(Box->GetUnscaledBoxExtent());
	Volume.low = {-Volume.high[0], -Volume.high[1], -Volume.high[2]};
	// A transform cannot hold the shear that a turned volume has in a stretched shape.
	WriteMatrix(GetActorTransform().ToMatrixWithScale() * Shape.GetActorTransform().ToInverseMatrixWithScale(), Volume.transform.data());
	for (int32 Index = 0; Outline.Num() >= 3 && Index < Outline.Num(); ++Index)
	{
		const graftwork::Point Corner = FromUnreal(Outline[Index]);
		Volume.outline.insert(Volume.outline.end(), Corner.begin(), Corner.end());
	}
	return Volume;
}

// The box draws itself.
void AGraftworkSteeringVolume::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (Outline.Num() < 3 || GetWorld()->IsGameWorld())
	{
		return;
	}
	const double Top = Box->GetUnscaledBoxExtent().Z;
	const auto At = [this](int32 Index, double Height)
	{
		const FVector& Corner = Outline[Index % Outline.Num()];
		return GetActorTransform().TransformPosition(FVector(Corner.X, Corner.Y, Height));
	};
	const auto Line = [this](const FVector& From, const FVector& To) { DrawDebugLine(GetWorld(), From, To, FColor::Yellow, false, -1.0f); };
	for (int32 Index = 0; Index < Outline.Num(); ++Index)
	{
		Line(At(Index, -Top), At(Index + 1, -Top));
		Line(At(Index, Top), At(Index + 1, Top));
		Line(At(Index, -Top), At(Index, Top));
	}
}
