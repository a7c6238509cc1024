#include "GraftworkConversions.h"
#include "Modules/ModuleManager.h"

DEFINE_LOG_CATEGORY(LogGraftwork);

class FGraftworkModule : public IModuleInterface
{
public:
	virtual void StartupModule() override { LogFailure(graftwork::check_version()); }

	// No worker may still be running when the library is unloaded.
	virtual void ShutdownModule() override { LogFailure(graftwork::shut_down()); }

private:
	static void LogFailure(const graftwork::Outcome& Outcome)
	{
		if (!Outcome)
		{
			UE_LOG(LogGraftwork, Error, TEXT("%s"), *GraftworkConvert::ToUnreal(Outcome.message));
		}
	}
};

IMPLEMENT_MODULE(FGraftworkModule, Graftwork)
