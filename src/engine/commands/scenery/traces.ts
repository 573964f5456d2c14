import type { Point } from '../../../geometry/point';
import { ARTS } from '../../../world/art';
import type { WeaponKind } from '../../../world/drawn/weapon-kind';
import { hasTyres, skidsIn } from '../../../world/traces/skids';
import { type Burn, MAX_SKID_POSES, MAX_TRACES, type Skid, traceId } from '../../../world/traces/trace';
import type { Unit } from '../../../world/unit';
import type { MapEvent, Witnessed } from '../../store/map-event';
import { TABLE_SEAT } from '../../store/seat';
import type { Reader, Transaction } from '../../store/state';
import { projectEvents } from '../../visibility/projection';
import type { Handled } from '../sender';

type Left = Omit<Skid, 'id'> | Omit<Burn, 'id'>;

const BURNS: Partial<Record<WeaponKind, Burn['kind']>> = { shell: 'crater', rocket: 'crater', flame: 'scorch' };
/** In cells. */
const SHOT_RADIUS = 0.5;
const LARGEST_CRATER = 1.5;

const rounded = (cells: number): number => Math.round(cells * 100) / 100;
const spotAt = ({ x, y }: Point): Point => ({ x: rounded(x), y: rounded(y) });

function skidsOf({ id, art, footprint, hovers }: Unit, move: Extract<MapEvent, { kind: 'move' }>): Left[] {
  if (!hasTyres(art) || hovers) return [];
  const { length, width } = footprint;
  const drawing = ARTS.find((each) => each === art) ?? 'car';
  return skidsIn(move).map((skid) => {
    const poses = skid.slice(-MAX_SKID_POSES).map((pose) => ({ ...pose, ...spotAt(pose) }));
    return { kind: 'skid', by: id, footprint: { length, width }, art: drawing, poses };
  });
}

function leftBy(view: Reader, event: MapEvent): Left[] {
  const unit = view.get('unit', event.unit ?? '');
  if (event.kind === 'move' && unit) return skidsOf(unit, event);
  if (event.kind === 'harm' && event.out === 'destroyed' && unit)
    return [{ kind: 'scorch', at: spotAt(event.at), radius: Math.max(1.2, unit.footprint.length * 0.8) }];
  if (event.kind === 'explosion' && event.radius > 0) {
    const at = spotAt(event.at);
    return [
      { kind: 'scorch', at, radius: Math.max(1, event.radius) },
      { kind: 'crater', at, radius: Math.min(LARGEST_CRATER, 0.3 + event.radius / 4) },
    ];
  }
  const kind = event.kind === 'shot' && BURNS[event.weapon];
  if (!kind) return [];
  if (typeof event.target !== 'string') return [{ kind, at: spotAt(event.target), radius: SHOT_RADIUS }];
  const struck = view.get('unit', event.target);
  if (!event.hit || !struck || struck.pose.altitude > 0) return [];
  return [{ kind: 'scorch', at: spotAt(struck.pose), radius: Math.max(2 * SHOT_RADIUS, struck.footprint.width) }];
}

/** They are made only of what the players saw, so every seat may be sent them. */
export function leaveTraces(transaction: Transaction, events: readonly Witnessed[]): void {
  const left = projectEvents(events, TABLE_SEAT).flatMap((event) => leftBy(transaction, event));
  if (left.length === 0) return;
  const next = Number(transaction.all('trace').at(-1)?.id ?? -1) + 1;
  for (const [i, trace] of left.entries())
    transaction.put('trace', { ...trace, id: traceId(next + i) }, traceId(next + i));
  for (const { id } of transaction.all('trace').slice(0, -MAX_TRACES)) transaction.put('trace', null, id);
}

/** The GM may have driven a unit into place before anyone was looking. Once it is out of sight, no skid leads to it. */
export function coverTracks(before: Reader, transaction: Transaction): void {
  const isSeen = (unit: Unit | undefined): boolean => !unit?.hidden && !unit?.fogged;
  for (const trace of transaction.all('trace'))
    if (trace.kind === 'skid' && isSeen(before.get('unit', trace.by)) && !isSeen(transaction.get('unit', trace.by)))
      transaction.put('trace', null, trace.id);
}

export function clearTraces(transaction: Transaction): Handled {
  for (const { id } of transaction.all('trace')) transaction.put('trace', null, id);
  return { label: 'Clear skid marks and craters' };
}
