// Keeps the actor's result through saving, loading, copying and undo.
#include "GraftworkActor.h"
#include "GraftworkConversions.h"
#include "Misc/OutputDevice.h"
#include "Misc/Parse.h"
#include "UObject/ObjectSaveContext.h"

void AGraftworkActor::Store(const graftwork::Result& Result)
{
	using namespace GraftworkConvert;
	StoredName = ToUnreal(Result.grammar.name);
	StoredGrammar = ToUnreal(Result.grammar.bytes);
	StoredRun = ToUnreal(Result.run);
	StoredDressing = ToUnreal(Result.dressing);
}

bool AGraftworkActor::HasLoadedStoredResult() const
{
	using namespace GraftworkConvert;
	return Runner.result().run == FromUnreal(StoredRun) && Runner.result().grammar.bytes == FromUnreal(StoredGrammar)
		&& Runner.result().dressing == FromUnreal(StoredDressing);
}

void AGraftworkActor::ShowStoredResult()
{
	using namespace GraftworkConvert;
	Publish(Runner.restore({{FromUnreal(StoredName), FromUnreal(StoredGrammar)}, FromUnreal(StoredRun), FromUnreal(StoredDressing)}));
}

// Loading, pasting, playing in the editor and recompiling a class all fill in the properties, but not the runner.
void AGraftworkActor::PostRegisterAllComponents()
{
	Super::PostRegisterAllComponents();
	// The editor registers components again after every edit, which must not end a run.
	if (!Runner.busy() && !HasLoadedStoredResult())
	{
		ShowStoredResult();
	}
}

#if WITH_EDITOR
void AGraftworkActor::PreSave(FObjectPreSaveContext Context)
{
	Super::PreSave(Context);
	if (const std::optional<graftwork::Result> Growing = Runner.checkpoint())
	{
		Store(*Growing);
	}
}

static void ExportStoredBytes(FOutputDevice& Out, const TCHAR* Key, const TArray<uint8>& Bytes)
{
	if (Bytes.Num() > 0)
	{
		Out.Logf(TEXT("CustomProperties %s %s\r\n"), Key, *BytesToHex(Bytes.GetData(), Bytes.Num()));
	}
}

static void ImportStoredBytes(const TCHAR* Line, const TCHAR* Key, TArray<uint8>& Bytes)
{
	if (FParse::Command(&Line, Key))
	{
		const FString Hex(Line);
		Bytes.SetNumZeroed((Hex.Len() + 1) / 2);
		HexToBytes(Hex, Bytes.GetData());
	}
}

void AGraftworkActor::ExportCustomProperties(FOutputDevice& Out, uint32 Indent)
{
	Super::ExportCustomProperties(Out, Indent);
	ExportStoredBytes(Out, TEXT("StoredGrammar"), StoredGrammar);
	ExportStoredBytes(Out, TEXT("StoredRun"), StoredRun);
}

void AGraftworkActor::ImportCustomProperties(const TCHAR* SourceText, FFeedbackContext* Warn)
{
	Super::ImportCustomProperties(SourceText, Warn);
	ImportStoredBytes(SourceText, TEXT("StoredGrammar"), StoredGrammar);
	ImportStoredBytes(SourceText, TEXT("StoredRun"), StoredRun);
}

void AGraftworkActor::ModifyForRun()
{
	Modify();
	++UndoableRuns;
	// The texture may have been painted since it was chosen.
	Goals.ReadDensityMap();
}

void AGraftworkActor::PostEditUndo()
{
	Super::PostEditUndo();
	ShowUndoneResult();
}

// The editor calls this one instead for an actor with component instance data, as a Blueprint subclass may have.
void AGraftworkActor::PostEditUndo(TSharedPtr<ITransactionObjectAnnotation> Annotation)
{
	Super::PostEditUndo(Annotation);
	ShowUndoneResult();
}

void AGraftworkActor::ShowUndoneResult()
{
	if (IsValid(this) && !IsTemplate())
	{
		ShowStoredResult();
	}
}
#endif
