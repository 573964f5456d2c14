import type { Ruleset } from '../engine/contract/ruleset';
import { seededStreams } from '../engine/store/dice';
import { ONLY, type Put } from '../engine/store/records';
import type { ScriptEvent } from '../engine/store/script/event';
import { faultIn, hasFired, scriptOf } from '../engine/store/script/queries';
import type { Script } from '../engine/store/script/script';
import { areEnemiesToCome, awaitedUnits } from '../engine/store/script/to-come';
import { type Reader, State } from '../engine/store/state';
import { isRollingRoad } from '../world/scene';
import { areEnemies, belongsToPlayers, bySide, isNeutral } from '../world/sides';
import { isTraffic, type Side, type Unit } from '../world/unit';
import type { Following } from './following';
import { Game, MAX_ROUNDS } from './game';
import { keysOf, type Results, type TrialEnding, UNDECIDED } from './results';

export const MAX_RUNS = 100_000;

const unitsInTrial = (view: Reader): Unit[] => {
  const awaited = awaitedUnits(view);
  return view.units().filter(({ id, present, away }) => present || (awaited.has(id) && !away));
};

/** Why there is nothing to try, or null if there is. */
export function whyNotSimulate(records: readonly Put[]): string | null {
  const view = new State(records);
  const units = unitsInTrial(view);
  const party = units.filter(belongsToPlayers);
  if (party.length === 0) return 'There is no party on the map.';
  const isOpposed = party.some((unit) => units.some((other) => areEnemies(view, unit, other)));
  const hasGoal = scriptOf(view).goals.some((goal) => !faultIn(view, goal));
  const hasPoint = isOpposed || hasGoal || isRollingRoad(view.scene) || areEnemiesToCome(view, () => true);
  return hasPoint ? null : 'There are no foes on the map.';
}

/** For a fight that begins again. What its events did the first time is still there, and must not be done twice. */
function withoutWhatIsDone(view: Reader, script: Script): Script {
  const events = script.events.flatMap((event): ScriptEvent[] => {
    if (!hasFired(view, event.id)) return [event];
    if (!event.repeats) return [];
    return [event.when.kind === 'round' ? { ...event, when: { ...event.when, round: 2 } } : event];
  });
  return { ...script, events };
}

/** One run. It plays on from where things stand, but a fight in which nobody has had a turn begins afresh. */
export function gameOf(
  ruleset: Ruleset,
  records: readonly Put[],
  seed: number,
  run: number,
  following?: Following,
): Game {
  // Runs of neighbouring seeds must not overlap, so the seed is spread over all 32 bits first.
  const dice = seededStreams((Math.imul(seed, 0x9e3779b1) + run) | 0);
  const opening: Put[] = [...records.filter(({ kind }) => kind !== 'log'), { kind: 'dice', id: ONLY, after: dice }];
  const game = new Game(ruleset, opening, undefined, following);
  const { state } = game.table;
  const { on, round, done } = state.fight;
  if (on && round <= 1 && done.length === 0 && !state.get('prompt')) {
    const script = state.get('script');
    if (script) state.apply([{ kind: 'script', id: ONLY, after: withoutWhatIsDone(state, script) }]);
    game.run({ type: 'fight', on: false });
  }
  if (!state.fight.on && !state.get('prompt')) game.run({ type: 'fight', on: true });
  return game;
}

/** The first of each id. */
const distinct = <Item extends { id: string }>(items: Item[]): Item[] =>
  items.filter(({ id }, place) => items.findIndex((item) => item.id === id) === place);

/** Gives the results so far after each run. A run plays on through any links to the `following` encounters. */
export function* simulate(
  ruleset: Ruleset,
  records: readonly Put[],
  runs: number,
  seed: number,
  following: Following = {},
): Generator<Results> {
  const opening = new State(records);
  const scenes = [opening, ...Object.values(following).map((each) => new State(each))];
  const whole = { sides: distinct(scenes.flatMap((scene) => scene.sides)) };
  const keys = keysOf(whole.sides);
  const keyOf = (side: Side): string => keys.get(side) ?? side;
  const sides = whole.sides.map(({ id, name, shape }) => ({ key: keyOf(id), name, shape }));
  const units = distinct(scenes.flatMap(unitsInTrial))
    .filter((unit) => !isTraffic(unit))
    .sort((a, b) => bySide(whole)(a, b) || a.id.localeCompare(b.id, 'en'));
  const losses = units.map(({ name, side }) => ({ name, side: keyOf(side), lost: 0, gone: 0 }));
  const unrolled = ruleset.leftToTheTable?.(opening);
  const undecided = unrolled ? `${UNDECIDED}. ${unrolled}` : UNDECIDED;
  const endings = new Map<string, TrialEnding>();
  const runsWhere = (counts: (ending: TrialEnding) => boolean): number =>
    [...endings.values()].filter(counts).reduce((sum, ending) => sum + ending.runs, 0);
  const rounds = { total: 0, min: Infinity, max: 0 };
  for (let run = 1; run <= runs; run++) {
    const game = gameOf(ruleset, records, seed, run, following);
    while (!game.isOver) game.step();
    const length = Math.min(MAX_ROUNDS, game.rounds);
    const { winner: side = 'neutral', why = 'undecided', text = undecided } = game.ending ?? {};
    const winner = isNeutral({ side }) ? null : keyOf(side);
    const key = JSON.stringify([winner, why, text]);
    endings.set(key, { winner, why, text, runs: (endings.get(key)?.runs ?? 0) + 1 });
    Object.assign(rounds, {
      total: rounds.total + length,
      min: Math.min(rounds.min, length),
      max: Math.max(rounds.max, length),
    });
    for (const [place, loss] of losses.entries()) {
      const unit = game.unit(units[place]?.id ?? '');
      if (unit && !ruleset.canAct(unit)) loss.lost++;
      // One that an event never brought on has not left.
      else if (unit && !unit.present && game.hasBeenPresent(unit.id)) loss.gone++;
    }
    const wins = sides
      .filter(({ key }) => !isNeutral({ side: key }))
      .map(({ key }) => [key, runsWhere((ending) => ending.winner === key)]);
    yield {
      runs: run,
      finished: runsWhere((ending) => ending.why !== 'undecided'),
      wins: Object.fromEntries(wins),
      draws: runsWhere((ending) => ending.winner === null && ending.why !== 'undecided'),
      meanRounds: Math.round((100 * rounds.total) / run) / 100,
      fewestRounds: rounds.min,
      mostRounds: rounds.max,
      losses: losses.map((loss) => ({ ...loss })),
      sides,
      endings: [...endings.values()].sort((a, b) => b.runs - a.runs),
    };
  }
}
