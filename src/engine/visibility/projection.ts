import { playersNameOf, type Scene } from '../../world/scene';
import { DEFAULT_SIDES, isHostileOrder, isNeutral, type Sides } from '../../world/sides';
import { isTraffic, type Unit } from '../../world/unit';
import { aimsFor } from '../goals/aims';
import { goalLinesFor } from '../goals/lines';
import { fightAmong } from '../store/fight-among';
import { isShownTo } from '../store/handout';
import type { LogLine } from '../store/log';
import type { MapEvent, Witnessed } from '../store/map-event';
import { isSecret, type Prompt } from '../store/prompt';
import type { Fight, Game, Kind, Pack, Put, Records } from '../store/records';
import { isOpen, isOutsider, knowsSide, mayKnow, mayPlay, maySee, type Seat, TABLE_SEAT } from '../store/seat';
import { type Reader, Transaction } from '../store/state';
import { maySeeAnnotation } from './annotations';
import { maySeeArea } from './areas';
import { publicFeature, publicTile } from './doors';
import { ExploredView, exploredPartOf, isExplored } from './explored';
import { fogOf } from './fog';
import { knownPartOf, knowsOf, withoutUnknownHazards } from './hidden-hazards';
import type { VisibilityRules } from './rules';
import { isInSightOf } from './watch';

export interface Onlooker {
  seat: Seat;
  ruleset: VisibilityRules;
  state: Reader;
}

type Projection<K extends Kind> = (record: Records[K], onlooker: Onlooker) => Records[K] | null;

const open = <Record>(record: Record): Record => record;
const gmOnly = <Record>(record: Record, { seat }: Onlooker): Record | null => (seat.role === 'gm' ? record : null);
const never = (): null => null;

/** What a seat is sent of each kind of record. A new kind does not compile until it has a row. */
const PROJECTIONS: { [K in Kind]: Projection<K> } = {
  game: projectGame,
  scene: projectScene,
  sides: projectSides,
  feature: (feature, { seat, state }) => {
    if (seat.role === 'gm') return feature;
    if (!knowsOf(seat, feature)) return null;
    return isOutsider(seat) || isExplored(state, feature) ? publicFeature(feature) : null;
  },
  tile: (tile, { seat, state }) =>
    seat.role === 'gm' ? tile : publicTile(knownPartOf(seat, isOutsider(seat) ? tile : exploredPartOf(state, tile))),
  fog: open,
  fogChunk: open,
  trace: open,
  pack: projectPack,
  unit: projectUnit,
  fight: projectFight,
  prompt: projectPrompt,
  log: projectLine,
  annotation: (annotation, { seat, state }) => (maySeeAnnotation(seat, state, annotation) ? annotation : null),
  listing: gmOnly,
  area: (area, { seat, state }) => (maySeeArea(seat, state, area) ? area : null),
  roadRules: gmOnly,
  script: gmOnly,
  fired: gmOnly,
  progress: gmOnly,
  removed: gmOnly,
  handout: (handout, { seat }) => (isShownTo(seat, handout) ? handout : null),
  notice: (notice, { seat }) => (seat.role === 'gm' || seat.id === notice.seat ? notice : null),
  revision: never,
  agenda: never,
  dice: never,
  watch: never,
  logMark: never,
};

export function project<K extends Kind>(kind: K, record: Records[K] | null, onlooker: Onlooker): Records[K] | null {
  return record && PROJECTIONS[kind](record, onlooker);
}

/** The kinds whose projection depends on other records. They are few, and are projected afresh after each command. */
export const LIVE_KINDS = ['unit', 'sides', 'fight', 'pack', 'prompt', 'annotation', 'area'] as const satisfies Kind[];

export function projectKinds(kinds: readonly Kind[], onlooker: Onlooker): Put[] {
  return kinds.flatMap((kind) =>
    [...onlooker.state.entries(kind)].map(
      ([id, record]) => ({ kind, id, after: project(kind, record, onlooker) }) as Put,
    ),
  );
}

