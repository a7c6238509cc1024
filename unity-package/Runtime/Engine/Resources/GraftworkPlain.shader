// Shaded from a fixed direction. Its pass has no LightMode tag, so both the built-in pipeline and URP draw it.
Shader "Graftwork/Plain"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 1)
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Pass
        {
            CGPROGRAM
            #pragma vertex Place
            #pragma fragment Paint
            #include "UnityCG.cginc"

            float4 _Color;

            struct Shaded
            {
                float4 position : SV_POSITION;
                float light : TEXCOORD0;
            };

            Shaded Place(appdata_base corner)
            {
                Shaded shaded;
                shaded.position = UnityObjectToClipPos(corner.vertex);
                shaded.light = 0.65 + 0.35 * dot(UnityObjectToWorldNormal(corner.normal), normalize(float3(0.3, 0.8, -0.5)));
                return shaded;
            }

            float4 Paint(Shaded shaded) : SV_Target
            {
                return float4(_Color.rgb * shaded.light, 1);
            }
            ENDCG
        }
    }
}
