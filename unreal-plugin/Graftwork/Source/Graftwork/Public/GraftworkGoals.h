#pragma once

#include "CoreMinimal.h"
THIRD_PARTY_INCLUDES_START
#include "graftwork/guide.hpp"
THIRD_PARTY_INCLUDES_END
#include "GraftworkGoals.generated.h"

class UTexture2D;

/** What a run should build more or less of. For a type, 0 is neutral, 1 is much more and -1 much less. */
USTRUCT(BlueprintType)
struct GRAFTWORK_API FGraftworkGoals
{
	GENERATED_BODY()

public:
	/** By face type, material or surface. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	TMap<FString, float> Faces;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	TMap<FString, float> Edges;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	TMap<FString, float> Vertices;

	/** 1 for many small shapes, and -1 for a few large ones. 0 leaves it to the grammar. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	float Shapes = 0.0f;

	/** Multiplies the weight of a starter or a rule, whose name may end in a star. 0 switches it off. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	TMap<FString, float> Weights;

	/** The most times that a starter or a rule is used. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	TMap<FString, int32> Limits;

#if WITH_EDITORONLY_DATA
	/** Covers the volume, with +X to the right and -Y at the top. Most is built where it is brightest. */
	UPROPERTY(EditAnywhere, Category = "Graftwork")
	TObjectPtr<UTexture2D> DensityMap;
#endif

	/** That map's rows from the top, which the editor fills in and a game may set. */
	UPROPERTY(BlueprintReadWrite, Category = "Graftwork")
	TArray<uint8> Density;

	UPROPERTY(BlueprintReadWrite, Category = "Graftwork")
	int32 DensityColumns = 0;

	/** A guide as JSON, in the grammar's axes, which all else adds to. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Graftwork", meta = (MultiLine = "true"))
	FString Json;

	graftwork::Guide MakeGuide() const;

#if WITH_EDITOR
	/** Fills in Density, as a cooked game cannot read the texture. */
	void ReadDensityMap();
#endif

private:
	// Clearing the map clears what was read from it, but not numbers that a Blueprint has set.
	UPROPERTY()
	bool bDensityIsFromMap = false;
};
