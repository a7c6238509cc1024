#pragma once

#include "AssetDefinitionDefault.h"
#include "CoreMinimal.h"
#include "GraftworkGrammarAsset.h"
#include "GraftworkGrammarDefinition.generated.h"

/** Without this, the Content Browser does not offer Reimport. */
UCLASS()
class UGraftworkGrammarDefinition : public UAssetDefinitionDefault
{
	GENERATED_BODY()

public:
	virtual FText GetAssetDisplayName() const override { return NSLOCTEXT("Graftwork", "Grammar", "Graftwork Grammar"); }
	virtual TSoftClassPtr<UObject> GetAssetClass() const override { return UGraftworkGrammarAsset::StaticClass(); }
	virtual FLinearColor GetAssetColor() const override { return FLinearColor(0.2f, 0.5f, 0.1f, 1.0f); }
	virtual bool CanImport() const override { return true; }
};
