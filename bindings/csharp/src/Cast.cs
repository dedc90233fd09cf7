// Which characters a world must keep alive.
using System;
using System.Collections.Generic;
using System.Linq;
using Mien.Native;

namespace Mien {
    /// <summary>Holds each character for as long as one of a world's actors has it. A scene's own characters need no
    /// hold in that scene's world.</summary>
    sealed unsafe class Cast {
        readonly World world;
        readonly Dictionary<IntPtr, Character> known = new Dictionary<IntPtr, Character>();
        readonly Dictionary<uint, (Resource mind, Resource body)> held = new Dictionary<uint, (Resource, Resource)>();
        // A restore can bring back actors whose ids are not known here, so from then on their characters stay.
        readonly HashSet<Resource> restored = new HashSet<Resource>();
        int nextSweep = 8;

        public Cast(World world) => this.world = world;

        /// <summary>The pointer of a character that is about to be given to an actor.</summary>
        public mien_character* Introduce(Character character) {
            if (character == null) return null;
            if (known.Count >= nextSweep) {
                foreach (var pair in known.Where(pair => !IsThere(pair.Value)).ToArray()) known.Remove(pair.Key);
                nextSweep = 2 * known.Count + 8;
            }
            known[character.Handle] = character;
            return character.Native;
        }

        public Character Find(mien_character* pointer) {
            if (pointer == null) return null;
            Character found = Known(pointer);
            return found == null || found.IsDisposed ? new Character(pointer, (Resource)found ?? world) : found;
        }

        /// <summary>Follows any call that may have changed an actor's characters, or destroyed it.</summary>
        public void Update(uint actor) {
            held.Remove(actor, out var before);
            Resource mind = Hold(C.mien_actor_mind(world.Existing, actor));
            Resource body = Hold(C.mien_actor_body(world.Existing, actor));
            if (mind != null || body != null) held[actor] = (mind, body);
            Release(before.mind, mind);
            Release(before.body, body);
        }

        public void UpdateAll() {
            foreach (uint actor in held.Keys.ToArray()) Update(actor);
        }

        public void Restored() {
            foreach (Character character in known.Values)
                if (IsThere(character)) Keep(character);
        }

        /// <summary>The actors that had `old` need not be known here either, if a scene or a restore made
        /// them.</summary>
        public void Replaced(Character old, Character fresh) {
            bool scenes = old.Owner is Scene;
            bool kept = !scenes && old.Owner != fresh.Owner && restored.Remove(old.Owner);
            if (kept || scenes) Keep(fresh);
            UpdateAll();
            if (kept) Release(old.Owner, fresh.Owner);
        }

        public void ReleaseAll() {
            foreach (var (mind, body) in held.Values) {
                mind?.Release();
                body?.Release();
            }
            foreach (Resource character in restored) character.Release();
        }

        static bool IsThere(Character character) =>
            character.Owner == character ? character.Exists : !character.IsDisposed;

        Character Known(mien_character* pointer) =>
            known.TryGetValue((IntPtr)pointer, out Character found) && IsThere(found) ? found : null;

        Resource Hold(mien_character* pointer) {
            Character character = Known(pointer);
            return character == null || character.Owner == world.Owner ? null : character.Hold();
        }

        void Keep(Character character) {
            if (character.Owner != world.Owner && restored.Add(character.Owner)) character.Hold();
        }

        void Release(Resource character, Resource successor) {
            if (character == null) return;
            if (character != successor) world.ReadEventTexts(); // It may now be destroyed at any time.
            character.Release();
        }
    }
}
