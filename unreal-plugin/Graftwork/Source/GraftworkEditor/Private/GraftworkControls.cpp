#include "GraftworkControls.h"

#include "DesktopPlatformModule.h"
#include "DrawDebugHelpers.h"
#include "Editor.h"
#include "Engine/World.h"
#include "Framework/Application/SlateApplication.h"
#include "GraftworkActor.h"
#include "GraftworkAssets.h"
#include "GraftworkBake.h"
#include "GraftworkFiles.h"
#include "GraftworkGrammarAsset.h"
#include "GraftworkLearning.h"
#include "IDesktopPlatform.h"
#include "Misc/MessageDialog.h"
#include "ScopedTransaction.h"
#include "Selection.h"

#define LOCTEXT_NAMESPACE "Graftwork"

namespace GraftworkControls
{
static const void* DialogParent() { return FSlateApplication::Get().FindBestParentWindowHandleForDialogs(nullptr); }

// Assets are made before this: undo destroys whatever was created inside a transaction.
struct FUndoStep
{
	FUndoStep(AGraftworkActor& Actor, const FText& Label) : Transaction(Label) { Actor.ModifyForRun(); }

	FScopedTransaction Transaction;
};

// The editor asks before it replaces an asset of the same name.
static UGraftworkGrammarAsset* Import(const FString& Path)
{
	// A faulty .json file would otherwise be offered to the data table importer.
	const graftwork::Outcome Outcome = graftwork::validate(GraftworkFiles::Read(Path));
	if (!Outcome)
	{
		FMessageDialog::Open(EAppMsgType::Ok, FText::FromString(GraftworkConvert::ToUnreal(Outcome.message)));
		return nullptr;
	}
	TArray<FString> Paths;
	Paths.Add(Path);
	const TArray<UObject*> Imported = GraftworkAssets::Tools().ImportAssets(Paths, GraftworkAssets::GrammarFolder);
	return Imported.Num() > 0 ? Cast<UGraftworkGrammarAsset>(Imported[0]) : nullptr;
}

void Load(AGraftworkActor& Actor)
{
	IDesktopPlatform* Desktop = FDesktopPlatformModule::Get();
	TArray<FString> Paths;
	if (!Desktop
		|| !Desktop->OpenFileDialog(DialogParent(), TEXT("Load"), TEXT(""), TEXT(""), TEXT("Grammars|*.graft;*.json"), EFileDialogFlags::None, Paths)
		|| Paths.Num() == 0)
	{
		return;
	}
	if (UGraftworkGrammarAsset* Asset = Import(Paths[0]))
	{
		const FUndoStep Undo(Actor, LOCTEXT("Load", "Load"));
		Actor.Grammar = Asset;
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

static void GenerateAtOwnSize(AGraftworkActor& Actor, UGraftworkGrammarAsset* Asset)
{
	Actor.Grammar = Asset;
	Actor.Size = FVector::ZeroVector;
	Actor.Edges = 0;
	Actor.Steps = 0;
	Actor.GenerateOnWorker();
}

void UseThisOne(AGraftworkActor& Actor)
{
	const graftwork::Runner& Runner = Actor.GetRunner();
	if (!Runner.previewing())
	{
		return;
	}
	if (UGraftworkGrammarAsset* Asset = Import(GraftworkConvert::ToUnreal(Runner.player().text(GRAFTWORK_TEXT_NAME))))
	{
		const FUndoStep Undo(Actor, LOCTEXT("UseThisOne", "Use This One"));
		Actor.Seed = static_cast<int64>(Runner.player().settings().seed);
		GenerateAtOwnSize(Actor, Asset);
	}
}

// Beside the example, as a shape grows along +X and -Y.
static AGraftworkActor* SpawnBeside(const TArray<TSoftObjectPtr<AActor>>& Example)
{
	FBox Bounds(ForceInit);
	for (const TSoftObjectPtr<AActor>& Each : Example)
	{
		Bounds += Each.Get()->GetComponentsBoundingBox(true, true);
	}
	FActorSpawnParameters Parameters;
	Parameters.OverrideLevel = Example[0].Get()->GetLevel();
	AGraftworkActor* Actor = Example[0].Get()->GetWorld()->SpawnActor<AGraftworkActor>(Parameters);
	if (Actor)
	{
		Actor->SetActorTransform(FTransform(FVector(Bounds.Max.X, Bounds.Max.Y, Bounds.Min.Z)));
	}
	return Actor;
}

static void LearnInto(AGraftworkActor* Target, const FGraftworkLesson& Lesson)
{
	FString Message;
	if (UGraftworkGrammarAsset* Asset = GraftworkLearning::Learn(Lesson, Message))
	{
		const FScopedTransaction Undo(LOCTEXT("Learn", "Learn"));
		if (AGraftworkActor* Actor = Target ? Target : SpawnBeside(Lesson.Example))
		{
			Actor->ModifyForRun();
			Actor->Lesson = Lesson;
			GenerateAtOwnSize(*Actor, Asset);
			GEditor->SelectNone(false, true);
			GEditor->SelectActor(Actor, true, true);
		}
	}
	if (Message.Len() > 0)
	{
		// A position is easier to copy from the log.
		UE_LOG(LogGraftwork, Log, TEXT("%s"), *Message);
		FMessageDialog::Open(EAppMsgType::Ok, FText::FromString(Message));
	}
}

void Learn(AGraftworkActor& Actor) { LearnInto(&Actor, Actor.Lesson); }

void LearnFromSelection()
{
	TArray<AActor*> Selected;
	GEditor->GetSelectedActors()->GetSelectedObjects(Selected);
	AGraftworkActor* Target = nullptr;
	TArray<TSoftObjectPtr<AActor>> Example;
	for (AActor* Actor : Selected)
	{
		if (AGraftworkActor* Found = Cast<AGraftworkActor>(Actor))
		{
			Target = Found;
		}
		else
		{
			Example.Add(TSoftObjectPtr<AActor>(Actor));
		}
	}
	FGraftworkLesson Lesson = Target ? Target->Lesson : FGraftworkLesson();
	Lesson.Example = Example;
	LearnInto(Target, Lesson);
}

void Generate(AGraftworkActor& Actor)
{
	const FUndoStep Undo(Actor, LOCTEXT("Generate", "Generate"));
	Actor.GenerateOnWorker();
}

// A folder changes nothing in the level, so there is nothing to undo.
static bool Control(AGraftworkActor& Actor, const FText& Label, bool (AGraftworkActor::*Action)())
{
	if (Actor.GetRunner().previewing())
	{
		return (Actor.*Action)();
	}
	const FUndoStep Undo(Actor, Label);
	return (Actor.*Action)();
}

void Play(AGraftworkActor& Actor) { Control(Actor, LOCTEXT("Play", "Play"), &AGraftworkActor::Play); }
void Pause(AGraftworkActor& Actor) { Actor.Pause(); }
void Cancel(AGraftworkActor& Actor) { Actor.Cancel(); }
void Reset(AGraftworkActor& Actor) { Control(Actor, LOCTEXT("Reset", "Reset"), &AGraftworkActor::ResetResult); }

static void Brush(AGraftworkActor& Actor, const FText& Label, EGraftworkBrush Mode)
{
	const FUndoStep Undo(Actor, Label);
	Actor.BrushRegions(Mode);
}

void Reroll(AGraftworkActor& Actor) { Brush(Actor, LOCTEXT("Reroll", "Reroll"), EGraftworkBrush::Reroll); }
void Grow(AGraftworkActor& Actor) { Brush(Actor, LOCTEXT("Grow", "Grow"), EGraftworkBrush::Grow); }
void Erase(AGraftworkActor& Actor) { Brush(Actor, LOCTEXT("Erase", "Erase"), EGraftworkBrush::Erase); }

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
	if (Control(Actor, LOCTEXT("Step", "Step"), &AGraftworkActor::Step))
	{
		const GraftworkPlayer Player = Actor.GetRunner().player().handle();
		Mark(Actor, graftwork::read_array<float>(graftwork_step_get_laid, Player), FColor::Yellow);
		Mark(Actor, graftwork::read_array<float>(graftwork_step_get_lifted, Player), FColor::Magenta);
	}
}

void Bake(AGraftworkActor& Actor)
{
	if (Actor.IsBusy() || !Actor.GetMesh() || !Actor.GetRunner().shows_result() || Actor.GetRunner().shape().surfaces.empty())
	{
		FMessageDialog::Open(EAppMsgType::Ok, LOCTEXT("NothingToBake", "There is no finished or paused result to bake."));
		return;
	}
	const GraftworkBake::FBaked Baked = GraftworkBake::MakeAssets(Actor);
	// An actor put into a running game would go with it.
	if (!Actor.GetWorld()->IsGameWorld())
	{
		const FUndoStep Undo(Actor, LOCTEXT("Bake", "Bake"));
		GraftworkBake::Replace(Actor, Baked);
	}
}
}

#undef LOCTEXT_NAMESPACE
