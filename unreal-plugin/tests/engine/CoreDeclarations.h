// Core and CoreUObject.
#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>

using uint8 = uint8_t;
using int32 = int32_t;
using uint32 = uint32_t;
using int64 = long long;
using TCHAR = char16_t;

#define TEXT_PASTE(Text) u##Text
#define TEXT(Text) TEXT_PASTE(Text)
#define GRAFTWORK_API
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) (ENGINE_MINOR_VERSION < Minor)
#define GET_MEMBER_NAME_CHECKED(Class, Member) ((void)sizeof(((Class*)0)->Member), FName(TEXT(#Member)))
#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
// The header tool names each class's parent Super. Here a reflected parent supplies that name.
#define GENERATED_BODY() public: static UClass* StaticClass(); private:
#define IMPLEMENT_MODULE(Class, Name) IModuleInterface* Make##Name() { return new Class; }
#define DECLARE_LOG_CATEGORY_EXTERN(Name, Default, Most) extern struct FLogCategory##Name {} Name
#define DEFINE_LOG_CATEGORY(Name) FLogCategory##Name Name
#define UE_LOG(Category, Level, ...) { (void)Category; (void)ELogVerbosity::Level; Logf(__VA_ARGS__); }
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) struct Name { void Broadcast() const; }
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type, Parameter) struct Name { void Broadcast(Type Parameter) const; }
#define LOCTEXT(Key, Text) FText::FromString(TEXT(Text))
#define NSLOCTEXT(Namespace, Key, Text) LOCTEXT(Key, Text)
// Unreal defines these everywhere, so the wrapper must not use them as names.
#define check(Condition) static_assert(false)
#define verify(Condition) static_assert(false)
#define ensure(Condition) static_assert(false)

namespace ELogVerbosity { enum Type { Error, Warning, Log }; }
template <class... Types> requires (std::is_scalar_v<Types> && ...) void Logf(const TCHAR* Format, Types... Arguments);
const TCHAR* UTF8_TO_TCHAR(const char*);
const char* TCHAR_TO_UTF8(const TCHAR*);
template <class T> T&& MoveTemp(T&);

template <class T> struct TArray {
	TArray();
	TArray(const T*, int32);
	int32 Add(const T&);
	int32 AddUnique(const T&);
	void Reserve(int32);
	void Reset(int32 NewSize = 0);
	void SetNumZeroed(int32);
	int32 Num() const;
	bool IsValidIndex(int32) const;
	T* GetData();
	const T* GetData() const;
	const T& operator[](int32) const;
	T* begin();
	T* end();
	const T* begin() const;
	const T* end() const;
	T& Last();
	bool Contains(const T&) const;
	template <class F> requires std::is_invocable_r_v<bool, F, T> int32 RemoveAll(const F&) { return 0; }
};
template <class K, class V> struct TPair { K Key; V Value; };
template <class K, class V> struct TMap {
	V FindRef(const K&) const;
	V& Add(const K&, const V&);
	int32 Remove(const K&);
	const TPair<K, V>* begin() const;
	const TPair<K, V>* end() const;
};
template <class T> struct TObjectPtr {
	TObjectPtr();
	TObjectPtr(T*);
	T* Get() const;
	operator T*() const;
	T* operator->() const;
	T& operator*() const;
};
template <class T> struct TWeakObjectPtr { TWeakObjectPtr& operator=(T*); T* Get() const; };
template <class T> struct TSoftObjectPtr { TSoftObjectPtr(T*); T* Get() const; };
template <class T> struct TSharedPtr {};
template <class T> struct TSharedRef {
	template <class U> requires std::is_base_of_v<T, U> TSharedRef(const TSharedRef<U>&);
	T* operator->() const;
};
template <class T> TSharedRef<T> MakeShared();

