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

#define TEXT(Text) u##Text
#define GRAFTWORK_API
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define UCLASS(...)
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
	int32 Num() const;
	const T* GetData() const;
	const T& operator[](int32) const;
	T* begin();
	T* end();
};
template <class K, class V> struct TMap { V FindRef(const K&) const; V& FindOrAdd(const K&); void Empty(); };
template <class T> struct TObjectPtr { TObjectPtr& operator=(T*); operator T*() const; T* operator->() const; T& operator*() const; };
template <class T> struct TWeakObjectPtr { TWeakObjectPtr& operator=(T*); T* Get() const; };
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
	bool operator==(const TCHAR*) const;
};
enum EName { NAME_None };
struct FName { FName(EName); FName(const TCHAR*); };
struct FText { static FText FromString(const FString&); static const FText& GetEmpty(); };
struct FVector { FVector(double, double, double); double X, Y, Z; static const FVector ZeroVector; };
struct FVector2D { FVector2D(double, double); };
struct FTransform { FVector TransformPosition(const FVector&) const; };
struct FColor { static const FColor Yellow, Magenta; };
struct FLinearColor { FLinearColor(float, float, float, float); };
struct FMath { template <class T> static T Max(T, T); };
struct FPaths { static FString GetExtension(const FString&, bool bIncludeDot = false); };
struct FFileHelper { static bool LoadFileToArray(TArray<uint8>&, const TCHAR*, uint32 Flags = 0); };
struct IFileManager { static IFileManager& Get(); void FindFiles(TArray<FString>&, const TCHAR*, bool Files, bool Directories); };
struct IModuleInterface { virtual ~IModuleInterface(); virtual void StartupModule(); virtual void ShutdownModule(); };
struct FModuleManager { template <class T> static T& LoadModuleChecked(FName); template <class T> static T* GetModulePtr(FName); };

enum EObjectFlags { RF_NoFlags, RF_Public, RF_Standalone, RF_Transient, RF_ClassDefaultObject, RF_DuplicateTransient, RF_TextExportTransient };
EObjectFlags operator|(EObjectFlags, EObjectFlags);
namespace EPropertyChangeType { using Type = uint32; const Type Interactive = 1 << 4; }
struct FPropertyChangedEvent { EPropertyChangeType::Type ChangeType; };
struct UClass;
class ITransactionObjectAnnotation;
struct UObject {
	using Super = UObject;
	FString GetName() const;
	FName GetFName() const;
	bool HasAnyFlags(EObjectFlags) const;
	void SetFlags(EObjectFlags);
	bool IsTemplate() const;
	bool MarkPackageDirty() const;
	template <class T> T* CreateDefaultSubobject(FName);
	virtual void PostInitProperties();
#if WITH_EDITOR
	virtual bool Modify(bool bAlwaysMarkDirty = true);
	void PostEditChange();
	virtual void PostEditUndo();
	virtual void PostEditUndo(TSharedPtr<ITransactionObjectAnnotation>);
	virtual void PostEditChangeProperty(FPropertyChangedEvent&);
#endif
};
struct UPackage : UObject {};
UPackage* CreatePackage(const TCHAR*);
bool IsValid(const UObject*);
template <class T> T* Cast(UObject*);
template <class T> T* NewObject(UObject* Outer, FName, EObjectFlags = RF_NoFlags);
template <class T> T* NewObject(UObject* Outer, const UClass*, FName, EObjectFlags);
struct ConstructorHelpers { template <class T> struct FObjectFinder { FObjectFinder(const TCHAR*); TObjectPtr<T> Object; }; };
