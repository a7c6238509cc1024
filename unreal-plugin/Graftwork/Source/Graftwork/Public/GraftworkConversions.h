// Between the wrapper's types and Unreal's. Axes and units are already Unreal's.
#pragma once

#include "CoreMinimal.h"
THIRD_PARTY_INCLUDES_START
#include "graftwork/runner.hpp"
THIRD_PARTY_INCLUDES_END

GRAFTWORK_API DECLARE_LOG_CATEGORY_EXTERN(LogGraftwork, Log, All);

namespace GraftworkConvert
{
inline FString ToUnreal(const std::string& Text) { return FString(UTF8_TO_TCHAR(Text.c_str())); }
inline std::string FromUnreal(const FString& Text) { return std::string(TCHAR_TO_UTF8(*Text)); }

// A grammar's names may be of any length, and too long an FName stops the engine.
inline FString ToMaterialName(const std::string& Text) { return ToUnreal(Text).Left(NAME_SIZE - 1); }

inline TArray<uint8> ToUnreal(const graftwork::Bytes& Bytes) { return TArray<uint8>(Bytes.data(), static_cast<int32>(Bytes.size())); }
inline graftwork::Bytes FromUnreal(const TArray<uint8>& Bytes) { return graftwork::Bytes(Bytes.GetData(), Bytes.GetData() + Bytes.Num()); }

inline FVector ToUnreal(const graftwork::Point& Point) { return FVector(Point[0], Point[1], Point[2]); }

inline graftwork::Point FromUnreal(const FVector& Vector)
{
	return {static_cast<float>(Vector.X), static_cast<float>(Vector.Y), static_cast<float>(Vector.Z)};
}

/** As the library's 12 numbers. */
inline void WriteMatrix(const FMatrix& Matrix, double* Transform)
{
	for (int32 Index = 0; Index < 12; ++Index)
	{
		Transform[Index] = Matrix.M[Index / 3][Index % 3];
	}
}

inline TArray<FVector> ToUnreal(const std::vector<graftwork::Point>& Points)
{
	TArray<FVector> Vectors;
	Vectors.Reserve(static_cast<int32>(Points.size()));
	for (const graftwork::Point& Point : Points)
	{
		Vectors.Add(ToUnreal(Point));
	}
	return Vectors;
}
}
