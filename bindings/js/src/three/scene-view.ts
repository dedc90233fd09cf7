import type { Object3D } from 'three';
import type { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

import type { Actor } from '../actor/index.js';
import type { Prop } from '../prop.js';
import type { Scene } from '../scene.js';
import { bindActor, type ActorView } from './actor-view.js';
import { parseModel } from './model.js';

/** A scene, as three.js draws it. */
export interface SceneView {
  /** Add all these to your own scene. */
  readonly objects: Object3D[];
  /** Each actor that has a model. */
  readonly actors: Map<Actor, ActorView>;
  /** Each prop that has a model. */
  readonly props: Map<Prop, Object3D>;
  /** What only stands there. */
  readonly scenery: Object3D[];
  /** Call after each step. Whatever has been destroyed is hidden. */
  update(): void;
}

/** Makes objects for a scene's actors, props and scenery, from the bytes that Mien has already fetched. */
export async function bindScene(scene: Scene, loader: GLTFLoader): Promise<SceneView> {
  const [actors, props, scenery] = await Promise.all([
    Promise.all(scene.actors.filter(({ body }) => body.model)
      .map(async (actor) => [actor, await bindActor(actor, loader)] as const)),
    Promise.all(scene.props.flatMap(({ prop, model, scale }) => !model ? []
      : parseModel(model, loader).then(({ scene: object }) => ({ prop, object, scale })))),
    Promise.all(scene.scenery.map(async ({ model, place, scale }) => {
      const { scene: object } = await parseModel(model, loader);
      object.position.copy(place.position);
      object.rotation.y = place.yaw;
      object.scale.setScalar(scale);
      return object;
    })),
  ]);
  const update = () => {
    for (const [actor, view] of actors) if ((view.root.visible = actor.exists)) view.update();
    for (const { prop, object, scale } of props) {
      if (!(object.visible = prop.exists)) continue;
      const { translation, rotation: { x, y, z, w } } = prop.transform;
      object.position.copy(translation);
      object.quaternion.set(x, y, z, w);
      object.scale.setScalar(scale);
    }
  };
  update();
  return {
    objects: [...scenery, ...props.map(({ object }) => object), ...actors.map(([, { root }]) => root)],
    actors: new Map(actors), props: new Map(props.map(({ prop, object }) => [prop, object])), scenery, update,
  };
}
