// A world from a content file.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>A world with its ground, props, actors and timeline.</summary>
    public sealed unsafe class Scene : Resource {
        Scene(WorldOptions options) : base(null) => World = new World(options, this);

        mien_scene* Native => (mien_scene*)Pointer;

        public static Scene Load(string path, LoadOptions options = null, WorldOptions world = null) {
            using var load = new Load(options);
            fixed (byte* file = Utf8.Of(path)) {
                var scene = new Scene(world);
                mien_world_desc desc = scene.World.Callbacks.Describe();
                mien_scene* made = null;
                return scene.Adopt(load, C.mien_scene_load(file, load.Desc, &desc, &made, load.Error), made);
            }
        }

        public static Scene Load(ReadOnlySpan<byte> bytes, string path = null, LoadOptions options = null,
                                 WorldOptions world = null) {
            using var load = new Load(options);
            fixed (byte* data = bytes, file = Utf8.Of(path)) {
                var scene = new Scene(world);
                mien_world_desc desc = scene.World.Callbacks.Describe();
                mien_scene* made = null;
                Result result =
                    C.mien_scene_load_memory(data, (nuint)bytes.Length, file, load.Desc, &desc, &made, load.Error);
                return scene.Adopt(load, result, made);
            }
        }

        public World World { get; }
        public double Duration => C.mien_scene_duration(Native);

        /// <summary>A new array, in file order.</summary>
        public Actor[] GetActors() {
            var actors = new Actor[C.mien_scene_actor_count(Native)];
            for (uint i = 0; i < actors.Length; i++) actors[i] = new Actor(World, C.mien_scene_actor(Native, i));
            return actors;
        }

        public void Step(double seconds) => World.Check(C.mien_scene_step(Native, seconds));

        public bool HasChanged(LoadOptions options = null) {
            using var load = new Load(options);
            return load.Answer(C.mien_scene_changed(Native, load.Desc));
        }

        /// <summary>Loads its files again and carries on. The characters and models that it has lent are then disposed,
        /// so it is refused while another world or a mask needs one.</summary>
        public void Reload(LoadOptions options = null) {
            mien_scene* scene = Native;
            if (IsNeeded)
                throw new MienException(Result.ErrorRefused, "one of the scene's characters is in use elsewhere");
            using var load = new Load(options);
            World.ReadEventTexts();
            Result result = C.mien_scene_reload(scene, load.Desc, load.Error);
            if (result == Result.Ok) {
                EndLoans(World);
                World.Cast.UpdateAll();
            }
            World.CheckLoad(load, result);
        }

        Scene Adopt(Load load, Result result, mien_scene* made) {
            Unchecked = made;
            World.Existing = C.mien_scene_world(made);
            return load.Keep(result, this);
        }

        private protected override void Destroy() {
            C.mien_scene_destroy((mien_scene*)Unchecked);
            World.ReleaseAll();
        }
    }
}
