import { roadRulesOf } from '../engine/commands/setup/road';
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
import { EXTRA_NAMES, lostExtras, withExtras } from '../road-tiles/extras';
import { centreOf, HEXES, neighbourOf, tileId } from '../road-tiles/lattice';
import { type Named, namedAt, withNamedLaid } from '../road-tiles/pins';
import { dieOf, firstFaceOf } from '../road-tiles/road-rules';
import { TABLE_TITLES, type TableName } from '../road-tiles/shapes';
import { needsAnotherRoll, shapesFor, tableFor } from '../road-tiles/tables';
import type { Tile } from '../road-tiles/tile';
import type { Route } from '../world/scene';
import { belongsToPlayers, sharesPlayersSight } from '../world/sides';
import type { Unit } from '../world/unit';
import type { AllChaseRules } from './rules';
import type { ChaseTask } from './tasks';
import { type ChosenTile, chooseTile } from './tile-choice';
import { extrasFor, namedOptions, opensEveryRow, rolledOptions } from './tile-options';

// Entering a tile that is not there yet: the check, the rolls, the choice, and what the check adds.

const ENEMY_RANGE = 10;

type TaskOf<Kind> = Extract<ChaseTask, { kind: Kind }>;

export function runChaseTask(play: Play, task: ChaseTask, rules: AllChaseRules): void {
  if (task.kind === 'roll-tile') rollTile(play, task, rules);
  else layTile(play, task, rules);
}

function rollTile(play: Play, task: TaskOf<'roll-tile'>, rules: AllChaseRules): void {
  const unit = play.unit(task.unit);
  if (unit.going) noteGoing(play, unit.id, { border: { x: unit.pose.x, y: unit.pose.y } });
  const table = tableFor(play.get('tile', tileId(task.border.from)) as Tile, task.border.edge);
  const roadRules = roadRulesOf(play);
  if (namedAt(roadRules, neighbourOf(task.border.from, task.border.edge))) {
    play.queue({ ...task, kind: 'lay-tile', table, rolls: [], result: null } satisfies ChaseTask);
    return;
  }
  const enemies = enemiesInPlay(
    play,
    unit,
    (other) => !other.fogged && rules.canAct(other) && spanBetween(play, unit, other) <= ENEMY_RANGE,
  );
  const result = belongsToPlayers(unit) ? rules.checkTerrain(unit, enemies.length) : null;
  if (result) play.log({ says: [nameOf(unit), ' reads the road ahead'], ...result.shown });

  const { tables, extras } = roadRules;
  const sidesOf = (from: TableName): number => (tables[from].length > 1 ? dieOf(tables[from]) : 1);
  const roll = (key: string, from: TableName, count: number): number[] =>
    sidesOf(from) === 1
      ? [1]
      : play.roll({
          // Faces that were rolled before the GM changed the die do not count for the new one.
          key: sidesOf(from) === 6 ? key : `${key} d${sidesOf(from)}`,
          unit: unit.id,
          title: `${unit.name}: ${TABLE_TITLES[from]} table`,
          detail: result ? `The terrain check ${result.passed ? 'passed' : 'failed'}.` : '',
          dice: Array.from({ length: count }, () => sidesOf(from)),
          road: true,
        });
  const anyRow = opensEveryRow(result);
  const rows = tables[table];
  const firsts = anyRow ? rows.map((_, index) => firstFaceOf(rows, index)) : roll('rows', table, result ? 2 : 1);
  const chains = firsts.map((first, index) => {
    const chain = [first];
    while (needsAnotherRoll(table, chain, tables)) chain.push(...roll(`again ${index} ${chain.length}`, 'off-road', 1));
    return chain;
  });
  const drawn = { die: sidesOf(table), shapes: chains.map((chain) => shapesFor(table, chain, tables)), extras };
  const rolls = anyRow ? chains.map((chain, index) => chain.with(0, index + 1)) : chains;
  play.queue({ ...task, kind: 'lay-tile', table, rolls, drawn, result } satisfies ChaseTask);
}

/** The tile that a rider would most likely want. */
const kindest = (options: readonly TileOption[]): TileOption =>
  options.reduce((a, b) => (dangerOf(b.tile) < dangerOf(a.tile) ? b : a));

function choose(play: Play, task: TaskOf<'lay-tile'>, route: Route, named?: Named): ChosenTile {
  const { result, left } = task;
  const unit = play.unit(task.unit);
  const picker = result?.passed ? unit : null;
  const furnisher = result && result.advantages > 0 ? unit : null;
  const question = (by: Unit | null, does: string): Omit<TileQuestion, 'options' | 'extras'> => ({
    key: does,
    unit: by?.id ?? null,
    title: `${by?.name ?? 'GM'}, ${does}`,
    detail: `${result?.detail ?? `${unit.name} crosses first, with no check`}. ${unit.name} has ${left} left.`,
    check: result?.shown ?? {},
    addedBy: furnisher ? 'Advantage' : 'Threat',
  });
  const extras = extrasFor(task, route);
  const furnish = (option: TileOption): ChosenTile =>
    chooseTile(play, { ...question(furnisher, 'add to the road'), options: [option], extras });
  if (named) return furnish(kindest(namedOptions(task, route, named)));

  const options = rolledOptions(task, route);
  // One card does for both when one person answers both.
  const together = picker === furnisher || unit.owners.length === 0;
  const picked = chooseTile(play, {
    ...question(picker, 'pick the road'),
    options,
    ...(picker && { proposed: kindest(options).id }),
    extras: together ? extras : [],
  });
  return together ? picked : furnish(picked.option);
}

function layTile(play: Play, task: TaskOf<'lay-tile'>, rules: AllChaseRules): void {
  const route = play.scene.route as Route;
  const roadRules = roadRulesOf(play);
  const named = namedAt(roadRules, neighbourOf(task.border.from, task.border.edge));
  const { option, extras } = choose(play, task, route, named);
  if (named) play.put('roadRules', withNamedLaid(roadRules, named));
  const { tile, positions } = withExtras(option.tile, route.pitch, extras);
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
    ...(task.result?.despair && !named ? ['a blockage'] : []),
    ...added.map(({ kind }) => EXTRA_NAMES[kind].toLowerCase()),
  ];
  const table = named ? 'the GM’s choice' : `${TABLE_TITLES[task.table]} table, ${option.note.toLowerCase()}`;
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
