// Makes a grammar asset from the static meshes of actors.
#pragma once

#include "CoreMinimal.h"

class UGraftworkGrammarAsset;
struct FGraftworkLesson;

namespace GraftworkLearning
{
/** Shows a progress bar. OutMessage is the report, or why there is no asset. It is empty if the user cancelled. */
UGraftworkGrammarAsset* Learn(const FGraftworkLesson& Lesson, FString& OutMessage);
}
