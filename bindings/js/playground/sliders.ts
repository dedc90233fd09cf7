// A slider for each feeling. It holds the feeling only while it is being dragged; then the feeling lives on from there.
import type { Actor } from 'mien';

import { find } from './page.js';

const TOUCH_SLOP = 8, THUMB = 16;

function addSlider(actor: Actor, name: string): HTMLInputElement {
  const slider = Object.assign(document.createElement('input'), { type: 'range', name, max: '1', step: '0.01' });
  const track = document.createElement('span');
  let press: { x: number; dragging: boolean } | undefined;
  const valueAt = ({ clientX }: PointerEvent) => {
    const { left, width } = track.getBoundingClientRect();
    return (clientX - left - THUMB / 2) / (width - THUMB);
  };
  slider.addEventListener('input', () => actor.setFeeling(name, slider.valueAsNumber));
  slider.addEventListener('keydown', (event) => {
    const change = { ArrowRight: 0.1, ArrowUp: 0.1, ArrowLeft: -0.1, ArrowDown: -0.1 }[event.key];
    if (!change) return;
    event.preventDefault();
    actor.setFeeling(name, actor.feeling(name) + change);
  });
  track.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    press = { x: event.clientX, dragging: event.pointerType !== 'touch' };
    track.setPointerCapture(event.pointerId);
    if (press.dragging) actor.holdFeeling(name, valueAt(event));
  });
  track.addEventListener('pointermove', (event) => {
    if (press && (press.dragging ||= Math.abs(event.clientX - press.x) > TOUCH_SLOP)) {
      actor.holdFeeling(name, valueAt(event));
    }
  });
  track.addEventListener('pointerup', (event) => {
    if (press) actor.setFeeling(name, valueAt(event));
    press = undefined;
  });
  track.addEventListener('pointercancel', () => {
    if (press?.dragging) actor.releaseFeeling(name);
    press = undefined;
  });
  track.append(slider);
  find('#feelings').appendChild(document.createElement('label')).append(name, track);
  return slider;
}

/** Gives what keeps them up to date. */
export function showSliders(actor: Actor | undefined): () => void {
  find('#feelings').replaceChildren();
  if (!actor) return () => undefined;
  const sliders = actor.mind.names('feelings').map((name) => addSlider(actor, name));
  return () => sliders.forEach((slider) => slider.valueAsNumber = actor.feeling(slider.name));
}
