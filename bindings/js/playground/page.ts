// The page's text and messages. Text from files goes only into textContent.

export const find = <T extends HTMLElement>(selector: string) => document.querySelector(selector) as T;

export function show(selector: string, text: string): void {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

export function onClick(selector: string, act: () => void): void {
  find(selector).addEventListener('click', act);
}

const SECONDS = { note: 6, failure: 15, lasting: Infinity };
let secondsLeft = Infinity;

export function say(text: string, kind: keyof typeof SECONDS = 'note', failed = kind === 'failure'): void {
  find('#message').hidden = !text;
  find('#message').classList.toggle('failed', failed);
  show('#message p', text);
  secondsLeft = SECONDS[kind];
}

export function ageMessage(seconds: number): void {
  if ((secondsLeft -= seconds) < 0) say('', 'lasting');
}

export const reason = (error: unknown) => error instanceof Error ? error.message : String(error);
