#pragma once

#include "AssetRegistry/AssetRegistryModule.h"
#include "AssetToolsModule.h"
#include "IAssetTools.h"
#include "Modules/ModuleManager.h"
#include "UObject/Package.h"

namespace GraftworkAssets
{
inline constexpr const TCHAR* GrammarFolder = TEXT("/Game/Graftwork/Grammars");
inline constexpr const TCHAR* BakedFolder = TEXT("/Game/Graftwork/Baked");

inline IAssetTools& Tools() { return FModuleManager::LoadModuleChecked<FAssetToolsModule>(TEXT("AssetTools")).Get(); }

/** Under a name that is free, so that it replaces none. */
template <class AssetType>
AssetType* New(const TCHAR* Folder, const FString& BaseName)
{
	FString PackageName, AssetName;
	Tools().CreateUniqueAssetName(FString(Folder) / BaseName, TEXT(""), PackageName, AssetName);
	AssetType* Asset = NewObject<AssetType>(CreatePackage(*PackageName), FName(*AssetName), RF_Public | RF_Standalone);
	FAssetRegistryModule::AssetCreated(Asset);
	Asset->MarkPackageDirty();
	return Asset;
}
}
