import { fateOf } from '../engine/commands/fight';
import { distancesOf, type Ruleset } from '../engine/contract/ruleset';
import type { Deeds } from '../engine/store/deeds';
import type { Reader } from '../engine/store/state';
import { bySide } from '../world/sides';
import { isTraffic, type Unit } from '../world/unit';

/** Such as "12" and "dealt". */
export interface Fact {
  figure: string;
  label: string;
}

/** How a unit came through a fight, and what it did there. */
export interface Part {
  unit: Unit;
  fate: string;
  facts: Fact[];
  honour: string | undefined;
}

interface Honour {
  title: string;
  score(deeds: Deeds): number;
  /** Less than this is nothing to speak of. */
  least: number;
  /** While anyone has some of this, nobody can tell who leads. */
  unless?: keyof Deeds;
}

// biome-ignore format: a table
const HONOURS: Honour[] = [
  { title: 'Most put out',    least: 1,  score: ({ putOut = 0 }) => putOut },
  { title: 'Hardest hit',     least: 1,  score: ({ hardest = 0 }) => hardest, unless: 'dealtUntold' },
  { title: 'Most harm dealt', least: 1,  score: ({ dealt = 0 }) => dealt,     unless: 'dealtUntold' },
  { title: 'Most rams',       least: 1,  score: ({ rams = 0 }) => rams },
  { title: 'Most hits',       least: 2,  score: ({ hits = 0 }) => hits },
  { title: 'Never missed',    least: 3,  score: ({ hits = 0, shots }) => (hits === shots ? hits : 0) },
  { title: 'Took the most',   least: 1,  score: ({ taken = 0 }) => taken,     unless: 'takenUntold' },
  { title: 'Went furthest',   least: 10, score: ({ driven = 0 }) => Math.round(driven) },
];

/** By unit. Each honour goes to its outright leader, unless that unit has one already. */
export function honoursIn(tally: Record<string, Deeds>): Map<string, string> {
  const entries = Object.entries(tally);
  const honours = new Map<string, string>();
  for (const { title, least, score, unless } of HONOURS) {
    if (unless && entries.some(([, deeds]) => deeds[unless])) continue;
    const best = Math.max(least, ...entries.map(([, deeds]) => score(deeds)));
    const [leader, rival] = entries.filter(([, deeds]) => score(deeds) === best);
    if (leader && !rival && !honours.has(leader[0])) honours.set(leader[0], title);
  }
  return honours;
}

/** The most telling first. */
function factsOf(view: Reader, ruleset: Ruleset, deeds: Deeds): Fact[] {
  const { goals, putOut, dealt, dealtUntold, shots, hits = 0, rams, taken, takenUntold, struck, driven = 0 } = deeds;
  const distances = distancesOf(ruleset, view.scene);
  const cells = Math.round(driven);
  const facts: [figure: number | string | undefined, label: string][] = [
    [goals, goals === 1 ? 'goal met' : 'goals met'],
    [putOut, 'put out'],
    [dealt && `${dealt}${dealtUntold ? '+' : ''}`, 'dealt'],
    [shots && `${hits}/${shots}`, 'on target'],
    [rams, rams === 1 ? 'ram' : 'rams'],
    taken ? [`${taken}${takenUntold ? '+' : ''}`, 'taken'] : [struck, struck === 1 ? 'hit taken' : 'hits taken'],
    [cells && Math.round(distances.figure(cells)), distances.words(cells).replace(/^\S+ /, '')],
  ];
  return facts.flatMap(([figure, label]) => (figure ? { figure: String(figure), label } : []));
}

/** Everyone that this seat sees, in the order that they finished a chase, and then side by side. */
export function partsIn(view: Reader, ruleset: Ruleset, deeds = view.fight.deeds ?? {}): Part[] {
  const honours = honoursIn(deeds);
  const crossed = view.get('pack')?.crossed.map(({ id }) => id) ?? [];
  const finished = ({ id }: Unit): number => (crossed.includes(id) ? crossed.indexOf(id) : crossed.length);
  return view
    .all('unit')
    .filter((unit) => !isTraffic(unit))
    .toSorted((a, b) => finished(a) - finished(b) || bySide(view)(a, b))
    .map((unit) => ({
      unit,
      fate: fateOf(view, ruleset, unit),
      facts: factsOf(view, ruleset, deeds[unit.id] ?? {}),
      honour: honours.get(unit.id),
    }));
}
