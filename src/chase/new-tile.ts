import { noteGoing } from '../engine/contract/hazards/leg';
import { unitFrom } from '../engine/contract/new-unit';
import type { Play } from '../engine/contract/play';
import { surroundingsOf } from '../engine/space/move';
import { putAtRest } from '../engine/space/resting';
import { enemiesInPlay, spanBetween } from '../engine/space/units';
import { nameOf, type Phrase } from '../engine/store/log';
import type { TileOption, TileQuestion } from '../engine/store/prompt';
import { exploredPartOf } from '../engine/visibility/explored';
import { distance, type Point } from '../geometry/point';
import { stanceOf } from '../geometry/pose';
import { standsOn } from '../movement/contact';
import { dangerOf } from '../road-tiles/danger';
import { EXTRA_NAMES, type ExtraKind, lostExtras, withBlockage, withExtras } from '../road-tiles/extras';
import { layoutOf } from '../road-tiles/lands';
import { withScenery } from '../road-tiles/lands/scenery';
import { centreOf, HEXES, neighbourOf, tileId } from '../road-tiles/lattice';
import { TABLE_TITLES, type TableName } from '../road-tiles/shapes';
import { type Candidate, candidatesFor, needsAnotherRoll, tableFor } from '../road-tiles/tables';
import type { Tile } from '../road-tiles/tile';
import type { Route } from '../world/scene';
import { belongsToPlayers, sharesPlayersSight } from '../world/sides';
import type { Unit } from '../world/unit';
import type { AllChaseRules } from './rules';
import type { ChaseTask, TerrainResult } from './tasks';
import { type ChosenTile, chooseTile } from './tile-choice';

// Entering a tile that is not there yet: the check, the rolls, the choice, and what the check adds.

const ENEMY_RANGE = 10;
const ROWS = [1, 2, 3, 4, 5, 6];

type TaskOf<Kind> = Extract<ChaseTask, { kind: Kind }>;

export function runChaseTask(play: Play, task: ChaseTask, rules: AllChaseRules): void {
  if (task.kind === 'roll-tile') rollTile(play, task, rules);
  else layTile(play, task, rules);
}

/** Ruling: a Triumph opens the whole table, but only to a player who has won the choice. */
const opensEveryRow = (result: TerrainResult | null): boolean => result?.passed === true && result.triumph;

function rollTile(play: Play, task: TaskOf<'roll-tile'>, rules: AllChaseRules): void {
  const unit = play.unit(task.unit);
  if (unit.going) noteGoing(play, unit.id, { border: { x: unit.pose.x, y: unit.pose.y } });
  const table = tableFor(play.get('tile', tileId(task.border.from)) as Tile, task.border.edge);
  const enemies = enemiesInPlay(
    play,
    unit,
    (other) => !other.fogged && rules.canAct(other) && spanBetween(play, unit, other) <= ENEMY_RANGE,
  );
  const result = belongsToPlayers(unit) ? rules.checkTerrain(unit, enemies.length) : null;
  if (result) play.log({ says: [nameOf(unit), ' reads the road ahead'], ...result.shown });

  const d6s = (key: string, from: TableName, count: number): number[] => {
    const title = `${unit.name}: ${TABLE_TITLES[from]} table`;
    return play.roll({
      key,
      unit: unit.id,
      title,
      detail: result ? `The terrain check ${result.passed ? 'passed' : 'failed'}.` : '',
      dice: ROWS.slice(0, count).map(() => 6),
      road: true,
    });
  };
  const rolls = (opensEveryRow(result) ? ROWS : d6s('rows', table, result ? 2 : 1)).map((first, index) => {
    const chain = [first];
    while (needsAnotherRoll(table, chain)) chain.push(...d6s(`again ${index} ${chain.length}`, 'off-road', 1));
    return chain;
  });
  play.queue({ ...task, kind: 'lay-tile', table, rolls, result } satisfies ChaseTask);
}

function guidanceFor({ name, guided, mirrors }: Candidate): string | undefined {
  if (mirrors) return `The guided road mirrors “${mirrors}” to “${name}”, towards the destination.`;
  return guided ? `The guided road allows only “${name}”, towards the destination.` : undefined;
}

function optionsFor({ border, table, rolls, result }: TaskOf<'lay-tile'>, { pitch, guided }: Route): TileOption[] {
  const site = { at: neighbourOf(border.from, border.edge), heading: border.edge, pitch, guided };
  const anyRow = opensEveryRow(result);
  const options = new Map<string, TileOption>();
  for (const [index, chain] of rolls.entries()) {
    for (const [way, candidate] of candidatesFor(site, table, chain).entries()) {
      // With every row open, a curve's mirror image is on offer as a row of its own.
      if (anyRow && candidate.mirrors) continue;
      const note = `${anyRow ? 'Row' : 'd6 rolled'} ${chain.join(', then ')}${candidate.mirrors ? ', mirrored' : ''}`;
      const tile = result?.despair ? withBlockage(candidate.tile, pitch) : candidate.tile;
      const key = JSON.stringify(tile);
      // Of two rolls that come to one tile, a mirrored one is the one to tell of: it took a choice away.
      if (options.has(key) && !candidate.mirrors) continue;
      const guidance = guidanceFor(candidate);
      options.set(key, { id: `${index}.${way}`, label: candidate.name, note, tile, ...(guidance && { guidance }) });
    }
  }
  return [...options.values()];
}

