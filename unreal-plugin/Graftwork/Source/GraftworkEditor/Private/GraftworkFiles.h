#pragma once

#include "GraftworkConversions.h"

namespace GraftworkFiles
{
/** Named by its path. A file that cannot be read has no bytes, and so is refused as a grammar. */
graftwork::Grammar Read(const FString& Path);

/** The grammars of a folder and of its direct subfolders. */
std::vector<graftwork::Grammar> ReadFolder(const FString& Folder);
}
