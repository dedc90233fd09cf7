// What main.c does, through the C# classes.
using System;
using Mien;

using var character = Character.Load(args[0]);
using var world = new World();
Actor actor = world.CreateActor(character);
actor.HoldFeeling("happy", 0.75f);
actor.SetVelocity(new Vec3(0.5f, 0, 0));
for (int frame = 0; frame < 128; frame++) world.Step(1.0 / 64);
Console.WriteLine(world.Hash.ToString("x16"));
