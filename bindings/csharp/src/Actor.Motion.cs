// An actor's clips, its walking, and its dealings with props.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>As mien_playback.</summary>
    public readonly unsafe struct Playback {
        readonly mien_playback native;

        internal Playback(World world, mien_playback native) {
            this.native = native;
            Clip = world.Text(native.clip);
        }

        public string Clip { get; }
        public double Time => native.time;
        public double Length => native.length;
        public float Progress => native.progress;
        public float Fade => native.fade;
        public float LayerWeight => native.layer_weight;
        public bool Finished => native.finished;
        public bool Holding => native.holding;
        public bool Once => native.once;
    }

    // A `layer` that is left out is the body's first.
    public readonly unsafe partial struct Actor {
        /// <summary>Plays a clip, a blend space or a graph. The rest are as in mien_play_desc.</summary>
        public void Play(Name clip, Name layer = default, float speed = 1, float? fade = null, double? start = null,
                         Repeat repeat = Repeat.Loop, bool chain = false) {
            mien_play_desc desc = PlayDesc(layer, speed, fade, start, chain);
            desc.repeat = repeat;
            Check(C.mien_actor_play(Native, Id, clip, &desc));
        }

        /// <summary>Plays a one-off, after which the layer returns to what it was playing.</summary>
        public bool Once(Name clip, Name layer = default, float speed = 1, float? fade = null, double? start = null,
                         bool chain = false) {
            mien_play_desc desc = PlayDesc(layer, speed, fade, start, chain);
            return Accepted(C.mien_actor_once(Native, Id, clip, &desc));
        }

        public bool CancelOnce(Name layer = default) => Accepted(C.mien_actor_cancel_once(Native, Id, layer));
        public bool ReleaseLoop(Name layer = default, bool quick = false) =>
            Accepted(C.mien_actor_release_loop(Native, Id, layer, quick));
        public bool Seek(double time, Name layer = default) => Accepted(C.mien_actor_seek(Native, Id, layer, time));
        public void SetPlaySpeed(float speed, Name layer = default) =>
            Check(C.mien_actor_set_play_speed(Native, Id, layer, speed));
        public void SetLayerWeight(Name layer, float weight, float seconds = 0) =>
            Check(C.mien_actor_set_layer_weight(Native, Id, layer, weight, seconds));
        public void SetBlend(Name blend, float x, float y = 0) =>
            Check(C.mien_actor_set_blend(Native, Id, blend, x, y));

        public Playback Playback(Name layer = default) {
            mien_playback playback;
            C.mien_playback_init(&playback, (nuint)sizeof(mien_playback));
            Check(C.mien_actor_playback(Native, Id, layer, &playback));
            return new Playback(World, playback);
        }

        public float EventValue(Name curve) => C.mien_actor_event_value(Native, Id, curve);
        public float Parameter(Name parameter) => C.mien_actor_parameter(Native, Id, parameter);
        public void SetParameter(Name parameter, float value) =>
            Check(C.mien_actor_set_parameter(Native, Id, parameter, value));
        public string GraphState(Name graph) => World.Text(C.mien_actor_graph_state(Native, Id, graph));

        /// <summary>A null target stops the warp.</summary>
        public bool Warp(Place? target, Name layer = default) {
            Place at;
            mien_error error = default;
            return Accepted(C.mien_actor_warp(Native, Id, layer, OrNull(target, &at), &error), &error);
        }

        /// <summary>Null if the clip that is playing has had no target.</summary>
        public (float Distance, float Angle)? WarpError {
            get {
                float distance, angle;
                return Accepted(C.mien_actor_warp_error(Native, Id, &distance, &angle)) ? (distance, angle) : null;
            }
        }

        public Vec3 Velocity { get { Vec3 v; Check(C.mien_actor_velocity(Native, Id, &v)); return v; } }
        public void SetVelocity(Vec3 velocity) => Check(C.mien_actor_set_velocity(Native, Id, &velocity));

        /// <summary>A `speed` of 0 is the pace of its walk. With a `yaw`, it turns to that when it is there.</summary>
        public void WalkTo(Vec3 position, float speed = 0, float? yaw = null) {
            var place = new Place(position, yaw ?? 0);
            Check(C.mien_actor_walk_to(Native, Id, &place, speed, yaw.HasValue));
        }

        /// <summary>The corners that it has yet to pass, until the next step.</summary>
        public ReadOnlySpan<Vec3> Route {
            get { uint count = 0; return View(C.mien_actor_route(Native, Id, &count), count); }
        }

        public void Face(float yaw) => Check(C.mien_actor_face(Native, Id, yaw));
        /// <summary>Null lets go of the heading.</summary>
        public void Face(Vec3? point) { Vec3 at; Check(C.mien_actor_face_point(Native, Id, OrNull(point, &at))); }
        /// <summary>A `height` of 0 is the body's own.</summary>
        public bool Jump(float height = 0) => Accepted(C.mien_actor_jump(Native, Id, height));
        public bool Grounded => C.mien_actor_grounded(Native, Id);
        public Activity Activity => C.mien_actor_activity(Native, Id);

        public bool Use(Prop prop) {
            mien_error error = default;
            return Accepted(C.mien_actor_use(Native, Id, IdOf(prop), &error), &error);
        }

        public bool Leave(bool quick = false) => Accepted(C.mien_actor_leave(Native, Id, quick));

        public bool Carry(Prop prop, Name socket = default) {
            mien_error error = default;
            return Accepted(C.mien_actor_carry(Native, Id, IdOf(prop), socket, &error), &error);
        }

        public bool Drop(Name socket = default) => Accepted(C.mien_actor_drop(Native, Id, socket));
        public Prop? Carried(Name socket = default) => World.PropOf(C.mien_actor_carried(Native, Id, socket));

        static mien_play_desc PlayDesc(Name layer, float speed, float? fade, double? start, bool chain) {
            mien_play_desc desc;
            C.mien_play_desc_init(&desc, (nuint)sizeof(mien_play_desc));
            desc.layer = layer;
            desc.speed = speed;
            desc.fade = fade ?? desc.fade;
            desc.start = start ?? desc.start;
            desc.chain = chain;
            return desc;
        }
    }
}
