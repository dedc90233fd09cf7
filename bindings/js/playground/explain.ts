// Why a face and an activity are what they are, in plain words.
import type { Actor, Character } from 'mien';

/** What each of the pets' activities is called, and the need behind it. */
const ACTIVITIES: Record<string, [going: string, there: string, need?: string]> = {
  eat: ['going to the bowl', 'eating', 'hungry'],
  drink: ['going for a drink', 'drinking', 'thirsty'],
  queue: ['going to the bowl', 'waiting for its turn at the bowl', 'hungry'],
  nap: ['going to the couch', 'napping on the couch', 'tired'],
  doze: ['going to the basket', 'dozing in the basket', 'tired'],
  stretch: ['about to stretch', 'stretching', 'stiff'],
  greet: ['going to greet its friend', 'greeting its friend', 'lonely'],
  answer: ['going to answer its friend', 'answering its friend', 'hailed'],
  cuddle: ['going for a cuddle', 'cuddling its friend', 'lonely'],
  dance: ['going to the radio', 'dancing', 'musical'],
  spin: ['about to spin', 'chasing its tail', 'bored'],
  sniff: ['following its nose', 'sniffing about', 'nosy'],
  watch: ['going to the sunbeam', 'watching the sunbeam', 'nosy'],
  scratch: ['about to scratch', 'scratching', 'itchy'],
  roam: ['strolling', 'looking round', 'restless'],
  fetch: ['chasing the ball', 'picking up the ball', 'bored'],
  pass: ['taking the ball to its friend', 'passing the ball'],
  toss: ['carrying the ball', 'tossing the ball'],
};

function feels(actor: Actor, feeling: string): string {
  const value = actor.feeling(feeling);
  return `${value > 0.7 ? 'very ' : value < 0.35 ? 'a little ' : ''}${feeling}`;
}

const list = (items: string[]) => new Intl.ListFormat('en').format(items);
/** Stages, and the standard reactions of the ears, the tail and the like, which only echo the face's. */
const OF_ONE_PART = /[._]|^wiggle$/;

export function whyDoing(name: string, actor: Actor): string {
  const { doing } = actor;
  if (!doing) return `${name} is deciding what to do next.`;
  const [going, there, need] = ACTIVITIES[doing] ?? [`off to ${doing}`, `busy with "${doing}"`];
  const because = need ? `, because it feels ${feels(actor, need)}`
    : actor.carried() ? ', because it has fetched it' : '';
  return `${name} is ${actor.candidate(doing).inPlace ? there : going}${because}.`;
}

const learnt = new WeakMap<Character, Map<string, string[]>>();

/** The feelings that each reaction needs: those that Mien says it lacks, in a twin that feels nothing. */
function causesOf({ mind, world }: Actor): Map<string, string[]> {
  const causes = learnt.get(mind) ?? new Map<string, string[]>();
  if (learnt.has(mind)) return causes;
  const twin = world.createActor(mind), feelings = mind.names('feelings');
  for (const feeling of feelings) twin.holdFeeling(feeling, 0);
  twin.settle();
  for (const reaction of mind.names('reactions')) {
    const words = twin.why(reaction).text.split(/\W+/);
    causes.set(reaction, feelings.filter((feeling) => words.includes(feeling)));
  }
  twin.destroy();
  learnt.set(mind, causes);
  return causes;
}

export function whyFace(name: string, actor: Actor): string {
  const reactions = actor.mind.names('reactions').filter((reaction) => !OF_ONE_PART.test(reaction))
    .map((reaction) => ({ reaction, weight: actor.signal(reaction), ...actor.why(reaction) }));
  const shown = reactions.filter(({ weight, verdict }) => weight > 0.05 && verdict === 'shown')
    .sort((a, b) => b.weight - a.weight).slice(0, 2);
  if (!shown.length) return `${name} looks calm, because no feeling is strong enough to show.`;
  const causes = [...new Set(shown.flatMap(({ reaction }) => causesOf(actor).get(reaction) ?? []))]
    .filter((feeling) => actor.feeling(feeling) > 0.02);
  const because = causes.length ? `, because it feels ${list(causes.map((each) => feels(actor, each)))}` : '';
  const [hidden] = reactions
    .filter(({ verdict, strength }) => /outranked|excluded|hinted/.test(verdict) && strength > 0.3)
    .sort((a, b) => b.strength - a.strength);
  const but = hidden?.cause ? ` It would look ${hidden.reaction} too, but ${hidden.cause} wins.` : '';
  return `${name} looks ${list(shown.map(({ reaction }) => reaction))}${because}.${but}`;
}
