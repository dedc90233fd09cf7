// A world's settings, and the callbacks among them.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Mien.Native;

namespace Mien {
    /// <summary>The host's collision world. Each finds the first hit. Neither may call into the world, and both are
    /// called from several threads at once if it has a parallel-for.</summary>
    public interface ICollision {
        /// <summary>`asker` lets you leave out that actor's own collider. It may be none.</summary>
        bool Ray(Actor asker, Vec3 from, Vec3 to, out Hit hit);
        bool Sweep(Actor asker, Vec3 from, Vec3 to, float radius, out Hit hit);
    }

    /// <summary>Writes as many corners as fit, and returns how many the whole way has: 0 if there is none.</summary>
    public delegate int Router(in RouteQuery query, Span<Vec3> corners);

    /// <summary>Changes `locals`, and returns true if it did.</summary>
    public delegate bool PoseEditor(Actor actor, Span<NodeTransform> locals, ReadOnlySpan<Matrix3x4> matrices);

    /// <summary>Items for a parallel-for to run, each once, before it returns.</summary>
    public readonly unsafe struct Work {
        readonly WorldCallbacks callbacks;
        readonly delegate* unmanaged[Cdecl]<void*, uint, uint, uint, void> task;
        readonly void* data;
        readonly long turn;

        internal Work(WorldCallbacks callbacks, IntPtr task, void* data, int count) {
            this.callbacks = callbacks;
            this.task = (delegate* unmanaged[Cdecl]<void*, uint, uint, uint, void>)task;
            this.data = data;
            turn = callbacks.Turn;
            Count = count;
        }

        public int Count { get; }

        /// <summary>Runs the items first..end-1, on any thread. No two calls at once may share a `worker`.</summary>
        public void Run(int first, int end, int worker) {
            MienException.Require(callbacks?.Turn == turn, "this work's parallel-for has returned");
            MienException.Require(0 <= first && first <= end && end <= Count, "the items are out of range");
            MienException.Require((uint)worker < callbacks.WorkerCount, "the worker is not below WorkerCount");
            task(data, (uint)first, (uint)end, (uint)worker);
        }
    }

    /// <summary>As mien_world_desc. Whatever is left null keeps its default.</summary>
    public sealed partial class WorldOptions {
        /// <summary>The host's own, or a <see cref="Ground"/>.</summary>
        public ICollision Collision { get; set; }
        public Router Router { get; set; }
        public PoseEditor EditPose { get; set; }
        /// <summary>The m/s of whatever bears the actor just below a point.</summary>
        public Func<Actor, Vec3, Vec3> FloorVelocity { get; set; }
        public Action<Work> ParallelFor { get; set; }
        /// <summary>Seconds on any steady clock, for <see cref="World.GetTimings"/>.</summary>
        public Func<double> Clock { get; set; }

        internal WorldOptions Copy() => (WorldOptions)MemberwiseClone();
    }

    sealed unsafe class WorldCallbacks : Callbacks {
        static readonly IntPtr ray = Entry<mien_actor_collision_ray>(Ray),
            sweep = Entry<mien_actor_collision_sweep>(Sweep), find = Entry<mien_router_find>(Find),
            editPose = Entry<mien_world_desc_edit_pose>(EditPose),
            floorVelocity = Entry<mien_world_desc_floor_velocity>(FloorVelocity),
            parallelFor = Entry<mien_world_desc_parallel_for>(ParallelFor), clock = Entry<mien_world_desc_clock>(Clock);

        readonly WorldOptions options;

        public WorldCallbacks(World world, WorldOptions options) {
            World = world;
            this.options = options?.Copy() ?? new WorldOptions();
        }

        public World World { get; }
        public List<GCHandle> Actions { get; } = new List<GCHandle>();
        public DebugDraw Draw { get; set; }
        public long Turn { get; private set; }
        public uint WorkerCount => options.WorkerCount ?? 1;

        public mien_world_desc Describe() {
            mien_world_desc desc;
            C.mien_world_desc_init(&desc, (nuint)sizeof(mien_world_desc));
            desc.allocator = Heap.Allocator;
            options.CopyPlainMembers(&desc);
            if (options.Collision is Ground ground) desc.collision = ground.Collision;
            else if (options.Collision != null)
                desc.actor_collision = new mien_actor_collision { ray = ray, sweep = sweep, user = User };
            if (options.Router != null) desc.router = new mien_router { find = find, user = User };
            if (options.EditPose != null) desc.edit_pose = editPose;
            if (options.FloorVelocity != null) desc.floor_velocity = floorVelocity;
            if (options.ParallelFor != null) desc.parallel_for = parallelFor;
            if (options.Clock != null) desc.clock = clock;
            desc.edit_pose_user = desc.floor_velocity_user = desc.parallel_user = desc.clock_user = User;
            return desc;
        }

        [MonoPInvokeCallback(typeof(mien_actor_collision_ray))]
        static bool Ray(void* user, uint asker, Vec3* from, Vec3* to, Hit* hit) {
            var self = From<WorldCallbacks>(user);
            using var scope = new Scope(self);
            try {
                return self.options.Collision.Ray(new Actor(self.World, asker), *from, *to, out *hit);
            } catch (Exception exception) {
                return self.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_actor_collision_sweep))]
        static bool Sweep(void* user, uint asker, Vec3* from, Vec3* to, float radius, Hit* hit) {
            var self = From<WorldCallbacks>(user);
            using var scope = new Scope(self);
            try {
                return self.options.Collision.Sweep(new Actor(self.World, asker), *from, *to, radius, out *hit);
            } catch (Exception exception) {
                return self.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_router_find))]
        static uint Find(void* user, RouteQuery* query, Vec3* corners, uint capacity) {
            var self = From<WorldCallbacks>(user);
            using var scope = new Scope(self);
            try {
                return (uint)Math.Max(0, self.options.Router(in *query, new Span<Vec3>(corners, (int)capacity)));
            } catch (Exception exception) {
                self.Fail(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(mien_world_desc_edit_pose))]
        static bool EditPose(void* user, uint actor, NodeTransform* locals, Matrix3x4* matrices, uint count) {
            var self = From<WorldCallbacks>(user);
            using var scope = new Scope(self);
            try {
                return self.options.EditPose(new Actor(self.World, actor), new Span<NodeTransform>(locals, (int)count),
                                             new ReadOnlySpan<Matrix3x4>(matrices, (int)count));
            } catch (Exception exception) {
                return self.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_world_desc_floor_velocity))]
        static void FloorVelocity(void* user, uint actor, Vec3* point, Vec3* velocity) {
            var self = From<WorldCallbacks>(user);
            using var scope = new Scope(self);
            try {
                *velocity = self.options.FloorVelocity(new Actor(self.World, actor), *point);
            } catch (Exception exception) {
                self.Fail(exception);
            }
        }

        [MonoPInvokeCallback(typeof(mien_world_desc_parallel_for))]
        static void ParallelFor(void* user, IntPtr task, void* data, uint count) {
            var self = From<WorldCallbacks>(user);
            using var scope = new Scope(self);
            try {
                self.options.ParallelFor(new Work(self, task, data, (int)count));
            } catch (Exception exception) {
                self.Fail(exception);
            }
            self.Turn++;
        }

        [MonoPInvokeCallback(typeof(mien_world_desc_clock))]
        static double Clock(void* user) {
            var self = From<WorldCallbacks>(user);
            using var scope = new Scope(self);
            try {
                return self.options.Clock();
            } catch (Exception exception) {
                self.Fail(exception);
                return 0;
            }
        }
    }
}
