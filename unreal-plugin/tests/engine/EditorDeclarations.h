// What only an editor build has: importing, building meshes, dialogs and the Details panel.
#pragma once

struct FAssetImportInfo { FString ToJson() const; };
struct UAssetImportData : UObject {
	const FAssetImportInfo& GetSourceData() const;
	void Update(const FString&);
	void UpdateFilenameOnly(const FString&);
	FString GetFirstFilename() const;
	void ExtractFilenames(TArray<FString>&) const;
};
struct UAssetDefinitionDefault : UObject {
	virtual FText GetAssetDisplayName() const;
	virtual TSoftClassPtr<UObject> GetAssetClass() const;
	virtual FLinearColor GetAssetColor() const;
	virtual bool CanImport() const;
};
struct UFactory : UObject {
	virtual bool FactoryCanImport(const FString&);
	virtual UObject* FactoryCreateFile(UClass*, UObject*, FName, EObjectFlags, const FString&, const TCHAR*, FFeedbackContext*, bool&);
	UClass* SupportedClass;
	TArray<FString> Formats;
	uint32 bCreateNew : 1, bEditorImport : 1;
	int32 ImportPriority;
	static const int32 DefaultImportPriority;
};
namespace EReimportResult { enum Type { Failed, Succeeded, Cancelled }; }
struct FReimportHandler {
	virtual bool CanReimport(UObject*, TArray<FString>&) = 0;
	virtual void SetReimportPaths(UObject*, const TArray<FString>&);
	virtual EReimportResult::Type Reimport(UObject*) = 0;
};
struct IAssetTools {
	void CreateUniqueAssetName(const FString& Base, const FString& Suffix, FString& OutPackageName, FString& OutAssetName);
	TArray<UObject*> ImportAssets(const TArray<FString>& Files, const FString& DestinationPath) const;
};
struct FAssetToolsModule { IAssetTools& Get() const; };
struct FAssetRegistryModule { static void AssetCreated(UObject*); };
namespace ObjectTools { FString SanitizeObjectName(const FString&); }
struct USelection : UObject { template <class T> int32 GetSelectedObjects(TArray<T*>&); };
struct UEditorEngine : UObject {
	USelection* GetSelectedActors() const;
	void SelectNone(bool bNoteSelectionChange, bool bDeselectBSPSurfs);
	void SelectActor(AActor*, bool bInSelected, bool bNotify);
};
extern UEditorEngine* GEditor;
struct FScopedTransaction { FScopedTransaction(const FText&); ~FScopedTransaction(); };

struct FMaterialParameterInfo { FMaterialParameterInfo(const TCHAR*); };
struct UMaterialInstanceConstant : UMaterialInstance {
	void SetParentEditorOnly(UMaterialInterface*);
	void SetVectorParameterValueEditorOnly(const FMaterialParameterInfo&, FLinearColor);
};
struct FImageUtils { static bool GetTexture2DSourceImage(UTexture2D*, FImage&); };
struct AStaticMeshActor : AActor { UStaticMeshComponent* GetStaticMeshComponent() const; };

namespace EFileDialogFlags { enum Type { None }; }
struct IDesktopPlatform {
	bool OpenFileDialog(const void* Parent, const FString& Title, const FString& DefaultPath, const FString& DefaultFile,
		const FString& FileTypes, uint32 Flags, TArray<FString>& OutFilenames);
	bool OpenDirectoryDialog(const void* Parent, const FString& Title, const FString& DefaultPath, FString& OutFolderName);
};
struct FDesktopPlatformModule { static IDesktopPlatform* Get(); };
struct FSlateApplication { static FSlateApplication& Get(); const void* FindBestParentWindowHandleForDialogs(std::nullptr_t); };

struct SWidget {};
struct FReply { static FReply Handled(); };
struct FWidgetSlot { FWidgetSlot& operator[](TSharedRef<SWidget>); };
template <class Widget> struct TWidgetArguments {
	operator TSharedRef<Widget>() const;
	operator TSharedRef<SWidget>() const;
};
#define SNew(Widget) Widget::FArguments()
struct SWrapBox : SWidget {
	struct FArguments : TWidgetArguments<SWrapBox> { FArguments& UseAllottedSize(bool); };
	FWidgetSlot AddSlot();
};
struct SButton : SWidget {
	struct FArguments : TWidgetArguments<SButton> {
		FArguments& Text(const FText&);
		template <class F> requires std::is_invocable_r_v<FReply, F> FArguments& OnClicked_Lambda(F) { return *this; }
	};
};
struct STextBlock : SWidget {
	struct FArguments : TWidgetArguments<STextBlock> {
		FArguments& AutoWrapText(bool);
		template <class F> requires std::is_invocable_r_v<FText, F> FArguments& Text_Lambda(F) { return *this; }
	};
};

struct FSlateIcon {};
struct FExecuteAction { static FExecuteAction CreateStatic(void (*)()); };
struct FUIAction { FUIAction(FExecuteAction); };
struct FToolMenuOwnerScoped { FToolMenuOwnerScoped(void*); };
struct FToolMenuSection { void AddMenuEntry(FName, const FText& Label, const FText& ToolTip, const FSlateIcon&, const FUIAction&); };
struct UToolMenu : UObject { FToolMenuSection& AddSection(FName, const FText& Label); };
struct UToolMenus : UObject {
	static UToolMenus* Get();
	static void RegisterStartupCallback(const FSimpleMulticastDelegate::FDelegate&);
	static void UnRegisterStartupCallback(const void*);
	static void UnregisterOwner(void*);
	UToolMenu* ExtendMenu(FName);
};

struct FDetailWidgetRow { FWidgetSlot& WholeRowContent(); };
struct IDetailCategoryBuilder { FDetailWidgetRow& AddCustomRow(const FText& FilterString, bool bForAdvanced = false); };
namespace ECategoryPriority { enum Type { Important }; }
struct IDetailLayoutBuilder {
	void GetObjectsBeingCustomized(TArray<TWeakObjectPtr<UObject>>&) const;
	IDetailCategoryBuilder& EditCategory(FName, const FText&, ECategoryPriority::Type);
};
struct IDetailCustomization { virtual void CustomizeDetails(IDetailLayoutBuilder&) = 0; };
struct FOnGetDetailCustomizationInstance { static FOnGetDetailCustomizationInstance CreateStatic(TSharedRef<IDetailCustomization> (*)()); };
struct FPropertyEditorModule {
	void RegisterCustomClassLayout(FName, FOnGetDetailCustomizationInstance);
	void UnregisterCustomClassLayout(FName);
};