/** The proposals take turns between the two kinds that the check allows. A blockage calls for a ramp first. */
function extrasFor(result: TerrainResult | null): ExtraKind[][] {
  const advantages = result?.advantages ?? 0;
  const helps: ExtraKind[] = result?.despair ? ['ramp', 'cover'] : ['cover', 'ramp'];
  const kinds: ExtraKind[] = advantages > 0 ? helps : ['rubble', 'enemy'];
  return Array.from({ length: Math.abs(advantages) }, (_, index) => (index % 2 ? kinds.toReversed() : kinds));
}

/** The id of the tile that a rider would most likely want. */
const kindest = (options: readonly TileOption[]): string =>
  options.reduce((a, b) => (dangerOf(b.tile) < dangerOf(a.tile) ? b : a)).id;

function choose(play: Play, task: TaskOf<'lay-tile'>, route: Route): ChosenTile {
  const { result, left } = task;
  const unit = play.unit(task.unit);
  const picker = result?.passed ? unit : null;
  const furnisher = result && result.advantages > 0 ? unit : null;
  const options = optionsFor(task, route);
  const question = (by: Unit | null, does: string): Omit<TileQuestion, 'options' | 'extras'> => ({
    key: does,
    unit: by?.id ?? null,
    title: `${by?.name ?? 'GM'}, ${does}`,
    detail: `${result?.detail ?? `${unit.name} crosses first, with no check`}. ${unit.name} has ${left} left.`,
    check: result?.shown ?? {},
  });
  // One card does for both when one person answers both.
  const together = picker === furnisher || unit.owners.length === 0;
  const extras = extrasFor(result);
  const picked = chooseTile(play, {
    ...question(picker, 'pick the road'),
    options,
    ...(picker && { proposed: kindest(options) }),
    extras: together ? extras : [],
  });
  return together
    ? picked
    : chooseTile(play, { ...question(furnisher, 'add to the road'), options: [picked.option], extras });
}

function layTile(play: Play, task: TaskOf<'lay-tile'>, rules: AllChaseRules): void {
  const route = play.scene.route as Route;
  const { option, extras } = choose(play, task, route);
  const { tile: bare, positions } = withExtras(option.tile, route.pitch, extras);
  const tile = withScenery(play.scene, bare, layoutOf);
  play.put('tile', tile, tileId(tile.at));
  const pack = play.get('pack');
  if (pack && pack.tilesLaid !== null) play.put('pack', { ...pack, tilesLaid: pack.tilesLaid + 1 });
  play.show({ kind: 'tile', unit: task.unit, at: tile.at });
  // A blockage may overhang the next tile, where somebody is standing.
  for (const unit of play.all('unit')) {
    const near = unit.present && distance(unit.pose, centreOf(tile.at, route.pitch)) < route.pitch;
    if (near && standsOn(surroundingsOf(play, unit), stanceOf(HEXES, unit.pose))) putAtRest(play, unit);
  }

  const added = extras.flatMap(({ kind }, index) => (kind && positions[index] ? { kind, at: positions[index] } : []));
  const things = [
    ...(task.result?.despair ? ['a blockage'] : []),
    ...added.map(({ kind }) => EXTRA_NAMES[kind].toLowerCase()),
  ];
  const table = `${TABLE_TITLES[task.table]} table, ${option.note.toLowerCase()}`;
  const underFog = !sharesPlayersSight(play.unit(task.unit)) && !exploredPartOf(play, tile);
  const tell = (...says: Phrase): void => play.log({ says, ...(underFog && { secret: true }) });
  tell('New tile: ', { name: option.label }, `${things.map((thing) => `, ${thing}`).join('')} (${table})`);
  if (option.guidance) tell(option.guidance);
  const lost = lostExtras(extras, positions);
  if (lost) tell(lost);
  for (const [index, { kind, at }] of added.entries())
    if (kind === 'enemy') placeEnemy(play, `roadside ${tileId(tile.at)} ${index}`, at, rules);
}

/** Numbered past every other in sight, so that the log can tell them apart. */
function numbered(play: Play, name: string): string {
  const numbers = play.all('unit').map((unit) => {
    const number =
      !unit.hidden && !unit.fogged && unit.name.startsWith(`${name} `) ? Number(unit.name.slice(name.length)) : 0;
    return Number.isInteger(number) ? number : 0;
  });
  return `${name} ${Math.max(0, ...numbers) + 1}`;
}

function placeEnemy(play: Play, id: string, point: Point, { roadsideEnemy: template, footprint }: AllChaseRules): void {
  const at = { ...point, heading: 270 };
  putAtRest(
    play,
    unitFrom(
      play,
      { footprint },
      { id, template, name: numbered(play, template.name), side: 'foe', colour: 'coral', at },
    ),
  );
}
