import type { Ring } from '../../geometry/ring';
import { areHostile, belongsToPlayers } from '../../world/sides';
import type { Side, Unit } from '../../world/unit';
import type { Aims, Objective } from '../store/script/briefing';
import { scriptOf } from '../store/script/queries';
import type { Reader } from '../store/state';
import { type Contest, contestsOf, countOf, type GoalRules, isNamed } from './contest';
import { isOpen, standingOf } from './standing';
import { throughExit } from './through-exit';

function objectiveOf(view: Reader, { goal: { feat, byRound }, tally }: Contest, unit: Unit): Objective | null {
  const by = byRound === undefined ? {} : { byRound };
  if (feat.kind === 'leaves') return { kind: 'edge', edge: feat.edge, ...by };
  if (feat.kind === 'survives' || feat.kind === 'put-out') return null;
  const stops = feat.kind === 'races' ? Array.from({ length: feat.laps }, () => feat.gates).flat() : [feat.area];
  const [outline, next] = stops.slice(countOf(tally.steps, unit.id)).map((id) => view.get('area', id)?.outline);
  return outline ? { kind: 'area', outline, stay: feat.kind === 'holds', ...(next && { next }), ...by } : null;
}

/** With no goal left to win by, the party makes for the exit that leads onto the road. */
function exitObjective(view: Reader, rules: GoalRules, side: Side): Objective | undefined {
  const exit = scriptOf(view).onward?.exit;
  if (!exit || !belongsToPlayers({ side })) return undefined;
  const isToWin = (contest: Contest): boolean =>
    contest.side === side && contest.goal.result === 'wins' && isOpen(view, rules, contest);
  if (contestsOf(view).some(isToWin)) return undefined;
  if (exit.kind === 'edge') return exit;
  const outline = view.get('area', exit.id)?.outline;
  return outline && { kind: 'area', outline, stay: false };
}

/** A side knows its own goals, and the open ones of others. A unit makes for the first goal that wants it anywhere. */
export function aimsFor(view: Reader, rules: GoalRules, side: Side, sees: (unit: Unit) => boolean): Aims {
  const objectives = new Map<string, Objective>();
  const [targets, wards, survivors] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const contested: Ring[] = [];
  for (const contest of contestsOf(view)) {
    const { goal } = contest;
    const isOwn = contest.side === side;
    if ((goal.secret && !isOwn) || !isOpen(view, rules, contest)) continue;
    if (!isOwn && !areHostile(view, side, contest.side)) continue;
    const isWanted = isOwn === (goal.result === 'wins');
    const held = !isWanted && goal.feat.kind === 'holds' && view.get('area', goal.feat.area);
    if (held && contest.units.some((unit) => unit.side !== side && sees(unit))) contested.push(held.outline);
    const { done } = standingOf(view, rules, contest);
    for (const unit of contest.units.filter((each) => sees(each) && rules.canAct(each) && !done.includes(each))) {
      const objective = isWanted && unit.side === side && objectiveOf(view, contest, unit);
      if (objective && !objectives.has(unit.id)) objectives.set(unit.id, objective);
      if (isWanted && goal.feat.kind === 'survives' && unit.side === side) survivors.add(unit.id);
      // To single out a whole side would be to single out nobody.
      if (!isNamed(goal)) continue;
      const isWantedOut = isWanted === (goal.feat.kind === 'put-out');
      if (!isWantedOut) wards.add(unit.id);
      else if (unit.side !== side) targets.add(unit.id);
    }
  }
  const exit = exitObjective(view, rules, side);
  const through = exit ? throughExit(view) : [];
  for (const unit of view.all('unit'))
    if (exit && unit.side === side && !through.some(({ id }) => id === unit.id)) objectives.set(unit.id, exit);
  return {
    objectives: Object.fromEntries(objectives),
    targets: [...targets],
    wards: [...wards],
    survivors: [...survivors],
    contested,
  };
}
