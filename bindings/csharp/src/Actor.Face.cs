// An actor's gaze, speech and body language, and what its face puts out.
using System;
using Mien.Native;

namespace Mien {
    public readonly unsafe partial struct Actor {
        /// <summary>Null looks ahead.</summary>
        public void Look(Vec3? target) { Vec3 at; Check(C.mien_actor_look(Native, Id, OrNull(target, &at))); }

        public void Speak(Speech speech, double audioTime) =>
            Check(C.mien_actor_speak(Native, Id, speech == null ? null : speech.Native, audioTime));

        /// <summary>Opens the mouth by the loudness of the samples that are playing now.</summary>
        public void SpeakSamples(ReadOnlySpan<float> samples) {
            fixed (float* from = samples) Check(C.mien_actor_speak_samples(Native, Id, from, (uint)samples.Length));
        }

        /// <summary>Shapes the mouth by what the last 32 ms of one channel sound like.</summary>
        public void SpeakAudio(ReadOnlySpan<float> samples, int rate) {
            fixed (float* from = samples)
                Check(C.mien_actor_speak_audio(Native, Id, from, (uint)samples.Length, (uint)rate));
        }

        public float Expression(Name expression) => C.mien_actor_expression(Native, Id, expression);
        public void SetExpression(Name expression, float weight) =>
            Check(C.mien_actor_set_expression(Native, Id, expression, weight));

        /// <summary>A weight for each of <see cref="Library.TrackedShapes"/>; none gives the face back.</summary>
        public void TrackFace(ReadOnlySpan<float> weights, Quat? head = null) {
            Quat turn;
            fixed (float* from = weights)
                Check(C.mien_actor_track_face(Native, Id, from, (uint)weights.Length, OrNull(head, &turn)));
        }

        public void SetView(View view) => Check(C.mien_actor_set_view(Native, Id, view));

        /// <summary>Sets the view by where a camera is, and returns it.</summary>
        public View SetViewFrom(Vec3 camera) {
            View view;
            Check(C.mien_actor_view_from(Native, Id, &camera, &view));
            return view;
        }

        /// <summary>One to four numbers; empty if there is no such value.</summary>
        public ReadOnlySpan<float> Value(Name value) {
            uint count = 0;
            return View(C.mien_actor_value(Native, Id, value, &count), count);
        }

        /// <summary>Its frame; -1 if there is no such sprite.</summary>
        public int Sprite(Name sprite) => C.mien_actor_sprite(Native, Id, sprite);

        public ReadOnlySpan<MaterialChange> MaterialChanges {
            get { uint count = 0; return View(C.mien_actor_material_changes(Native, Id, &count), count); }
        }

        public bool Gesture(Name gesture, Vec3? target = null) {
            Vec3 at;
            return Accepted(C.mien_actor_gesture(Native, Id, gesture, OrNull(target, &at)));
        }

        public string Gesturing => World.Text(C.mien_actor_gesturing(Native, Id));
        public void SetExpressiveness(float amount) => Check(C.mien_actor_set_expressiveness(Native, Id, amount));
    }
}
