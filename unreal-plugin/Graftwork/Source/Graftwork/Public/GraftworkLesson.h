#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "GraftworkLesson.generated.h"

/** What the editor learns an actor's grammar from. The references are soft, so that they load nothing with the actor. */
USTRUCT()
struct FGraftworkLesson
{
	GENERATED_BODY()

public:
	/** The blockout, with the actors attached to it. Learn from Selection fills this in. */
	UPROPERTY(EditInstanceOnly, Category = "Graftwork")
	TArray<TSoftObjectPtr<AActor>> Example;

	/** Also uses the example turned by quarter turns about the vertical. */
	UPROPERTY(EditAnywhere, Category = "Graftwork")
	bool bRotate = false;

	/** Also uses the example mirrored along X. */
	UPROPERTY(EditAnywhere, Category = "Graftwork")
	bool bMirror = false;

	/** Its shapes float, and are given no ground. */
	UPROPERTY(EditAnywhere, Category = "Graftwork")
	bool bFloating = false;

	/** Optional: a model before an edit, which adds one rule. */
	UPROPERTY(EditInstanceOnly, Category = "Graftwork")
	TArray<TSoftObjectPtr<AActor>> Before;

	/** That model after the edit. */
	UPROPERTY(EditInstanceOnly, Category = "Graftwork")
	TArray<TSoftObjectPtr<AActor>> After;
};
