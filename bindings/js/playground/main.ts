// The page: controls, messages and the frame loop. Text from files goes only into textContent.
import { loadMien } from 'mien';

import { Cast } from './cast.js';
import { Stage } from './stage.js';

const find = <T extends HTMLElement>(selector: string) => document.querySelector(selector) as T;

function say(text: string, failed = false): void {
  find('#message').textContent = text;
  find('#message').classList.toggle('failed', failed);
}

function show(selector: string, text: string): void {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

function addSliders(cast: Cast): HTMLInputElement[] {
  return cast.players[0].character.names('feelings').map((name) => {
    const slider = Object.assign(document.createElement('input'), { type: 'range', name, max: '1', step: '0.01' });
    slider.addEventListener('input', () => {
      for (const { actor } of cast.players) actor.holdFeeling(name, slider.valueAsNumber);
    });
    find('#feelings').appendChild(document.createElement('label')).append(name, slider);
    return slider;
  });
}

function addButtons(cast: Cast): void {
  const feelings = cast.players[0].character.names('feelings');
  find('#nap').addEventListener('click', () => cast.toggleNap());
  find('#pet').addEventListener('click', () => cast.players.forEach(({ actor }) => actor.stimulate('petted', 2)));
  find('#startle').addEventListener('click', () => {
    for (const { actor } of cast.players) actor.stimulate('startled');
    if (cast.players[0].actor.activity === 'none') cast.players[0].actor.once('Startle');
  });
  find('#calm').addEventListener('click', () => {
    for (const { actor } of cast.players) for (const feeling of feelings) actor.setFeeling(feeling, 0);
  });
}

async function welcome(cast: Cast, file: File): Promise<void> {
  const notes: HTMLElement[] = [];
  say(`Loading ${file.name}…`);
  try {
    await cast.welcome(file, (textContent) => notes.push(Object.assign(document.createElement('li'), { textContent })));
    for (const { name, valueAsNumber } of document.querySelectorAll<HTMLInputElement>('#feelings input')) {
      if (valueAsNumber > 0) for (const { actor } of cast.players) actor.holdFeeling(name, valueAsNumber);
    }
    find('#notes').replaceChildren(...notes);
    say(`${file.name} is alive, and shares Pip's feelings.`);
  } catch (error) {
    say(`That model cannot be used. ${error instanceof Error ? error.message : error}`, true);
  }
}

function acceptFiles(cast: Cast): void {
  const chooser = find<HTMLInputElement>('#file');
  let queue = Promise.resolve();
  const take = (file?: File) => queue = queue.then(() => file && welcome(cast, file));
  chooser.addEventListener('change', () => take(chooser.files?.[0]));
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle('dragging', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer?.files[0]);
    });
  }
}

function run(cast: Cast, sliders: HTMLInputElement[]): void {
  const { actor, character } = cast.players[0], reactions = character.names('reactions');
  let before = performance.now();
  const frame = () => {
    const now = performance.now(), seconds = Math.min((now - before) / 1000, 0.25);
    before = now;
    cast.step(seconds);
    cast.draw(seconds);
    for (const slider of sliders) slider.valueAsNumber = actor.feeling(slider.name);
    show('#showing', reactions.filter((name) => actor.signal(name) > 0.05).join(', ') || 'nothing much');
    show('#nap', cast.napping ? 'Get up' : 'Nap on the couch');
    requestAnimationFrame(frame);
  };
  frame();
}

async function start(): Promise<Cast> {
  const cast = new Cast(await loadMien(), new Stage(find('canvas')));
  await cast.open();
  addButtons(cast);
  acceptFiles(cast);
  for (const control of document.querySelectorAll(':disabled')) control.removeAttribute('disabled');
  run(cast, addSliders(cast));
  say('');
  return cast;
}

/** For the console, and for tests: `await (await import('./main.js')).started`. */
export const started = start();
started.catch((error) => say(`The playground needs WebGL 2 and WebAssembly SIMD. ${error.message}`, true));
