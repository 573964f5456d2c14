import { isRollingRoad } from '../../world/scene';
import { belongsToPlayers, sideOf } from '../../world/sides';
import type { Unit } from '../../world/unit';
import type { Ending } from '../store/records';
import type { Exit } from '../store/script/onward';
import { scriptOf } from '../store/script/queries';
import { sideDoes } from '../store/sides/side-words';
import type { Reader } from '../store/state';
import { capitalised } from '../store/words';
import { throughExit } from './through-exit';

// The way out of a fixed map that leads onto the road, and the endings that lead on to another encounter.

interface ExitRules {
  canAct(unit: Unit): boolean;
  roads?: { isStranded(unit: Unit): boolean };
}

export const canDrive = ({ canAct, roads }: ExitRules, unit: Unit): boolean => canAct(unit) && !roads?.isStranded(unit);

/** Such as "East gate", or "the north edge". Undefined for an area that was deleted. */
export function exitName(view: Reader, exit: Exit): string | undefined {
  if (exit.kind === 'area') return view.get('area', exit.id)?.name;
  return exit.edge === 'any' ? 'any edge' : `the ${exit.edge} edge`;
}

/** There is one once every vehicle of the party that still goes is through. Nobody waits for those on foot. */
export function endingAtExit(view: Reader, ruleset: ExitRules): Ending | null {
  const exit = scriptOf(view).onward?.exit;
  if (!exit || !ruleset.roads) return null;
  const isDriver = (unit: Unit): boolean =>
    belongsToPlayers(unit) && !unit.hidden && !unit.away && canDrive(ruleset, unit);
  const through = throughExit(view).filter(isDriver);
  const isLagging = (unit: Unit): boolean =>
    unit.present && isDriver(unit) && !through.some(({ id }) => id === unit.id);
  if (through.length === 0 || view.units().some(isLagging)) return null;
  const way = exit.kind === 'edge' && exit.edge === 'any' ? '' : ` by ${exitName(view, exit)}`;
  return { winner: 'neutral', text: capitalised(sideDoes(sideOf(view, 'party'), 'leave')) + way, why: 'exit' };
}

/** Whether the evening goes on from this ending to the linked encounter. After a defeat, it does not. */
export function leadsOn(view: Reader, ruleset: ExitRules, { why, winner }: Ending): boolean {
  if (!scriptOf(view).onward) return false;
  const isWon = belongsToPlayers({ side: winner });
  if (isRollingRoad(view.scene)) return why === 'finish' || (isWon && why !== 'caught');
  return why === 'exit' || (isWon && endingAtExit(view, ruleset) !== null);
}
