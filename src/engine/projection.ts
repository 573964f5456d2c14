import type { Unit } from '../world/unit';
import type { GameEvent, Witnessed } from './event';
import type { LogLine } from './log';
import type { Prompt } from './prompt';
import type { Fight, Kind, Put, Records } from './records';
import type { Ruleset } from './ruleset';
import { mayKnow, maySee, type Seat } from './seat';
import { Draft, type Reader } from './state';

export interface Onlooker {
  seat: Seat;
  ruleset: Ruleset;
  state: Reader;
}

type Projection<K extends Kind> = (record: Records[K], onlooker: Onlooker) => Records[K] | null;

const open = <Record>(record: Record): Record => record;
const never = (): null => null;

/** What a seat is sent of each kind of record. A new kind does not compile until it has a row. */
const PROJECTIONS: { [K in Kind]: Projection<K> } = {
  game: open,
  scene: open,
  feature: open,
  tile: open,
  pack: open,
  unit: projectUnit,
  fight: projectFight,
  prompt: projectPrompt,
  log: projectLine,
  agenda: never,
  dice: never,
  logMark: never,
};

export function project<K extends Kind>(kind: K, record: Records[K] | null, onlooker: Onlooker): Records[K] | null {
  return record && PROJECTIONS[kind](record, onlooker);
}

/** The kinds whose projection depends on other records. They are few, and are projected afresh after each command. */
export const LIVE_KINDS = ['unit', 'fight', 'prompt'] as const satisfies Kind[];

export function projectKinds(kinds: readonly Kind[], onlooker: Onlooker): Put[] {
  return kinds.flatMap((kind) =>
    [...onlooker.state.entries(kind)].map(
      ([id, record]) => ({ kind, id, after: project(kind, record, onlooker) }) as Put,
    ),
  );
}

/** The table as one seat knows it, for working out that seat's offers. */
export function viewOf(onlooker: Onlooker): Reader {
  const view = new Draft(onlooker.state);
  for (const { kind, id, after } of projectKinds([...LIVE_KINDS, 'agenda', 'dice'], onlooker))
    view.put(kind, after, id);
  return view;
}

export function projectEvents(events: readonly Witnessed[], seat: Seat): GameEvent[] {
  return events.flatMap(({ secret, ...event }) => (secret && seat.role !== 'gm' ? [] : [event]));
}

function projectUnit(unit: Unit, { seat, ruleset }: Onlooker): Unit | null {
  if (!maySee(seat, unit)) return null;
  if (mayKnow(seat, unit)) return unit;
  const { id, name, side, colour, art, hidden, present, pose, footprint, owners } = unit;
  const sheet = ruleset.publicSheet(unit.sheet);
  return { id, name, side, colour, art, hidden, present, pose, footprint, owners, reactions: 'ask', sheet };
}

function projectFight({ on, round, order, done, active }: Fight, { seat, state }: Onlooker): Fight {
  const seen = (id: string): boolean => {
    const unit = state.get('unit', id);
    return unit !== undefined && maySee(seat, unit);
  };
  return {
    on,
    round,
    order: order.filter(seen),
    done: done.filter(seen),
    active: active && seen(active) ? active : null,
  };
}

function projectPrompt(prompt: Prompt, { seat, state }: Onlooker): Prompt | null {
  if (seat.role === 'gm') return prompt;
  const unit = prompt.unit === null ? undefined : state.get('unit', prompt.unit);
  if ((prompt.question?.kind === 'roll' && prompt.question.secret) || (unit && !maySee(seat, unit))) return null;
  // The whole table may watch the party make up its mind.
  return unit && mayKnow(seat, unit) ? prompt : { id: prompt.id, unit: prompt.unit, question: null };
}

function projectLine(line: LogLine, { seat }: Onlooker): LogLine | null {
  if (seat.role === 'gm') return line;
  if (line.secret) return null;
  const { id, round, says, verdict, sums = [], pool } = line;
  return {
    id,
    round,
    says,
    sums: sums.filter((sum) => !sum.gmOnly),
    ...(verdict && { verdict }),
    ...(pool && !pool.gmOnly && { pool }),
  };
}
