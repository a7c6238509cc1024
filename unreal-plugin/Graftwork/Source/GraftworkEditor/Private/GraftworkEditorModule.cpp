// Puts the controls into the actor's Details panel, and Learn from Selection into the menu of any actor.
#include "DetailCategoryBuilder.h"
#include "DetailLayoutBuilder.h"
#include "DetailWidgetRow.h"
#include "GraftworkActor.h"
#include "GraftworkControls.h"
#include "IDetailCustomization.h"
#include "Modules/ModuleManager.h"
#include "PropertyEditorModule.h"
#include "ToolMenus.h"
#include "Widgets/Input/SButton.h"
#include "Widgets/Layout/SWrapBox.h"
#include "Widgets/Text/STextBlock.h"

#define LOCTEXT_NAMESPACE "Graftwork"

class FGraftworkDetails : public IDetailCustomization
{
public:
	static TSharedRef<IDetailCustomization> MakeInstance() { return MakeShared<FGraftworkDetails>(); }

	virtual void CustomizeDetails(IDetailLayoutBuilder& Layout) override
	{
		TArray<TWeakObjectPtr<UObject>> Selected;
		Layout.GetObjectsBeingCustomized(Selected);
		AGraftworkActor* Only = Selected.Num() == 1 ? Cast<AGraftworkActor>(Selected[0].Get()) : nullptr;
		if (!Only || Only->IsTemplate())
		{
			return;
		}
		Target = Only;

		const TSharedRef<SWrapBox> Row = SNew(SWrapBox).UseAllottedSize(true);
		AddButton(Row, LOCTEXT("Load", "Load"), GraftworkControls::Load);
		AddButton(Row, LOCTEXT("LoadFolder", "Load Folder"), GraftworkControls::LoadFolder);
		AddButton(Row, LOCTEXT("UseThisOne", "Use This One"), GraftworkControls::UseThisOne);
		AddButton(Row, LOCTEXT("Learn", "Learn"), GraftworkControls::Learn);
		AddButton(Row, LOCTEXT("Generate", "Generate"), GraftworkControls::Generate);
		AddButton(Row, LOCTEXT("Play", "Play"), GraftworkControls::Play);
		AddButton(Row, LOCTEXT("Pause", "Pause"), GraftworkControls::Pause);
		AddButton(Row, LOCTEXT("Step", "Step"), GraftworkControls::Step);
		AddButton(Row, LOCTEXT("Cancel", "Cancel"), GraftworkControls::Cancel);
		AddButton(Row, LOCTEXT("Reset", "Reset"), GraftworkControls::Reset);
		AddButton(Row, LOCTEXT("Reroll", "Reroll"), GraftworkControls::Reroll);
		AddButton(Row, LOCTEXT("Grow", "Grow"), GraftworkControls::Grow);
		AddButton(Row, LOCTEXT("Erase", "Erase"), GraftworkControls::Erase);
		AddButton(Row, LOCTEXT("Bake", "Bake"), GraftworkControls::Bake);

		IDetailCategoryBuilder& Category = Layout.EditCategory(TEXT("Graftwork"), FText::GetEmpty(), ECategoryPriority::Important);
		Category.AddCustomRow(LOCTEXT("Controls", "Controls")).WholeRowContent()[Row];
		Category.AddCustomRow(LOCTEXT("Status", "Status")).WholeRowContent()[MakeLabel(&AGraftworkActor::GetStatus)];
		Category.AddCustomRow(LOCTEXT("Rules", "Rules"), true).WholeRowContent()[MakeLabel(&AGraftworkActor::GetTallies)];
	}

private:
	void AddButton(const TSharedRef<SWrapBox>& Row, const FText& Label, void (*Action)(AGraftworkActor&)) const
	{
		Row->AddSlot()[SNew(SButton).Text(Label).OnClicked_Lambda([Weak = Target, Action]()
		{
			if (AGraftworkActor* Actor = Weak.Get())
			{
				Action(*Actor);
			}
			return FReply::Handled();
		})];
	}

	TSharedRef<SWidget> MakeLabel(FString (AGraftworkActor::*Describe)() const) const
	{
		return SNew(STextBlock).AutoWrapText(true).Text_Lambda([Weak = Target, Describe]()
		{
			const AGraftworkActor* Actor = Weak.Get();
			return FText::FromString(Actor ? (Actor->*Describe)() : FString());
		});
	}

	TWeakObjectPtr<AGraftworkActor> Target;
};

class FGraftworkEditorModule : public IModuleInterface
{
public:
	virtual void StartupModule() override
	{
		FModuleManager::LoadModuleChecked<FPropertyEditorModule>(TEXT("PropertyEditor"))
			.RegisterCustomClassLayout(TEXT("GraftworkActor"), FOnGetDetailCustomizationInstance::CreateStatic(&FGraftworkDetails::MakeInstance));
		UToolMenus::RegisterStartupCallback(FSimpleMulticastDelegate::FDelegate::CreateRaw(this, &FGraftworkEditorModule::ExtendMenu));
	}

	virtual void ShutdownModule() override
	{
		UToolMenus::UnRegisterStartupCallback(this);
		UToolMenus::UnregisterOwner(this);
		if (FPropertyEditorModule* Properties = FModuleManager::GetModulePtr<FPropertyEditorModule>(TEXT("PropertyEditor")))
		{
			Properties->UnregisterCustomClassLayout(TEXT("GraftworkActor"));
		}
	}

private:
	void ExtendMenu()
	{
		const FToolMenuOwnerScoped Owner(this);
		UToolMenu* Menu = UToolMenus::Get()->ExtendMenu(TEXT("LevelEditor.ActorContextMenu"));
		Menu->AddSection(TEXT("Graftwork"), LOCTEXT("Graftwork", "Graftwork")).AddMenuEntry(TEXT("GraftworkLearn"),
			LOCTEXT("LearnFromSelection", "Learn from Selection"),
			LOCTEXT("LearnTip", "Makes a grammar from the static meshes of the selected actors, and generates from it."),
			FSlateIcon(), FUIAction(FExecuteAction::CreateStatic(&GraftworkControls::LearnFromSelection)));
	}
};

#undef LOCTEXT_NAMESPACE

IMPLEMENT_MODULE(FGraftworkEditorModule, GraftworkEditor)
