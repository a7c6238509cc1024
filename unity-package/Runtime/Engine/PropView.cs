using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

namespace Graftwork
{
    /// <summary>Draws a shape's props, instanced, for each camera. Only a running game gets objects, and only for prefabs.</summary>
    sealed class PropView : IDisposable
    {
        // The most that a shader with two matrices for each instance takes at once.
        const int BatchSize = 511;

        sealed class Batch
        {
            public Mesh Mesh;
            public Material[] Materials;
            public Matrix4x4[] Local, World;
        }

        readonly GraftworkShape shape;
        readonly List<Batch> batches = new List<Batch>();
        readonly List<Object> owned = new List<Object>();
        Matrix4x4 placedBy;

        public PropView(GraftworkShape shape)
        {
            this.shape = shape;
            // The built-in pipeline calls the first, and the others the second.
            Camera.onPreCull += Draw;
            RenderPipelineManager.beginCameraRendering += DrawInPipeline;
        }

        public List<PropLook> Looks { get; } = new List<PropLook>();

        public void Show(IEnumerable<Prop> props, bool atRest, Func<Submesh, Material> materialFor)
        {
            Clear();
            Looks.AddRange(props.Select(prop => Choose(prop, materialFor)).Where(look => look.Prefab != null || look.Mesh != null));
            foreach (PropLook look in Looks)
            {
                IEnumerable<int> copies = Enumerable.Range(0, look.Prop.Instances.Length);
                if (look.Prefab == null) Add(look.Mesh, look.Materials, copies.Select(i => look.Matrix(i, Quaternion.identity, Vector3.one)));
                else if (atRest && Application.IsPlaying(shape)) Instantiate(look);
                else AddMeshesOf(look.Prefab.transform, look, copies);
            }
        }

        public void Dispose()
        {
            Camera.onPreCull -= Draw;
            RenderPipelineManager.beginCameraRendering -= DrawInPipeline;
            Clear();
        }

        void Clear()
        {
            owned.ForEach(ShapeView.Destroy);
            owned.Clear();
            batches.Clear();
            Looks.Clear();
        }

        PropLook Choose(Prop prop, Func<Submesh, Material> materialFor)
        {
            PropSlot slot = shape.props.FirstOrDefault(each => each.prop == prop.Name);
            var look = new PropLook { Prop = prop, Prefab = slot.prefab, Mesh = slot.mesh };
            if (slot.prefab != null) return look;
            if (slot.mesh != null)
            {
                Material material = slot.material != null ? slot.material : materialFor(prop.Mesh.Submeshes.FirstOrDefault() ?? Submesh.Plain);
                look.Materials = Enumerable.Repeat(material, slot.mesh.subMeshCount).ToArray();
            }
            else if (prop.Mesh.Submeshes.Count > 0)
            {
                owned.Add(look.Mesh = ShapeView.CreateMesh(prop.Name));
                ShapeView.Fill(look.Mesh, prop.Mesh, true);
                look.Materials = prop.Mesh.Submeshes.Select(materialFor).ToArray();
            }
            return look;
        }

        void Instantiate(PropLook look)
        {
            for (int i = 0; i < look.Prop.Instances.Length; i++)
            {
                GameObject copy = Object.Instantiate(look.Prefab, shape.transform);
                look.Place(copy.transform, i);
                owned.Add(copy);
            }
        }

        void AddMeshesOf(Transform root, PropLook look, IEnumerable<int> copies)
        {
            foreach (MeshFilter filter in look.Prefab.GetComponentsInChildren<MeshFilter>(false))
            {
                if (filter.sharedMesh == null || !filter.TryGetComponent(out MeshRenderer renderer)) continue;
                Matrix4x4 inRoot = root.worldToLocalMatrix * filter.transform.localToWorldMatrix;
                Add(filter.sharedMesh, renderer.sharedMaterials, copies.Select(i => look.Matrix(i, root.localRotation, root.localScale) * inRoot));
            }
        }

        void Add(Mesh mesh, Material[] materials, IEnumerable<Matrix4x4> local) =>
            batches.Add(new Batch { Mesh = mesh, Materials = materials, Local = local.ToArray() });

        void DrawInPipeline(ScriptableRenderContext context, Camera camera) => Draw(camera);

        void Draw(Camera camera)
        {
            // Previews and the prefab stage have scenes of their own.
            if (camera.cameraType == CameraType.Preview || (camera.scene.IsValid() && camera.scene != shape.gameObject.scene)) return;
            if (!shape.GetComponent<MeshRenderer>().enabled) return;
            Matrix4x4 toWorld = shape.transform.localToWorldMatrix;
            foreach (Batch batch in batches)
            {
                if (batch.World == null || !toWorld.Equals(placedBy)) Place(batch, toWorld);
                for (int submesh = 0; batch.Mesh != null && submesh < Math.Min(batch.Mesh.subMeshCount, batch.Materials.Length); submesh++)
                    if (batch.Materials[submesh] != null) Draw(camera, batch, submesh);
            }
            placedBy = toWorld;
        }

        static void Place(Batch batch, Matrix4x4 toWorld)
        {
            batch.World ??= new Matrix4x4[batch.Local.Length];
            for (int i = 0; i < batch.Local.Length; i++) batch.World[i] = toWorld * batch.Local[i];
        }

        void Draw(Camera camera, Batch batch, int submesh)
        {
            var how = new RenderParams(batch.Materials[submesh])
            {
                camera = camera, layer = shape.gameObject.layer, shadowCastingMode = ShadowCastingMode.On, receiveShadows = true,
            };
            if (SystemInfo.supportsInstancing && batch.Materials[submesh].enableInstancing)
                for (int first = 0; first < batch.World.Length; first += BatchSize)
                    Graphics.RenderMeshInstanced(how, batch.Mesh, submesh, batch.World, Math.Min(BatchSize, batch.World.Length - first), first);
            else
                foreach (Matrix4x4 toWorld in batch.World) Graphics.RenderMesh(how, batch.Mesh, submesh, toWorld);
        }
    }
}
