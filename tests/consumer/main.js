// What main.c does, through the npm package.
import { loadMien } from 'mien';

const mien = await loadMien();
const world = mien.createWorld({ collide: () => null });
const actor = world.createActor(await mien.loadCharacter(process.argv[2], { warn() {} }));
actor.holdFeeling('happy', 0.75);
actor.setVelocity({ x: 0.5, y: 0, z: 0 });
for (let frame = 0; frame < 128; frame++) world.step(1 / 64);
console.log(world.hash());
