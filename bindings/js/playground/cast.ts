// Who is on the stage: Pip, and the visitor's own model.
import type { VRM } from '@pixiv/three-vrm';
import type { Actor, Character, Mien, World } from 'mien';
import { bindActor, type ActorView } from 'mien/three';
import { Box3, Vector3 } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';

import { createLoader, type Stage } from './stage.js';

export interface Player {
  character: Character;
  actor: Actor;
  view: ActorView;
  vrm?: VRM;
}

const HOME = { position: { x: 0, y: 0, z: -0.3 }, yaw: 0.25 };
const GUEST = { position: { x: 1, y: 0, z: -0.6 }, yaw: 0.1 };
const COUCH = { x: 0, y: 0, z: -2 };

async function loadOwnModel(name: string) {
  return createLoader().parseAsync(await (await fetch(`models/${name}.glb`)).arrayBuffer(), '');
}

export class Cast {
  /** Pip, then the guest if there is one. */
  readonly players: Player[] = [];
  readonly world: World;
  readonly #mien: Mien;
  readonly #stage: Stage;
  readonly #focus = new Vector3();
  readonly #focusFromPip = new Vector3(0, 0.33, 0);

  constructor(mien: Mien, stage: Stage) {
    this.#mien = mien;
    this.#stage = stage;
    this.world = mien.createWorld();
  }

  async open(): Promise<void> {
    const [character, pip, couch, room] = await Promise.all([this.#mien.loadCharacter('characters/pip.json'),
      loadOwnModel('pip'), loadOwnModel('couch'), loadOwnModel('room')]);
    const actor = this.world.createActor(character, HOME);
    this.players.push({ character, actor, view: await bindActor(actor, pip) });
    this.world.createProp({ name: 'couch', interaction: 'nap', position: COUCH });
    couch.scene.position.copy(COUCH);
    this.#stage.add(pip.scene, 'actor');
    this.#stage.add(couch.scene, 'prop');
    this.#stage.add(room.scene, 'room');
    this.#stage.frame(this.#focus.addVectors(HOME.position, this.#focusFromPip), 2.6);
  }

  /** Stands a model beside Pip, in the last one's place. Mien reads it first, as it takes any bytes safely. */
  async welcome(file: File, note: (text: string) => void): Promise<void> {
    const bytes = await file.arrayBuffer();
    const character = await this.#mien.loadCharacter({ name: file.name, bytes },
      { meshopt: MeshoptDecoder, warn: (warning) => note(warning.message) });
    let actor;
    try {
      const gltf = await createLoader().parseAsync(bytes, '');
      const height = new Box3().setFromObject(gltf.scene, true).getSize(new Vector3()).y;
      const scale = height > 0 && (height < 0.3 || height > 2.1) ? 1.2 / height : 1;
      actor = this.world.createActor(character, { ...GUEST, scale });
      const guest = { character, actor, view: await bindActor(actor, gltf), vrm: gltf.userData.vrm };
      this.#dismiss();
      this.players.push(guest);
      this.#stage.add(gltf.scene, 'actor');
      const tallest = Math.max(height * scale, 0.9);
      this.#focusFromPip.set(GUEST.position.x / 2, tallest / 2, 0);
      this.#stage.frame(this.#focus.addVectors(HOME.position, this.#focusFromPip), 1.2 + 2 * tallest);
    } catch (error) {
      actor?.destroy();
      character.destroy();
      throw error;
    }
  }

  #dismiss(): void {
    for (const { actor, character, view } of this.players.splice(1)) {
      this.#stage.remove(view.root);
      actor.destroy();
      character.destroy();
    }
  }

  step(seconds: number): void {
    const pip = this.players[0];
    this.world.step(seconds);
    for (const { kind, edge } of this.world.events()) {
      if (kind !== 'prop') continue;
      if (edge === 'hold') pip.actor.holdSignal('asleep', 1);
      if (edge === 'end') pip.actor.walkTo(HOME.position, HOME);
    }
    for (const { view, vrm } of this.players) {
      view.update();
      vrm?.update(seconds);
    }
  }

  draw(seconds: number): void {
    this.#focus.setFromMatrixPosition(this.players[0].view.root.matrix).add(this.#focusFromPip);
    this.#stage.draw(this.#focus, seconds);
  }

  /** Whether Pip is on the way to the couch, or on it. */
  get napping(): boolean {
    return ['approaching', 'entering', 'holding'].includes(this.players[0].actor.activity);
  }

  toggleNap(): void {
    const { actor } = this.players[0];
    actor.holdSignal('asleep', null);
    if (this.napping) actor.leave({ quick: actor.activity === 'holding' });
    else if (actor.activity !== 'leaving') actor.use('couch');
  }
}