/** The table as one seat knows it, for working out that seat's offers. */
export function viewOf(onlooker: Onlooker): Reader {
  const { seat, state } = onlooker;
  const view =
    seat.role === 'gm' || isOutsider(seat) || fogOf(state).mode === 'off'
      ? new Transaction(withoutUnknownHazards(state, seat))
      : new ExploredView(withoutUnknownHazards(state, seat));
  for (const { kind, id, after } of projectKinds(
    [...LIVE_KINDS, 'roadRules', 'script', 'fired', 'progress', 'agenda', 'dice', 'watch'],
    onlooker,
  ))
    view.put(kind, after, id);
  return view;
}

/** What a move is planned on, given a seat's view. The GM plans the party's on what players see, since they watch it drawn. */
export function planningView(onlooker: Onlooker, mover: Unit): Reader {
  return onlooker.seat.role === 'gm' && isOpen(mover) ? viewOf({ ...onlooker, seat: TABLE_SEAT }) : onlooker.state;
}

export function projectEvents(events: readonly Witnessed[], seat: Seat): MapEvent[] {
  return events.flatMap(({ secret, glimpses = [], ...event }) => {
    if (!secret) return [event];
    // The GM's screen shows the whole of it, but plays aloud only what the players glimpsed.
    return seat.role === 'gm' ? [{ ...event, glimpses }] : glimpses;
  });
}

/** Only a GM is told a map picture's whole id, which is all that a table needs in order to use it. */
export const sharedPictureId = (id: string): string => id.slice(0, 16).padEnd(id.length, '0');

/** A game's designs have the numbers of foes that are yet to be met. */
function projectGame(game: Game, { seat }: Onlooker): Game {
  const { named: _, ...open } = game;
  return seat.role === 'gm' ? game : open;
}

function projectScene(scene: Scene, { seat }: Onlooker): Scene {
  if (seat.role === 'gm') return scene;
  const { playersName: _, start: __, backdrop, ...rest } = scene;
  return {
    ...rest,
    name: playersNameOf(scene),
    ...(backdrop && { backdrop: { ...backdrop, id: sharedPictureId(backdrop.id) } }),
  };
}

function projectUnit(unit: Unit, { seat, ruleset, state }: Onlooker): Unit | null {
  if (!maySee(seat, unit) || (isOutsider(seat) && !isInSightOf(state, seat.side, unit, ruleset))) return null;
  if (seat.role === 'gm') return unit;
  const { id, name, side, colour, art, hidden, present, revealed, fogged, pose, footprint, owners } = unit;
  const plain = { id, name, side, colour, art, hidden, present, revealed, fogged, pose, footprint, owners };
  return {
    ...plain,
    ...(unit.hovers && { hovers: true }),
    ...(unit.hasDropped && mayKnow(seat, unit) && { hasDropped: true }),
    ...(unit.going?.border &&
      isOurs(seat, unit) && { going: { braking: unit.going.braking, tested: unit.going.tested } }),
    ...(unit.dark && { dark: true }),
    ...(unit.flashed !== undefined && { flashed: unit.flashed }),
    ...(unit.litIn && isOurs(seat, unit) && { litIn: unit.litIn }),
    ...(unit.floats && { floats: true }),
    ...(unit.wear && { wear: unit.wear }),
    ...hostilityOf(unit, seat, state),
    notes: '',
    reactions: isOurs(seat, unit) ? unit.reactions : 'ask',
    sheet: mayKnow(seat, unit) ? unit.sheet : ruleset.publicSheet(unit.sheet),
  };
}

