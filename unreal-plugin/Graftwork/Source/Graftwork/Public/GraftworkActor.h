#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "GraftworkGoals.h"
#include "GraftworkLesson.h"
#include "GraftworkSteeringVolume.h"
THIRD_PARTY_INCLUDES_START
#include "graftwork/runner.hpp"
#include "graftwork/sections.hpp"
THIRD_PARTY_INCLUDES_END
#include "GraftworkActor.generated.h"

class UGraftworkGrammarAsset;
class UGraftworkPropComponent;
class UMaterialInterface;
class UProceduralMeshComponent;
class UStaticMesh;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FGraftworkSignal);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FGraftworkProgressed, float, Progress);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FGraftworkFailed, const FString&, Reason);

/** Grows a shape from a grammar. One of the grammar's units is 100 cm. */
UCLASS(Blueprintable)
class GRAFTWORK_API AGraftworkActor : public AActor
{
	GENERATED_BODY()

public:
	AGraftworkActor();

	/** If empty, Builtin is used. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	TObjectPtr<UGraftworkGrammarAsset> Grammar;

	/** A grammar inside the library. If empty, the one that the result came from, or else the default one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork", meta = (GetOptions = "GetBuiltinNames"))
	FString Builtin;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	int64 Seed = 1;

	/** The volume in centimetres, from the actor along +X, -Y and +Z. A side of 0 is left to the grammar. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	FVector Size = FVector::ZeroVector;

	/** The number of edges to steer to. 0 leaves it to the grammar. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork", meta = (ClampMin = "0"))
	int32 Edges = 0;

	/** Takes exactly this many steps. 0 ends the run when the shape has its size. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork", meta = (ClampMin = "0"))
	int32 Steps = 0;

	/** Where to keep out, where to stay within, and the regions for the Reroll, Grow and Erase buttons. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "Graftwork")
	TArray<TObjectPtr<AGraftworkSteeringVolume>> Volumes;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	FGraftworkGoals Goals;

	/** Switch it off for the bare drawing. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	bool bDress = true;

	/** A dressing as JSON, in place of the grammar's own. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork", meta = (MultiLine = "true"))
	FString Dressing;

	/** By prop. One that has none shows its own mesh. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork", meta = (GetKeyOptions = "GetPropNames"))
	TMap<FName, TObjectPtr<UStaticMesh>> PropMeshes;

	/** Steps a second when playing. 0 takes as many as Frame Budget allows. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork", meta = (ClampMin = "0"))
	float Speed = 30.0f;

	/** Milliseconds of generating per frame when playing. Redrawing comes on top. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork", meta = (ClampMin = "0"))
	float FrameBudget = 2.0f;

	/** Generates when the game starts, in place of the stored result. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	bool bGenerateOnBeginPlay = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork")
	bool bUseCollision = true;

	/** By face type or by surface. A face type's comes first, and a face with neither shows the grammar's colour. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Graftwork", meta = (GetKeyOptions = "GetMaterialNames"))
	TMap<FName, TObjectPtr<UMaterialInterface>> Materials;

	/** Shows the grammar's colours, through a vector parameter named Color. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, AdvancedDisplay, Category = "Graftwork")
	TObjectPtr<UMaterialInterface> ColorMaterial;

#if WITH_EDITORONLY_DATA
	/** What the Learn button makes a grammar from. */
	UPROPERTY(EditAnywhere, Category = "Graftwork")
	FGraftworkLesson Lesson;
#endif

	/** From 0 to 1, or -1 if it is not known. */
	UPROPERTY(BlueprintAssignable, Category = "Graftwork")
	FGraftworkProgressed OnProgressed;

	UPROPERTY(BlueprintAssignable, Category = "Graftwork")
	FGraftworkSignal OnFinished;

	UPROPERTY(BlueprintAssignable, Category = "Graftwork")
	FGraftworkSignal OnCancelled;

	UPROPERTY(BlueprintAssignable, Category = "Graftwork")
	FGraftworkFailed OnFailed;

	/** Runs to the end at once. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	bool Generate();

	/** Runs on another thread. The old shape stays until the new one is ready. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	bool GenerateOnWorker();

	/** Grows the shape in view, going on from a paused run. Collision comes at the end. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	bool Play();

	/** Stops, and keeps what has grown. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	bool Pause();

	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	bool Step();

	/** Gives up the run or the folder, and keeps the old result. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	void Cancel();

	/** Clears the result. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	bool ResetResult();

	/** Regenerates the result in these volumes, whatever their purpose, and leaves the rest exactly as it is. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	bool BrushVolumes(EGraftworkBrush Brush, const TArray<AGraftworkSteeringVolume*>& Regions);

	/** The same in those of Volumes whose purpose is Region. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	bool BrushRegions(EGraftworkBrush Brush);

	/** Applies Dress and Dressing to the result, and keeps its drawing. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	bool Redress();

	/** The props that are placed. */
	UFUNCTION(BlueprintPure, Category = "Graftwork")
	TArray<FString> GetPropNames() const;

