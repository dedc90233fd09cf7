// Starts the page, wires its controls, and runs the frame loop.
import { loadMien } from 'mien';

import { Home } from './home.js';
import { find, onClick, reason, say } from './page.js';
import { Playground } from './playground.js';
import { Stage } from './stage.js';

const TAP_SLOP = 6, LONGEST_FRAME = 0.25;

function wireStage(playground: Playground): void {
  const { stage } = playground, canvas = find('canvas');
  let down = { x: 0, y: 0 };
  canvas.addEventListener('pointerdown', ({ x, y }) => down = { x, y });
  canvas.addEventListener('click', (event) => {
    if (Math.hypot(event.x - down.x, event.y - down.y) < TAP_SLOP) playground.pet(stage.rayAt(event));
  });
  onClick('#close', () => playground.aim(!playground.close));
  onClick('#reset', () => playground.aim(false));
  onClick('#show-home', () => playground.visit('home'));
  onClick('#show-guest', () => playground.visit('guest'));
  onClick('#pet', () => playground.pet());
  onClick('#startle', () => playground.star?.bodies.forEach(([actor]) => actor.stimulate('startled')));
  onClick('#calm', () => playground.star?.actor.setFeelings({}));
}

function wireHome({ home, stage }: Playground): void {
  const { errands } = home;
  onClick('#feed', () => errands.feed());
  onClick('#throw', () => home.throwBall());
  onClick('#nap', () => errands.napping ? errands.getUp(stage.view.camera.position) : errands.nap());
}

function wireGuest(playground: Playground): void {
  const clips = find<HTMLSelectElement>('#clips'), gestures = find<HTMLSelectElement>('#gestures');
  onClick('#remove', () => playground.dismiss());
  onClick('#speak', () => {
    playground.guest?.voice.say(find<HTMLInputElement>('#line').value);
    if (!playground.close) playground.aim(true);
  });
  clips.addEventListener('change', () => playground.play(clips.value));
  gestures.addEventListener('change', () => {
    playground.guest?.actor.gesture(gestures.value);
    gestures.value = '';
    if (playground.close) playground.aim(false);
  });
  const choosers = [['#choose', '#file', false], ['#choose-clips', '#clip-file', true]] as const;
  for (const [button, input, asClips] of choosers) {
    const chooser = find<HTMLInputElement>(input);
    onClick(button, () => chooser.click());
    chooser.addEventListener('change', () => {
      playground.receive([...chooser.files ?? []], asClips);
      chooser.value = ''; // Or the same file could not be chosen again.
    });
  }
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle('dragging', type === 'dragover');
      if (type === 'drop') playground.receive([...event.dataTransfer?.files ?? []]);
    });
  }
}

function run(playground: Playground): void {
  let before = performance.now();
  const frame = () => {
    const now = performance.now(), seconds = Math.min((now - before) / 1000, LONGEST_FRAME);
    before = now;
    requestAnimationFrame(frame);
    playground.step(seconds);
    playground.draw(seconds);
  };
  frame();
}

function createStage(): Stage {
  try {
    return new Stage(find('canvas'));
  } catch (cause) {
    throw new Error(`The playground needs WebGL 2. ${reason(cause)}`, { cause });
  }
}

function blameDownload(cause: unknown): never {
  const words = cause instanceof WebAssembly.CompileError ? 'The playground needs WebAssembly SIMD.'
    : 'Part of the playground could not be downloaded. Check your connection, and reload the page.';
  throw new Error(`${words} ${reason(cause)}`, { cause });
}

async function start(): Promise<Playground> {
  onClick('#message button', () => say(''));
  const stage = createStage(), mien = await loadMien().catch(blameDownload);
  const home = await Home.open(mien).catch(blameDownload);
  for (const control of document.querySelectorAll(':disabled')) control.removeAttribute('disabled');
  const playground = new Playground(mien, stage, home);
  for (const wire of [wireStage, wireHome, wireGuest, run]) wire(playground);
  say('');
  return playground;
}

/** For the console, and for tests: `await (await import('./main.js')).started`. */
export const started = start();
started.catch((error) => say(reason(error), 'lasting', true));
