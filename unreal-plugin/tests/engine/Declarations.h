// Stands in for each header of headers.txt. Only what the plugin uses is declared, and nothing can be run.
#pragma once
#pragma GCC system_header

#include "CoreDeclarations.h"
#include "EngineDeclarations.h"
#include "MeshDeclarations.h"
#if WITH_EDITOR
#include "EditorDeclarations.h"
#endif
