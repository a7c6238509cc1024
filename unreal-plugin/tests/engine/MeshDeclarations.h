// Static meshes, their descriptions and their components.
#pragma once

struct FVertexID {};
struct FTriangleID {};
struct FPolygonGroupID { FPolygonGroupID(int32); };
template <class T> struct TArrayView { T* begin() const; T* end() const; };
struct FPolygonGroupArray { TArrayView<const FPolygonGroupID> GetElementIDs() const; };
struct FMeshDescription {
	const FPolygonGroupArray& PolygonGroups() const;
	TArrayView<const FTriangleID> GetPolygonGroupTriangles(FPolygonGroupID) const;
	TArrayView<const FVertexID> GetTriangleVertices(FTriangleID) const;
	FVector3f GetVertexPosition(FVertexID) const;
};
template <class T> struct TPolygonGroupAttributesRef { void Set(FPolygonGroupID, const T&) const; };
struct FStaticMeshAttributes { explicit FStaticMeshAttributes(FMeshDescription&); TPolygonGroupAttributesRef<FName> GetPolygonGroupMaterialSlotNames(); };
FMeshDescription BuildMeshDescription(UProceduralMeshComponent*);
struct FMeshBuildSettings {
	uint8 bRecomputeNormals : 1, bRecomputeTangents : 1, bUseFullPrecisionUVs : 1, bGenerateLightmapUVs : 1;
	int32 MinLightmapResolution, SrcLightmapIndex, DstLightmapIndex;
	FVector BuildScale3D;
};
struct FStaticMeshSourceModel { FMeshBuildSettings BuildSettings; };
enum ECollisionTraceFlag { CTF_UseComplexAsSimple };
struct UBodySetup : UObject { ECollisionTraceFlag CollisionTraceFlag; };
struct FMeshSectionInfo { int32 MaterialIndex; };
struct FMeshSectionInfoMap { FMeshSectionInfo Get(int32 LODIndex, int32 SectionIndex) const; };
struct UStaticMesh : UObject {
	struct FBuildMeshDescriptionsParams { bool bCommitMeshDescription, bFastBuild; };
	bool BuildFromMeshDescriptions(const TArray<const FMeshDescription*>&, const FBuildMeshDescriptionsParams&);
	FName AddMaterial(UMaterialInterface*);
#if WITH_EDITOR
	FMeshDescription* GetMeshDescription(int32) const;
	const FStaticMeshSourceModel& GetSourceModel(int32) const;
	const FMeshSectionInfoMap& GetSectionInfoMap() const;
	void InitResources();
	void SetLightingGuid();
	void SetLightMapCoordinateIndex(int32);
	FStaticMeshSourceModel& AddSourceModel();
	FMeshDescription* CreateMeshDescription(int32, FMeshDescription);
	void CommitMeshDescription(int32);
	void CreateBodySetup();
	UBodySetup* GetBodySetup() const;
	void SetLightMapResolution(int32);
#endif
};
struct UStaticMeshComponent : UMeshComponent { bool SetStaticMesh(UStaticMesh*); TObjectPtr<UStaticMesh> GetStaticMesh() const; };
struct USplineMeshComponent : UStaticMeshComponent {};
struct UInstancedStaticMeshComponent : UStaticMeshComponent {
	TArray<int32> AddInstances(const TArray<FTransform>&, bool bShouldReturnIndices);
	void ClearInstances();
	int32 GetInstanceCount() const;
	bool GetInstanceTransform(int32, FTransform&, bool bWorldSpace) const;
};
