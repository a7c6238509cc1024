// The actor's controls, events and life cycle.
#include "GraftworkActor.h"

#include "Components/SceneComponent.h"
#include "GraftworkConversions.h"
#include "GraftworkGrammarAsset.h"
#include "Materials/MaterialInterface.h"
#include "UObject/ConstructorHelpers.h"

AGraftworkActor::AGraftworkActor()
{
	PrimaryActorTick.bCanEverTick = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	static ConstructorHelpers::FObjectFinder<UMaterialInterface> Plain(TEXT("/Engine/BasicShapes/BasicShapeMaterial.BasicShapeMaterial"));
	ColorMaterial = Plain.Object;
}

bool AGraftworkActor::Generate() { return Publish(Runner.generate(MakeRequest(), graftwork::Mode::AtOnce)); }
bool AGraftworkActor::GenerateOnWorker() { return Publish(Runner.generate(MakeRequest(), graftwork::Mode::OnWorker)); }
bool AGraftworkActor::Play() { return Publish(Runner.play(MakeRequest())); }
bool AGraftworkActor::Pause() { return Publish(Runner.pause()); }
bool AGraftworkActor::Step() { return Publish(Runner.step(MakeRequest())); }
bool AGraftworkActor::ResetResult() { return Publish(Runner.reset()); }
bool AGraftworkActor::IsBusy() const { return Runner.busy(); }
FString AGraftworkActor::GetStatus() const { return GraftworkConvert::ToUnreal(Runner.describe()); }
FString AGraftworkActor::GetTallies() const { return GraftworkConvert::ToUnreal(graftwork::describe_tallies(Runner.player())); }

void AGraftworkActor::Cancel()
{
	Runner.cancel();
	Publish();
}

bool AGraftworkActor::BrushVolumes(EGraftworkBrush Brush, const TArray<AGraftworkSteeringVolume*>& Regions)
{
	std::vector<graftwork::Volume> Local;
	for (const AGraftworkSteeringVolume* Region : Regions)
	{
		if (IsValid(Region))
		{
			Local.push_back(Region->LocalTo(*this));
		}
	}
	const GraftworkBrush Mode = Brush == EGraftworkBrush::Grow ? GRAFTWORK_BRUSH_GROW
		: Brush == EGraftworkBrush::Erase ? GRAFTWORK_BRUSH_ERASE : GRAFTWORK_BRUSH_REROLL;
	return Publish(Runner.brush(Mode, Local, MakeGuide()));
}

bool AGraftworkActor::BrushRegions(EGraftworkBrush Brush)
{
	TArray<AGraftworkSteeringVolume*> Regions;
	for (AGraftworkSteeringVolume* Volume : Volumes)
	{
		if (IsValid(Volume) && Volume->Purpose == EGraftworkPurpose::Region)
		{
			Regions.Add(Volume);
		}
	}
	return BrushVolumes(Brush, Regions);
}

bool AGraftworkActor::LoadFolder(const std::vector<graftwork::Grammar>& Files)
{
	return Publish(Runner.load_folder(Files, static_cast<uint64_t>(Seed)));
}

TArray<FString> AGraftworkActor::GetBuiltinNames()
{
	TArray<FString> Names;
	for (const graftwork::Grammar& Each : graftwork::builtins())
	{
		Names.Add(GraftworkConvert::ToUnreal(Each.name));
	}
	return Names;
}

void AGraftworkActor::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (Runner.busy())
	{
		Runner.speed = Speed;
		Runner.update(DeltaSeconds, FrameBudget / 1000.0);
		OnProgressed.Broadcast(static_cast<float>(Runner.player().status().progress));
		Publish();
	}
}

void AGraftworkActor::BeginPlay()
{
	Super::BeginPlay();
	if (bGenerateOnBeginPlay)
	{
		Generate();
	}
}

void AGraftworkActor::EndPlay(const EEndPlayReason::Type Reason)
{
	Cancel();
	Super::EndPlay(Reason);
}

// The editor keeps a deleted actor for undo, so its worker would go on.
void AGraftworkActor::Destroyed()
{
	Runner.cancel();
	Super::Destroyed();
}

graftwork::Grammar AGraftworkActor::ChooseGrammar() const
{
	using namespace GraftworkConvert;
	return Grammar ? graftwork::Grammar{FromUnreal(Grammar->GetName()), FromUnreal(Grammar->Bytes)}
	               : graftwork::find_builtin(FromUnreal(Builtin), FromUnreal(StoredGrammar));
}

graftwork::Guide AGraftworkActor::MakeGuide() const
{
	graftwork::Guide Guide = Goals.MakeGuide();
	for (const AGraftworkSteeringVolume* Volume : Volumes)
	{
		if (IsValid(Volume) && Volume->Purpose != EGraftworkPurpose::Region)
		{
			Guide.volumes.emplace_back(Volume->Purpose == EGraftworkPurpose::KeepOut ? GRAFTWORK_ZONE_KEEP_OUT : GRAFTWORK_ZONE_WITHIN, Volume->LocalTo(*this));
		}
	}
	return Guide;
}

graftwork::Request AGraftworkActor::MakeRequest() const
{
	graftwork::Request Request;
	Request.grammar = ChooseGrammar();
	Request.guide = MakeGuide();
	Request.dressing = ChooseDressing();
	Request.settings.seed = static_cast<uint64_t>(Seed);
	Request.settings.edges = static_cast<uint32_t>(FMath::Max(Edges, 0));
	Request.settings.steps = static_cast<uint64_t>(FMath::Max(Steps, 0));
	Request.set_size({Size.X, Size.Y, Size.Z}, graftwork::centimetres_per_unit);
	return Request;
}

bool AGraftworkActor::Publish(bool bSucceeded)
{
	using namespace GraftworkConvert;
	const graftwork::News News = Runner.poll();
	if (News.store)
	{
		Store(Runner.result());
		MarkPackageDirty();
	}
	if (News.redraw)
	{
		Redraw();
	}
	for (const std::string& Message : News.warnings)
	{
		UE_LOG(LogGraftwork, Warning, TEXT("%s: %s"), *GetName(), *ToUnreal(Message));
	}
	// Events come last, as a listener may start another run.
	for (const std::string& Message : News.errors)
	{
		UE_LOG(LogGraftwork, Error, TEXT("%s: %s"), *GetName(), *ToUnreal(Message));
		OnFailed.Broadcast(ToUnreal(Message));
	}
	if (News.cancelled)
	{
		OnCancelled.Broadcast();
	}
	if (News.finished)
	{
		OnFinished.Broadcast();
	}
	return bSucceeded;
}
