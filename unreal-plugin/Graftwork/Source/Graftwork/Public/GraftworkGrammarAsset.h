#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "GraftworkGrammarAsset.generated.h"

class UAssetImportData;

/** An imported .graft file, or one of Merrell's .json files. A cooked game needs only this asset. */
UCLASS(BlueprintType, meta = (DisplayName = "Graftwork Grammar"))
class GRAFTWORK_API UGraftworkGrammarAsset : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TArray<uint8> Bytes;

#if WITH_EDITORONLY_DATA
	UPROPERTY(VisibleAnywhere, Instanced, Category = "Import Settings")
	TObjectPtr<UAssetImportData> AssetImportData;
#endif

	virtual void PostInitProperties() override;
};
