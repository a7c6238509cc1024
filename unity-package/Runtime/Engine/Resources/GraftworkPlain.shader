// Shaded from a fixed direction. The first pass has no LightMode tag, so both the built-in pipeline and URP draw it.
Shader "Graftwork/Plain"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
    }

    CGINCLUDE
    #include "UnityCG.cginc"

    float4 _Color;

    struct Placed
    {
        float4 position : SV_POSITION;
        float3 normal : TEXCOORD0;
        UNITY_VERTEX_OUTPUT_STEREO
    };

    Placed Place(appdata_base corner)
    {
        Placed placed;
        UNITY_SETUP_INSTANCE_ID(corner);
        UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(placed);
        placed.position = UnityObjectToClipPos(corner.vertex);
        placed.normal = UnityObjectToWorldNormal(corner.normal);
        return placed;
    }

    float4 Paint(Placed placed) : SV_Target
    {
        float light = 0.65 + 0.35 * dot(placed.normal, normalize(float3(0.3, 0.8, -0.5)));
        return float4(_Color.rgb * light, 1);
    }

    float4 PaintDepth(Placed placed) : SV_Target
    {
        return placed.position.z;
    }

    float4 PaintNormal(Placed placed) : SV_Target
    {
        return float4(placed.normal, 0);
    }
    ENDCG

    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Pass
        {
            CGPROGRAM
            #pragma multi_compile_instancing
            #pragma vertex Place
            #pragma fragment Paint
            ENDCG
        }
        // With depth priming, URP shows only what one of these two has drawn first.
        Pass
        {
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R
            CGPROGRAM
            #pragma multi_compile_instancing
            #pragma vertex Place
            #pragma fragment PaintDepth
            ENDCG
        }
        Pass
        {
            Tags { "LightMode" = "DepthNormalsOnly" }
            CGPROGRAM
            #pragma multi_compile_instancing
            #pragma vertex Place
            #pragma fragment PaintNormal
            ENDCG
        }
        // The built-in pipeline also fills its depth texture with this one.
        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0
            CGPROGRAM
            #pragma multi_compile_instancing
            #pragma vertex Place
            #pragma fragment PaintDepth
            ENDCG
        }
    }
}