/** A neutral's order decides whose enemy it is, which every seat needs to know. How it means to fight stays secret. Anyone can tell traffic. */
function hostilityOf(unit: Unit, seat: Seat, state: Reader): Pick<Unit, 'order'> {
  const { order } = unit;
  if (isTraffic(unit)) return { order: { kind: 'traffic' } };
  if (!isNeutral(unit) || !order || !isHostileOrder(order)) return {};
  if (order.target === undefined) return { order: { kind: 'attack' } };
  const target = state.get('unit', order.target);
  return target && maySee(seat, target) ? { order: { kind: 'attack', target: target.id } } : {};
}

const isOurs = (seat: Seat, unit: Unit): boolean => isOpen(unit) || mayPlay(seat, unit);

function seenBy({ seat, state }: Onlooker): (id: string) => boolean {
  return (id) => {
    const unit = state.get('unit', id);
    return unit !== undefined && maySee(seat, unit);
  };
}

/** A further side is known once one of its units is. Until then, the table may look as if it had no such record. */
function projectSides(sides: Sides, { seat, state }: Onlooker): Sides | null {
  if (seat.role === 'gm' || seat.role === 'autopilot') return sides;
  const isKnown = (side: string): boolean => knowsSide(seat, state.units(), side);
  const known = sides.filter(({ id }) => isKnown(id));
  const sent = known.map(({ id, name, shape, hostileTo }) => ({
    id,
    name,
    shape,
    hostileTo: hostileTo.filter(isKnown),
  }));
  return JSON.stringify(sent) === JSON.stringify(DEFAULT_SIDES) ? null : sent;
}

function projectPack(pack: Pack, onlooker: Onlooker): Pack | null {
  return onlooker.seat.role === 'gm' ? pack : (onlooker.ruleset.roads?.publicPack(pack, seenBy(onlooker)) ?? null);
}

/** All that a seat learns of the goals: a screen their lines, and the autopilot its side's aims. */
function briefingOf(onlooker: Onlooker): Pick<Fight, 'goals' | 'aims'> {
  const { seat, ruleset, state } = onlooker;
  const script = state.get('script');
  if (!script?.goals.length && !script?.onward?.exit) return {};
  if (seat.side !== undefined)
    return { aims: aimsFor(state, ruleset, seat.side, (unit) => projectUnit(unit, onlooker) !== null) };
  const goals = goalLinesFor(state, ruleset, seat);
  return goals.length > 0 ? { goals } : {};
}

function projectFight({ goals: _goals, aims: _aims, ...fight }: Fight, onlooker: Onlooker): Fight {
  const seen = { ...fightAmong(fight, seenBy(onlooker)), ...briefingOf(onlooker) };
  if (onlooker.seat.role === 'gm') return seen;
  const { playedOn: _, places: __, freeMove, deeds, ...open } = seen;
  const known = deeds && !fight.on && Object.entries(deeds).filter(([id]) => seenBy(onlooker)(id));
  return {
    ...open,
    ...(freeMove && { freeMove: { unit: freeMove.unit } }),
    ...(known && { deeds: Object.fromEntries(known) }),
  };
}

function projectPrompt(prompt: Prompt, { seat, state }: Onlooker): Prompt | null {
  if (seat.role === 'gm') return prompt;
  const unit = prompt.unit === null ? undefined : state.get('unit', prompt.unit);
  if (isSecret(prompt.question) || (unit && !maySee(seat, unit))) return null;
  // The whole table may watch the party make up its mind.
  return unit && isOurs(seat, unit) ? prompt : { id: prompt.id, unit: prompt.unit, question: null };
}

function projectLine(line: LogLine, { seat }: Onlooker): LogLine | null {
  if (seat.role === 'gm') return line;
  if (line.secret || line.unwatched) return null;
  const { id, round, encounter, says, verdict, sums = [], pool } = line;
  return {
    id,
    round,
    encounter,
    says: line.seenInPart ? [...says.slice(0, 1), ' moves, partly out of sight'] : says,
    sums: sums.filter((sum) => !sum.gmOnly),
    ...(verdict && { verdict }),
    ...(line.said && { said: true }),
    ...(pool && !pool.gmOnly && { pool }),
  };
}
