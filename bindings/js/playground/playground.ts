// Who is on the stage, and what the controls do to them.
import type { Mien } from 'mien';
import { Scene, Vector3, type Raycaster } from 'three';

import { sortFiles } from './dropped.js';
import { whyFace } from './explain.js';
import { Guest } from './guest.js';
import type { Home } from './home.js';
import { ageMessage, find, reason, say, show } from './page.js';
import { showSliders } from './sliders.js';
import type { Stage } from './stage.js';

const EXPLAIN_EVERY = 0.25;

function fill(selector: string, title: string, names: string[]): void {
  find(selector).replaceChildren(new Option(title, ''), ...names.map((name) => new Option(name, name)));
  find<HTMLSelectElement>(selector).disabled = !names.length;
}

export class Playground {
  readonly home: Home;
  readonly stage: Stage;
  guest?: Guest;
  close = false;
  readonly #mien: Mien;
  readonly #empty = new Scene();
  #atHome = true;
  #updateSliders = (): void => undefined;
  #sinceExplained = Infinity;
  #arrivals = Promise.resolve();

  constructor(mien: Mien, stage: Stage, home: Home) {
    this.#mien = mien;
    this.stage = stage;
    this.home = home;
    this.visit('home');
  }

  get star(): Home | Guest | undefined {
    return this.#atHome ? this.home : this.guest;
  }

  visit(place: 'home' | 'guest'): void {
    this.#atHome = place === 'home';
    for (const each of ['home', 'guest']) {
      find(`#${each}`).hidden = each !== place;
      find(`#show-${each}`).ariaPressed = String(each === place);
    }
    for (const part of document.querySelectorAll<HTMLElement>('.with-guest')) part.hidden = !this.guest;
    for (const id of ['pet', 'startle', 'calm', 'close']) find<HTMLButtonElement>(`#${id}`).disabled = !this.star;
    this.guest?.voice.stop();
    this.guest?.actor.speak(null);
    this.#updateSliders = showSliders(this.star?.actor);
    this.#sinceExplained = Infinity;
    this.aim(false);
  }

  aim(close: boolean): void {
    this.close = close;
    find('#close').ariaPressed = String(close);
    this.star?.aim(this.stage.view, close);
  }

  /** On the head; or wherever a ray meets someone. */
  pet(ray?: Raycaster): void {
    for (const [actor, root] of this.star?.bodies ?? []) {
      // three.js tests a skinned mesh's bounds first, and keeps those of the first pose that it saw.
      root.traverse((part) => 'isSkinnedMesh' in part && Object.assign(part, { boundingSphere: null }));
      const top = new Vector3(0, 1e3, 0).add(actor.place.position);
      const point = ray ? ray.intersectObject(root)[0]?.point : actor === this.star?.actor ? top : undefined;
      if (point) return actor.touch('petted', point, { amount: 1.5 });
    }
  }

  /** Files are taken one drop at a time. With `asClips`, even a whole model only lends its clips. */
  receive(files: File[], asClips = false): Promise<void> {
    return this.#arrivals = this.#arrivals.then(async () => {
      if (!files.length) return;
      say(`Loading ${files[0].name}…`, 'lasting');
      try {
        const { model, clips } = await sortFiles(files);
        if (model && !asClips) await this.#welcome(model, files);
        for (const file of model && asClips ? [model, ...clips] : clips) await this.#addClips(file, files);
      } catch (error) {
        say(reason(error), 'failure');
      }
    });
  }

  async #welcome(file: File, files: File[]): Promise<void> {
    const guest = await Guest.open(this.#mien, file, files).catch((error) => {
      const advice = /buffer.*(read|missing|found)/.test(reason(error))
        ? ' Choose the .gltf together with its files.' : '';
      throw new Error(`That model cannot be used. ${reason(error)}${advice && '.'}${advice}`, { cause: error });
    });
    const { notes, actor } = guest, missing = notes.filter((note) => /texture/.test(note));
    this.guest?.destroy();
    this.guest = guest;
    this.#listClips(guest);
    fill('#gestures', 'Make a gesture', actor.body.names('gestures'));
    find('#notes').hidden = !notes.length;
    show('#notes summary', `${notes.length} ${notes.length === 1 ? 'note' : 'notes'} on this model`);
    find('#notes ul').replaceChildren(
      ...notes.map((textContent) => Object.assign(document.createElement('li'), { textContent })));
    this.visit('guest');
    const more = missing.length > 1 ? `, and ${missing.length - 1} more: see the notes` : '';
    say(`${file.name} is alive${missing.length ? `, but ${missing[0]}${more}` : ''}.`,
      missing.length ? 'failure' : 'note');
  }

  #listClips({ actor }: Guest): void {
    const clips = actor.body.names('clips');
    fill('#clips', clips.length ? 'Play a clip' : 'No clips: drop a .vrma', clips);
  }

  async #addClips(file: File, files: File[]): Promise<void> {
    const { guest } = this;
    if (!guest) throw new Error(`${file.name} holds clips, and nobody to play them. Choose a model first.`);
    const [added] = await guest.actor.addClips(file, { files, warn: () => undefined }).catch((error) => {
      throw new Error(`${guest.name} cannot play that. ${reason(error)}`, { cause: error });
    });
    const clip = added ?? guest.actor.body.names('clips').find((name) => file.name.startsWith(`${name}.`));
    this.#listClips(guest);
    this.visit('guest');
    if (clip) this.play(clip);
    say(clip ? `${guest.name} is playing "${clip}".` : `${guest.name} has the clips of ${file.name}.`);
  }

  /** '' goes back to standing at ease. */
  play(clip: string): void {
    if (!this.guest) return;
    const { actor } = this.guest;
    find<HTMLSelectElement>('#clips').value = clip;
    if (clip) actor.play(clip);
    else if (this.guest.idle === 'locomotion') actor.setVelocity({ x: 0, y: 0, z: 0 });
    else actor.play(this.guest.idle ?? null);
    if (this.close) this.aim(false);
  }

  dismiss(): Promise<void> {
    return this.#arrivals = this.#arrivals.then(() => {
      const { guest } = this;
      this.guest = undefined;
      this.visit('home');
      guest?.destroy();
    });
  }

  step(seconds: number): void {
    this.star?.step(seconds);
    this.#sinceExplained += seconds;
    ageMessage(seconds);
  }

  draw(seconds: number): void {
    const { star } = this;
    this.stage.draw(star?.scene ?? this.#empty, seconds);
    this.#updateSliders();
    show('#nap', this.home.errands.napping ? 'Get up' : 'Nap');
    if (this.#sinceExplained < EXPLAIN_EVERY) return;
    this.#sinceExplained = 0;
    show('#why-doing', star?.doing ?? 'Nobody is here yet.');
    show('#why-face', star ? whyFace(star.name, star.actor) : '');
  }
}
