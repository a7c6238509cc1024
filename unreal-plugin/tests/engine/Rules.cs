// The parts of UnrealBuildTool that the build rules use, and a run of the library's rules against the package.
using System;
using System.Collections.Generic;
using System.IO;
using UnrealBuildTool;

namespace UnrealBuildTool
{
	public enum UnrealTargetPlatform { Win64, Mac, Linux, Android }
	public class ReadOnlyTargetRules { public UnrealTargetPlatform Platform; }

	public class BuildException : Exception
	{
		public BuildException(string Format, params object[] Arguments) : base(string.Format(Format, Arguments)) { }
	}

	public class ModuleRules
	{
		public enum ModuleType { CPlusPlus, External }
		public enum PCHUsageMode { UseExplicitOrSharedPCHs }

		public class RuntimeDependencyList
		{
			internal List<string> Sources = new List<string>();
			public void Add(string InPath) { Sources.Add(InPath); }
			public void Add(string InPath, string InSourcePath) { Sources.Add(InSourcePath); }
		}

		public ModuleRules(ReadOnlyTargetRules Target) { }
		public string ModuleDirectory { get { return Environment.GetCommandLineArgs()[1]; } }
		public ModuleType Type;
		public PCHUsageMode PCHUsage;
		public List<string> PublicSystemIncludePaths = new List<string>(), PublicAdditionalLibraries = new List<string>();
		public List<string> PublicDependencyModuleNames = new List<string>(), PrivateDependencyModuleNames = new List<string>();
		public RuntimeDependencyList RuntimeDependencies = new RuntimeDependencyList();
	}
}

static class Program
{
	static GraftworkLibrary RulesFor(UnrealTargetPlatform Platform) { return new GraftworkLibrary(new ReadOnlyTargetRules { Platform = Platform }); }

	static int Main()
	{
		try
		{
			RulesFor(UnrealTargetPlatform.Android);
			return 1;
		}
		catch (BuildException) { }
		GraftworkLibrary Rules = RulesFor(UnrealTargetPlatform.Linux);
		string Header = Path.Combine(Rules.PublicSystemIncludePaths[0], "graftwork.h");
		return File.Exists(Header) && File.Exists(Rules.PublicAdditionalLibraries[0]) && File.Exists(Rules.RuntimeDependencies.Sources[0]) ? 0 : 2;
	}
}
