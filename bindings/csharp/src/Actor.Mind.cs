// An actor's feelings, life, story and action.
using System;
using Mien.Native;

namespace Mien {
    /// <summary>As mien_why.</summary>
    public readonly unsafe struct Why {
        internal Why(mien_why* why) {
            Cause = why->cause;
            Verdict = why->verdict;
            Strength = why->strength;
            Text = Utf8.Read(why->text);
        }

        public Name Cause { get; }
        public Verdict Verdict { get; }
        public float Strength { get; }
        public string Text { get; }
        public override string ToString() => Text;
    }

    public readonly unsafe partial struct Actor {
        public float Feeling(Name feeling) => C.mien_actor_feeling(Native, Id, feeling);
        public void SetFeeling(Name feeling, float value) =>
            Check(C.mien_actor_set_feeling(Native, Id, feeling, value));
        public void HoldFeeling(Name feeling, float value) =>
            Check(C.mien_actor_hold_feeling(Native, Id, feeling, value));
        public void ReleaseFeeling(Name feeling) => Check(C.mien_actor_release_feeling(Native, Id, feeling));

        /// <summary>Replaces the whole mood: sets these feelings, and puts the others at rest.</summary>
        public void SetFeelings(ReadOnlySpan<Name> feelings, ReadOnlySpan<float> values, bool hold = false) {
            MienException.Require(feelings.Length == values.Length, "feelings and values differ in length");
            fixed (Name* names = feelings)
            fixed (float* from = values)
                Check(C.mien_actor_set_feelings(Native, Id, names, from, (uint)values.Length, hold));
        }

        public void Stimulate(Name stimulus, float amount = 1) =>
            Check(C.mien_actor_stimulate(Native, Id, stimulus, amount));
        public void Tell(Actor listener, Name stimulus, float amount = 1) =>
            Check(C.mien_actor_tell(Native, Id, IdOf(listener), stimulus, amount));
        public void Touch(Name stimulus, Vec3 point, float amount = 1, Actor? by = null) =>
            Check(C.mien_actor_touch(Native, Id, stimulus, amount, &point, IdOf(by)));
        /// <summary>Where a touch would land, or null.</summary>
        public string Region(Vec3 point) => World.Text(C.mien_actor_region(Native, Id, &point));

        public float Signal(Name signal) => C.mien_actor_signal(Native, Id, signal);
        public void HoldSignal(Name signal, float value) => Check(C.mien_actor_hold_signal(Native, Id, signal, value));
        public void ReleaseSignal(Name signal) => Check(C.mien_actor_release_signal(Native, Id, signal));
        public void Settle() => Check(C.mien_actor_settle(Native, Id));

        /// <summary>Explains a reaction, a signal, a graph or a state.</summary>
        public Why Why(Name name) {
            mien_why why;
            Check(C.mien_actor_why(Native, Id, name, &why));
            return new Why(&why);
        }

        public bool HasTag(Name tag) => C.mien_actor_has_tag(Native, Id, tag);

        public void SetTag(string tag, bool tagged = true) {
            fixed (byte* text = Utf8.Of(tag)) Check(C.mien_actor_set_tag(Native, Id, text, tagged));
        }

        public float Liking(Actor other) => C.mien_actor_liking(Native, Id, IdOf(other), 0);
        public float Liking(Prop prop) => C.mien_actor_liking(Native, Id, 0, IdOf(prop));
        public void SetLiking(Actor other, float liking) =>
            Check(C.mien_actor_set_liking(Native, Id, IdOf(other), 0, liking));
        public void SetLiking(Prop prop, float liking) =>
            Check(C.mien_actor_set_liking(Native, Id, 0, IdOf(prop), liking));

        /// <summary>The activity that it is on its way to or busy with, or null.</summary>
        public string Doing => World.Text(C.mien_actor_doing(Native, Id));

        public Candidate Candidate(Name activity, out Why why) {
            Candidate candidate;
            mien_why reason;
            C.mien_candidate_init(&candidate, (nuint)sizeof(Candidate));
            Check(C.mien_actor_candidate(Native, Id, activity, &candidate, &reason));
            why = new Why(&reason);
            return candidate;
        }

        /// <summary>A null head means that nobody is there.</summary>
        public void SetVisitor(NodeTransform? head, NodeTransform? leftHand = null, NodeTransform? rightHand = null) {
            NodeTransform a, b, c;
            Check(C.mien_actor_set_visitor(Native, Id, OrNull(head, &a), OrNull(leftHand, &b), OrNull(rightHand, &c)));
        }

        public string Story => World.Text(C.mien_actor_story(Native, Id));
        public void SetStory(Name state) => Check(C.mien_actor_set_story(Native, Id, state));
        public float Mood => C.mien_actor_mood(Native, Id);
        public void SetMood(float angle) => Check(C.mien_actor_set_mood(Native, Id, angle));

        public Name Action => new Name(C.mien_actor_action(Native, Id));
        public void SetAction(Name action) => Check(C.mien_actor_set_action(Native, Id, action));
        public ReadOnlySpan<byte> ActionState =>
            View((byte*)C.mien_actor_action_state(Native, Id), C.MIEN_ACTION_STATE_BYTES);
        public void Command(Name command, float value) => Check(C.mien_actor_command(Native, Id, command, value));
        public float CommandValue(Name command) => C.mien_actor_command_value(Native, Id, command);
    }
}
