using System;
using Mien;

string file = args.Length > 0 ? args[0] : "scenes/characters/pip.json"; // or your own .glb or .vrm
using var character = Character.Load(file);
using var world = new World();
Actor actor = world.CreateActor(character);
actor.SetFeeling("happy", 0.9f);
for (int frame = 0; frame < 60; frame++) world.Step(1.0 / 60);

ReadOnlySpan<Matrix3x4> pose = actor.Matrices; // hand these to your renderer
float height = pose.IsEmpty ? 0 : pose[0].M13;
Console.WriteLine($"smile {actor.Morph("smile"):F2}, {pose.Length} nodes, the first {height:F2} m up");
