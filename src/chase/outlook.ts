import type { ForcedRun } from '../engine/contract/offer';
import { trace } from '../engine/contract/travel';
import { leavesMap, obstacleName } from '../engine/space/move';
import type { Passability } from '../engine/space/move-input';
import type { Reader } from '../engine/store/state';
import { stanceOf } from '../geometry/pose';
import { leapOf, type Step } from '../movement/step';
import { gridOf } from '../world/scene';
import type { Unit } from '../world/unit';
import { haltedBy } from './passability';

/** What an unsteered run will come to, as far as the road is known. */
export interface Outlook extends ForcedRun {
  /** What happens on the way, such as "glances off a barrier". */
  events: string[];
  /** How it ends badly, such as "into Rubble". */
  crash: string | null;
}

export function outlookOf(view: Reader, unit: Unit, steps: Step[], passability: Passability): Outlook {
  const { driven, halt } = trace(view, unit, steps, passability);
  const known = driven.map(({ step }) => step);
  const last = driven.at(-1);
  const end = last?.to ?? stanceOf(gridOf(view.scene), unit.pose);
  let crash = last && leavesMap(view.scene, last) ? 'off the map' : null;
  if (halt?.why === 'contact') crash = `into ${obstacleName(view, halt.obstacle)}`;
  if (halt?.why === 'water') crash = `to the edge of ${obstacleName(view, halt.water)}`;
  if (halt?.why === 'terrain') crash = `into a ${haltedBy(view, end)}`;
  const events = [
    known.some(({ kind }) => kind === 'turn') && 'glances off a barrier',
    known.some((step) => leapOf(step) === 'ramp') && 'flies from a ramp',
    known.some((step) => leapOf(step) === 'jump') && 'goes over a cliff',
    halt?.why === 'border' && 'reaches a new tile',
  ].filter((event) => event !== false);
  return { steps: halt?.why === 'border' ? steps : known, crashes: crash !== null, events, crash };
}

/** The outlook in a few words, to follow the distance. */
export function describeOutlook({ events, crash }: Outlook): string {
  return crash ?? events.at(-1) ?? 'clear';
}
