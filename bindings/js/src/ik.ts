import { badArgument } from './error.js';
import { bytesOf } from './heap.js';
import type { Runtime } from './runtime.js';
import type { Vector } from './values.js';

/** A chain to turn so that its last joint is on a target. Points are in the space of the roots. */
export interface IkProblem {
  /** Ten floats a node, as Actor's `locals` gives them. The chain's rotations are written. */
  locals: Float32Array;
  /** Each node's parent; -1 at a root. */
  parents: ArrayLike<number>;
  /** 2 to 16 nodes, each a descendant of the last. */
  bones: ArrayLike<number>;
  /** Where the last bone's joint should be. */
  target: Vector;
  /** What the chain bends toward. Default: it bends as it did. */
  pole?: Vector;
}

/** @internal */
export function solveIk(mien: Runtime, { locals, parents, bones, target, pole }: IkProblem): boolean {
  if (locals.length !== parents.length * 10) throw badArgument('locals must have ten floats for each of the parents');
  const { c, heap, scratch } = mien, { length, byteOffset } = locals, inModule = locals.buffer === heap.u8.buffer;
  const address = inModule ? byteOffset : mien.floats(locals);
  heap.scope((allocate) => {
    const [tree, chain] = [parents, bones].map((each) => allocate(bytesOf(Int32Array.from(each))));
    mien.check(c.mien_ik_solve(address, tree, parents.length, chain, bones.length, mien.vector(target),
      mien.vector(pole, 1), scratch), 'solveIk');
  });
  if (!inModule) locals.set(heap.floats(address, length));
  return heap.u8[scratch] !== 0;
}