struct FString {
	FString();
	FString(const TCHAR*);
	const TCHAR* operator*() const;
	FString operator/(const FString&) const;
	FString operator+(const FString&) const;
	bool operator==(const TCHAR*) const;
	int32 Len() const;
	FString Left(int32) const;
	FString TrimStartAndEnd() const;
};
FString BytesToHex(const uint8*, int32);
int32 HexToBytes(const FString&, uint8* OutBytes);
struct FParse { static bool Command(const TCHAR** Stream, const TCHAR* Match); };
struct FOutputDevice { template <class... Types> requires (std::is_scalar_v<Types> && ...) void Logf(const TCHAR* Format, Types...); };
struct FFeedbackContext;
enum { NAME_SIZE = 1024 };
enum EName { NAME_None };
struct FName { FName(EName); FName(const TCHAR*); FName(FName, int32 Number); bool operator==(FName) const; };
struct FText { static FText FromString(const FString&); static const FText& GetEmpty(); };
namespace EAppMsgType { enum Type { Ok }; }
namespace EAppReturnType { enum Type { Ok }; }
struct FMessageDialog { static EAppReturnType::Type Open(EAppMsgType::Type, const FText&); };
struct FVector;
struct FVector3f { explicit FVector3f(const FVector&); float X, Y, Z; };
struct FVector {
	FVector(double, double, double);
	explicit FVector(const FVector3f&);
	FVector operator*(const FVector&) const;
	double X, Y, Z;
	static const FVector ZeroVector;
};
enum EForceInit { ForceInit };
struct FBox { explicit FBox(EForceInit); FBox& operator+=(const FBox&); FVector Min, Max; };
struct FMatrix { double M[4][4]; FMatrix operator*(const FMatrix&) const; };
struct FQuat { FQuat(double X, double Y, double Z, double W); };
struct FVector2D { FVector2D(double, double); };
struct FTransform {
	explicit FTransform(const FVector&);
	FTransform(const FQuat&, const FVector& Translation, const FVector& Scale3D);
	FMatrix ToMatrixWithScale() const;
	FMatrix ToInverseMatrixWithScale() const;
	FVector TransformPosition(const FVector&) const;
};
struct FColor { static const FColor Yellow, Magenta; uint8 R, G, B, A; };
struct FLinearColor { FLinearColor(float, float, float, float); float R, G, B; FColor ToFColor(bool bSRGB) const; };
struct FPlatformProcess { static void Sleep(float); };
struct FScopedSlowTask {
	FScopedSlowTask(float, const FText&);
	void MakeDialog(bool bShowCancelButton);
	void EnterProgressFrame(float);
	bool ShouldCancel() const;
};
struct FSimpleMulticastDelegate { struct FDelegate { template <class T> static FDelegate CreateRaw(T*, void (T::*)()); }; };
struct FMath { template <class T> static T Max(T, T); template <class T> static T Min(T, T); };
struct FPaths { static FString GetExtension(const FString&, bool bIncludeDot = false); };
struct FFileHelper { static bool LoadFileToArray(TArray<uint8>&, const TCHAR*, uint32 Flags = 0); };
struct IFileManager { static IFileManager& Get(); void FindFiles(TArray<FString>&, const TCHAR*, bool Files, bool Directories); };
struct IModuleInterface { virtual ~IModuleInterface(); virtual void StartupModule(); virtual void ShutdownModule(); };
struct FModuleManager { template <class T> static T& LoadModuleChecked(FName); template <class T> static T* GetModulePtr(FName); };

enum EObjectFlags { RF_NoFlags, RF_Public, RF_Standalone, RF_Transactional, RF_Transient, RF_ClassDefaultObject, RF_DuplicateTransient, RF_TextExportTransient };
EObjectFlags operator|(EObjectFlags, EObjectFlags);
struct FProperty { FName GetFName() const; };
struct FPropertyChangedEvent { FProperty* MemberProperty; };
class FObjectPreSaveContext {};
class FAssetRegistryTagsContext;
struct UClass;
class ITransactionObjectAnnotation;
struct UObject {
	using Super = UObject;
	FString GetName() const;
	FName GetFName() const;
	UObject* GetOuter() const;
	bool HasAnyFlags(EObjectFlags) const;
	void SetFlags(EObjectFlags);
	bool IsTemplate() const;
	bool MarkPackageDirty() const;
	template <class T> T* CreateDefaultSubobject(FName);
	virtual void PostInitProperties();
	virtual void PreSave(FObjectPreSaveContext);
	virtual void ExportCustomProperties(FOutputDevice&, uint32 Indent);
	virtual void ImportCustomProperties(const TCHAR* SourceText, FFeedbackContext*);
	struct FAssetRegistryTag { enum ETagType { TT_Hidden }; FAssetRegistryTag(FName, const FString&, ETagType); };
	static const FName& SourceFileTagName();
#if ENGINE_MINOR_VERSION < 4
	virtual void GetAssetRegistryTags(TArray<FAssetRegistryTag>&) const;
#else
	virtual void GetAssetRegistryTags(FAssetRegistryTagsContext) const;
#endif
#if WITH_EDITOR
	virtual bool Modify(bool bAlwaysMarkDirty = true);
	void PostEditChange();
	virtual void PostEditUndo();
	virtual void PostEditUndo(TSharedPtr<ITransactionObjectAnnotation>);
	virtual void PostEditChangeProperty(FPropertyChangedEvent&);
#endif
};
class FAssetRegistryTagsContext { public: void AddTag(UObject::FAssetRegistryTag); };
template <class T> struct TSoftClassPtr { TSoftClassPtr(const UClass*); };
struct UPackage : UObject {};
UPackage* GetTransientPackage();
UPackage* CreatePackage(const TCHAR*);
bool IsValid(const UObject*);
template <class T> T* FindObjectFast(UObject* Outer, FName);
template <class T> T* Cast(UObject*);
template <class T> const T* Cast(const UObject*);
template <class T> T* NewObject(UObject* Outer, FName, EObjectFlags = RF_NoFlags);
template <class T> T* NewObject(UObject* Outer, const UClass*, FName, EObjectFlags);
struct ConstructorHelpers { template <class T> struct FObjectFinder { FObjectFinder(const TCHAR*); TObjectPtr<T> Object; }; };
