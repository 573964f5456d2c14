import type { Board } from '../../../client/board';
import { type PlannedDestination, plannedDestinationOf } from '../../../client/planning/destination-plan';
import type { Region } from '../../../engine/space/move-input';
import { capitalised } from '../../../engine/store/words';
import { toward } from '../../../geometry/angle';
import { encloses } from '../../../geometry/ring';
import type { Mark } from '../../../render/picture';
import { ghostRing, glyph, handleMarks } from '../../../render/route-marks';
import { ringRadius } from '../../../world/drawn/token';
import { gridOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { traitsOf, zoneMapOf } from '../../../world/zone-map';
import { ghostFireOverlay } from './fire-overlay';
import { groundMetOverlay } from './ground-met-overlay';
import { type Label, merged, type Overlay, overlay } from './overlay';
import { ghostOf } from './unit-overlay';

/** In pixels to a cell. Further out, there is room for a zone's name alone. */
const MIN_ZOOM_FOR_TRAITS = 7;
/** A label is set beside its point. This pulls it back over the point, to keep it inside its zone. */
const OVER_THE_POINT = { x: -40, y: -22 };

/** Every zone's outline and name, under rules that count in zones. */
export function zoneOverlay({ link: { view }, ruleset }: Pick<Board, 'link' | 'ruleset'>, zoom: number): Overlay {
  if (!ruleset.zoned) return overlay();
  const map = zoneMapOf(view.scene, view.all('feature'));
  return overlay({
    lines: map.zones.map(({ outline }) => ({ kind: 'zone', outline })),
    labels: map.zones.map(
      (zone): Label => ({ key: zone.id, at: map.heartOf(zone), clear: OVER_THE_POINT, text: zone.name, style: 'zone' }),
    ),
    notes: map.zones.flatMap((zone) => {
      const text = capitalised(traitsOf(zone).join(' · '));
      return text && zoom >= MIN_ZOOM_FOR_TRAITS ? { unit: zone.id, text } : [];
    }),
  });
}

/** Once a stop is chosen, only its region stands out. */
function reachMarks(regions: readonly Region[], chosen: Region | undefined): Mark[] {
  return regions.flatMap(({ id, outline, refusal, extra }, index): Mark[] => {
    if (refusal) return [];
    const inner = regions.slice(0, index).filter((each) => each.outline.every((corner) => encloses(outline, corner)));
    const faint = chosen !== undefined && chosen.id !== id;
    return [{ kind: 'reach', outline, holes: inner.map((each) => each.outline), ink: extra ? 'risk' : 'go', faint }];
  });
}

function moveOverlay(
  board: Pick<Board, 'link' | 'ruleset'>,
  unit: Unit,
  { pose, way, preview }: PlannedDestination,
  zoom: number,
): Overlay {
  const nose = toward(pose, pose.heading, unit.footprint.length / 2 + 0.4);
  return merged([
    preview.fire ? ghostFireOverlay(board, { ...unit, pose }, preview.fire, zoom) : overlay(),
    groundMetOverlay(preview),
    overlay({
      lines: [{ kind: 'line', points: way, ink: 'pale', stroke: 'solid', bold: true }, ghostRing(unit, pose, zoom)],
      tokens: [ghostOf(unit, pose, zoom)],
      handles: preview.impacts.map(() => glyph('impact', nose)),
    }),
  ]);
}

function plannedMoveOf(
  board: Pick<Board, 'link' | 'ruleset'>,
  unit: Unit,
  id: string,
  choice: PlannedDestination['choice'],
): PlannedDestination | null {
  const { link, ruleset } = board;
  const offers = ruleset.offers(link.view, unit);
  const offer = offers.find((each) => each.id === id && !each.refusal);
  return offer ? plannedDestinationOf({ view: link.view, ruleset, unit, offers }, offer, choice, null) : null;
}

/** The regions in reach and the move that is planned, or the run-up of an attack that has one. */
export function destinationOverlay(board: Board, zoom: number): Overlay {
  const { plan, selection, aiming, link } = board;
  const [unit, input, target] = [selection.unit.value, plan.destination.input.value, aiming.target.value];
  if (unit && target?.approach) {
    const runUp = plannedMoveOf(board, unit, selection.chosen.value?.id ?? '', { kind: 'target', target: target.id });
    return runUp ? moveOverlay(board, unit, runUp, zoom) : overlay();
  }
  if (!unit || !input) return overlay();
  const [move, aim] = [plan.destination.move.value, plan.aim.value];
  const grid = gridOf(link.view.scene);
  const turns = move?.choice.kind === 'destination';
  return merged([
    overlay({
      lines: reachMarks(input.regions, move?.region),
      handles: aim && plan.destination.miss.value ? [glyph('cursor', aim.point)] : [],
    }),
    move ? moveOverlay(board, unit, move, zoom) : overlay(),
    overlay({ handles: turns ? handleMarks(grid, unit, move.pose, [...grid.directions.keys()], zoom) : [] }),
  ]);
}

/** Another screen's plan, worked out from what this seat knows. */
export function sharedDestinationOverlay(
  board: Pick<Board, 'link' | 'plan' | 'ruleset'>,
  plan: { unit: string; offer: string; choice: PlannedDestination['choice'] },
  zoom: number,
): Overlay {
  const unit = board.link.view.get('unit', plan.unit);
  const move = unit && !board.plan.destination.move.value && plannedMoveOf(board, unit, plan.offer, plan.choice);
  if (!move) return overlay();
  const { offer, pose, region, preview } = move;
  const [impact] = preview.impacts;
  const text = `${impact?.title ?? region?.label} · ${preview.change}`;
  const clear = ringRadius(unit, zoom) * zoom;
  return merged([
    overlay({
      lines: offer.input.kind === 'destination' ? reachMarks(offer.input.regions, region) : [],
      labels: [{ key: 'shared plan', at: pose, clear, text, style: impact ? 'foe' : 'go' }],
    }),
    moveOverlay(board, unit, move, zoom),
  ]);
}
