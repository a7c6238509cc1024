#include "GraftworkGoals.h"

#include "Engine/Texture2D.h"
#include "GraftworkConversions.h"
#include "ImageCore.h"
#include "ImageUtils.h"

graftwork::Guide FGraftworkGoals::MakeGuide() const
{
	graftwork::Guide Guide;
	Guide.json = GraftworkConvert::FromUnreal(Json.TrimStartAndEnd());
	const auto Add = [&Guide](GraftworkGoal Kind, const auto& ByName)
	{
		for (const auto& Each : ByName)
		{
			Guide.goals.push_back({Kind, GraftworkConvert::FromUnreal(Each.Key), static_cast<double>(Each.Value)});
		}
	};
	Add(GRAFTWORK_GOAL_FACE, Faces);
	Add(GRAFTWORK_GOAL_EDGE, Edges);
	Add(GRAFTWORK_GOAL_VERTEX, Vertices);
	Add(GRAFTWORK_GOAL_WEIGHT, Weights);
	Add(GRAFTWORK_GOAL_LIMIT, Limits);
	if (Shapes != 0.0f)
	{
		Guide.goals.push_back({GRAFTWORK_GOAL_SHAPES, "", Shapes});
	}
	Guide.density.assign(Density.GetData(), Density.GetData() + Density.Num());
	Guide.density_columns = static_cast<size_t>(FMath::Max(DensityColumns, 0));
	return Guide;
}

#if WITH_EDITOR
void FGraftworkGoals::ReadDensityMap()
{
	if (!DensityMap && !bDensityIsFromMap)
	{
		return;
	}
	Density.Reset();
	FImage Image;
	bDensityIsFromMap = DensityMap && FImageUtils::GetTexture2DSourceImage(DensityMap, Image);
	if (!bDensityIsFromMap)
	{
		if (DensityMap)
		{
			UE_LOG(LogGraftwork, Error, TEXT("The density map %s has no source image to read."), *DensityMap->GetName());
		}
		return;
	}
	// A saved run holds its map as text.
	const int32 MostSamples = 128;
	const int32 Rows = FMath::Min(Image.SizeY, MostSamples);
	DensityColumns = FMath::Min(Image.SizeX, MostSamples);
	for (int32 Row = 0; Row < Rows; ++Row)
	{
		for (int32 Column = 0; Column < DensityColumns; ++Column)
		{
			const int32 X = (2 * Column + 1) * Image.SizeX / (2 * DensityColumns), Y = (2 * Row + 1) * Image.SizeY / (2 * Rows);
			const FColor Pixel = Image.GetOnePixelLinear(X, Y).ToFColor(Image.IsGammaCorrected());
			Density.Add(static_cast<uint8>((Pixel.R + Pixel.G + Pixel.B) * Pixel.A / (3 * 255)));
		}
	}
}
#endif
