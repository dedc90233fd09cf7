// An actor's animators, sockets, cameras and ragdoll.
using System;
using Mien.Native;

namespace Mien {
    public readonly unsafe partial struct Actor {
        public void SetAnimatorWeight(Name animator, float weight, float seconds = 0) =>
            Check(C.mien_actor_set_animator_weight(Native, Id, animator, weight, seconds));
        public void EnableAnimator(Name animator, bool enabled = true, float seconds = 0) =>
            Check(C.mien_actor_enable_animator(Native, Id, animator, enabled, seconds));

        public void SetAnimatorTarget(Name animator, Vec3? target) {
            Vec3 at;
            Check(C.mien_actor_set_animator_target(Native, Id, animator, OrNull(target, &at)));
        }

        public void SetAnimatorRotation(Name animator, Quat? rotation) {
            Quat turn;
            Check(C.mien_actor_set_animator_rotation(Native, Id, animator, OrNull(rotation, &turn)));
        }

        public AnimatorStatus Animator(Name animator) {
            AnimatorStatus status;
            C.mien_animator_status_init(&status, (nuint)sizeof(AnimatorStatus));
            Check(C.mien_actor_animator(Native, Id, animator, &status));
            return status;
        }

        public void ResetSprings() => Check(C.mien_actor_reset_springs(Native, Id));

        /// <summary>In world space.</summary>
        public NodeTransform Socket(Name socket) {
            NodeTransform transform;
            Check(C.mien_actor_socket(Native, Id, socket, &transform));
            return transform;
        }

        /// <summary>Writes one view, or two for a `two_eye` camera, and returns how many.</summary>
        public int Camera(Name camera, Span<CameraView> views) {
            uint count;
            fixed (CameraView* to = views)
                Check(C.mien_actor_camera(Native, Id, camera, to, (uint)views.Length, &count));
            return (int)count;
        }

        public void AimCamera(Name camera, float yaw, float pitch) =>
            Check(C.mien_actor_aim_camera(Native, Id, camera, yaw, pitch));

        public void Fall(Vec3? velocity = null) { Vec3 v; Check(C.mien_actor_fall(Native, Id, OrNull(velocity, &v))); }

        /// <summary>With no `bone`, it pushes the root body; with no `point`, that body's centre.</summary>
        public void Push(Vec3 impulse, Name bone = default, Vec3? point = null) {
            Vec3 at;
            Check(C.mien_actor_push(Native, Id, bone, &impulse, OrNull(point, &at)));
        }

        public void SetMuscles(float weight, Name bone = default, float seconds = 0) =>
            Check(C.mien_actor_set_muscles(Native, Id, bone, weight, seconds));
        public void Recover(float seconds) => Check(C.mien_actor_recover(Native, Id, seconds));
        public bool GetUp(float seconds) => Accepted(C.mien_actor_get_up(Native, Id, seconds));
        public Lie Lie => C.mien_actor_lie(Native, Id);
        public RagdollState RagdollState => C.mien_actor_ragdoll_state(Native, Id);

        public void Draw(DebugDraw draw) {
            mien_world* world = Native;
            mien_debug_draw desc = Resource.Given(draw, nameof(draw)).Describe(World.Callbacks);
            DebugDraw outer = World.Callbacks.Draw;
            World.Callbacks.Draw = draw;
            Result result = C.mien_actor_draw(world, Id, &desc);
            World.Callbacks.Draw = outer;
            Check(result);
        }
    }
}
