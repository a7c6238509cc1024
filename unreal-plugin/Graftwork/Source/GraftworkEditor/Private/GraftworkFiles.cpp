#include "GraftworkFiles.h"

#include "HAL/FileManager.h"
#include "Misc/FileHelper.h"

namespace GraftworkFiles
{
graftwork::Grammar Read(const FString& Path)
{
	TArray<uint8> Bytes;
	FFileHelper::LoadFileToArray(Bytes, *Path);
	return {GraftworkConvert::FromUnreal(Path), GraftworkConvert::FromUnreal(Bytes)};
}

static TArray<FString> List(const FString& Folder, bool bFolders)
{
	TArray<FString> Paths;
	IFileManager::Get().FindFiles(Paths, *(Folder / TEXT("*")), !bFolders, bFolders);
	for (FString& Path : Paths)
	{
		Path = Folder / Path;
	}
	return Paths;
}

std::vector<graftwork::Grammar> ReadFolder(const FString& Folder)
{
	TArray<FString> Folders = List(Folder, true);
	Folders.Add(Folder);
	std::vector<graftwork::Grammar> Grammars;
	for (const FString& Each : Folders)
	{
		for (const FString& Path : List(Each, false))
		{
			if (graftwork::is_grammar_file(GraftworkConvert::FromUnreal(Path)))
			{
				Grammars.push_back(Read(Path));
			}
		}
	}
	return Grammars;
}
}
