#include "GraftworkControls.h"

#include "AssetToolsModule.h"
#include "DesktopPlatformModule.h"
#include "DrawDebugHelpers.h"
#include "Framework/Application/SlateApplication.h"
#include "GraftworkActor.h"
#include "GraftworkFiles.h"
#include "GraftworkGrammarAsset.h"
#include "IAssetTools.h"
#include "IDesktopPlatform.h"
#include "Modules/ModuleManager.h"

namespace GraftworkControls
{
static const void* DialogParent() { return FSlateApplication::Get().FindBestParentWindowHandleForDialogs(nullptr); }

// The editor asks before it replaces an asset of the same name.
static bool Import(AGraftworkActor& Actor, const FString& Path)
{
	TArray<FString> Paths;
	Paths.Add(Path);
	IAssetTools& Tools = FModuleManager::LoadModuleChecked<FAssetToolsModule>(TEXT("AssetTools")).Get();
	for (UObject* Imported : Tools.ImportAssets(Paths, TEXT("/Game/Graftwork/Grammars")))
	{
		if (UGraftworkGrammarAsset* Asset = Cast<UGraftworkGrammarAsset>(Imported))
		{
			Actor.Grammar = Asset;
			return true;
		}
	}
	return false;
}

void Load(AGraftworkActor& Actor)
{
	IDesktopPlatform* Desktop = FDesktopPlatformModule::Get();
	TArray<FString> Paths;
	if (Desktop
		&& Desktop->OpenFileDialog(DialogParent(), TEXT("Load"), TEXT(""), TEXT(""), TEXT("Grammars|*.graft;*.json"), EFileDialogFlags::None, Paths)
		&& Paths.Num() > 0 && Import(Actor, Paths[0]))
	{
		Actor.GenerateOnWorker();
	}
}

void LoadFolder(AGraftworkActor& Actor)
{
	IDesktopPlatform* Desktop = FDesktopPlatformModule::Get();
	FString Folder;
	if (Desktop && Desktop->OpenDirectoryDialog(DialogParent(), TEXT("Load Folder"), TEXT(""), Folder))
	{
		Actor.LoadFolder(GraftworkFiles::ReadFolder(Folder));
	}
}

void UseThisOne(AGraftworkActor& Actor)
{
	const graftwork::Runner& Runner = Actor.GetRunner();
	if (Runner.previewing() && Import(Actor, GraftworkConvert::ToUnreal(Runner.player().text(GRAFTWORK_TEXT_NAME))))
	{
		Actor.Size = FVector::ZeroVector;
		Actor.Edges = 0;
		Actor.Steps = 0;
		Actor.GenerateOnWorker();
	}
}

static void Mark(const AGraftworkActor& Actor, const std::vector<float>& Edges, const FColor& Color)
{
	const float Seconds = 2.0f;
	const TArray<FVector> Ends = GraftworkConvert::ToUnreal(graftwork::to_points(Edges));
	const FTransform& ToWorld = Actor.GetActorTransform();
	for (int32 End = 0; End + 1 < Ends.Num(); End += 2)
	{
		DrawDebugLine(Actor.GetWorld(), ToWorld.TransformPosition(Ends[End]), ToWorld.TransformPosition(Ends[End + 1]), Color, false, Seconds);
	}
}

void Step(AGraftworkActor& Actor)
{
	if (Actor.Step())
	{
		const GraftworkPlayer Player = Actor.GetRunner().player().handle();
		Mark(Actor, graftwork::read_array<float>(graftwork_step_get_laid, Player), FColor::Yellow);
		Mark(Actor, graftwork::read_array<float>(graftwork_step_get_lifted, Player), FColor::Magenta);
	}
}
}
