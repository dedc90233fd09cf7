// The three.js adapter. It imports only three.js's types, so it works with your own copy.
export { bindActor, type ActorView, type BindOptions } from './three/actor-view.js';
export { parseModel } from './three/model.js';
export { bindScene, type SceneView } from './three/scene-view.js';