	/** Applies Materials, Prop Meshes and Use Collision. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	void Redraw();

	/** Changes one of Materials, and redraws. None takes it out. */
	UFUNCTION(BlueprintCallable, Category = "Graftwork")
	void SetFaceMaterial(FName TypeOrSurface, UMaterialInterface* Material);

	/** The grammar's surfaces and face types, then the surfaces of the result's dressing. */
	UFUNCTION(BlueprintPure, Category = "Graftwork")
	TArray<FString> GetMaterialNames() const;

	UFUNCTION(BlueprintPure, Category = "Graftwork")
	bool IsBusy() const;

	/** The run in words, with why it ended early if it did, and the last error. */
	UFUNCTION(BlueprintPure, Category = "Graftwork")
	FString GetStatus() const;

	/** A line for each rule: its tries, and its reasons for rejection. */
	UFUNCTION(BlueprintPure, Category = "Graftwork")
	FString GetTallies() const;

	UFUNCTION(BlueprintPure, Category = "Graftwork")
	static TArray<FString> GetBuiltinNames();

	/** The faces of a face type or a surface. An empty name means all. */
	UFUNCTION(BlueprintPure, Category = "Graftwork")
	TArray<int32> FindFaces(const FString& TypeOrSurface) const;

	/** Takes the Face Index of a complex trace's hit. -1 if there is no face. */
	UFUNCTION(BlueprintPure, Category = "Graftwork")
	int32 FindFaceOfHit(int32 HitFaceIndex) const;

	/** Local to the actor. Loop 0 is the outline, and holes follow. False if there is no such face or loop. */
	UFUNCTION(BlueprintPure, Category = "Graftwork")
	bool GetFace(int32 Face, int32 Loop, FString& FaceType, FVector& Normal, TArray<FVector>& Corners) const;

	/** Null until something has been drawn. */
	UFUNCTION(BlueprintPure, Category = "Graftwork")
	UProceduralMeshComponent* GetMesh() const;

	bool LoadFolder(const std::vector<graftwork::Grammar>& Files);
	TArray<UGraftworkPropComponent*> GetPropComponents() const;
	const graftwork::Runner& GetRunner() const { return Runner; }

	virtual void Tick(float DeltaSeconds) override;
	virtual bool ShouldTickIfViewportsOnly() const override { return true; }
	virtual void PostRegisterAllComponents() override;
	virtual void Destroyed() override;
#if WITH_EDITOR
	/** Lets the open transaction undo a run that will only end after it. */
	void ModifyForRun();

	virtual void PreSave(FObjectPreSaveContext Context) override;
	virtual void ExportCustomProperties(FOutputDevice& Out, uint32 Indent) override;
	virtual void ImportCustomProperties(const TCHAR* SourceText, FFeedbackContext* Warn) override;
	virtual void PostEditUndo() override;
	virtual void PostEditUndo(TSharedPtr<ITransactionObjectAnnotation> Annotation) override;
	virtual void PostEditChangeProperty(FPropertyChangedEvent& Event) override;
#endif

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type Reason) override;

private:
	graftwork::Grammar ChooseGrammar() const;
	std::string ChooseDressing() const;
	graftwork::Guide MakeGuide() const;
	graftwork::Request MakeRequest() const;
	void Store(const graftwork::Result& Result);
	bool HasLoadedStoredResult() const;
	void ShowStoredResult();
#if WITH_EDITOR
	void ShowUndoneResult();
#endif
	bool Publish(bool bSucceeded = true);
	void EnsureMesh();
	void RedrawProps();
	UMaterialInterface* FindMaterial(const std::string& TypeOrSurface) const;
	void ChooseMaterial(UProceduralMeshComponent& Target, int32 Index, const graftwork::Surface& Section, const std::string& TypeOrSurface) const;

	// The level keeps the run, and the mesh is rebuilt from it.
	UPROPERTY()
	FString StoredName;

	UPROPERTY()
	FString StoredDressing;

	// Copying an actor would write these a byte to a line, so ExportCustomProperties does it.
	UPROPERTY(TextExportTransient)
	TArray<uint8> StoredGrammar;

	UPROPERTY(TextExportTransient)
	TArray<uint8> StoredRun;

	// The editor drops a transaction that changes nothing.
	UPROPERTY(Transient)
	uint32 UndoableRuns = 0;

	UPROPERTY(Transient, DuplicateTransient, TextExportTransient, NonTransactional)
	TObjectPtr<UProceduralMeshComponent> Mesh;

	// Through all sections in order, as a hit counts them.
	TArray<int32> FaceOfTriangle;

	graftwork::Runner Runner{GRAFTWORK_AXES_UNREAL};
};
