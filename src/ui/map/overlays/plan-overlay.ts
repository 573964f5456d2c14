import type { Board } from '../../../client/board';
import { moveInputOf, type PlannedPath } from '../../../client/planning/cell-plan';
import type { MovePreview } from '../../../engine/contract/card';
import type { Offer } from '../../../engine/contract/offer';
import { stridesOver } from '../../../engine/space/footing';
import { errorInPath, leavesMap, obstacleName, stridesFrom } from '../../../engine/space/move';
import { featureOf, isOnMap } from '../../../engine/space/scenery';
import type { Reader } from '../../../engine/store/state';
import { toward } from '../../../geometry/angle';
import { direction, notch, sameCell } from '../../../geometry/grid';
import { poseOf, stanceOf } from '../../../geometry/pose';
import type { Plan } from '../../../movement/plan';
import { courseOf, distanceOf, type Stride, stridesOf } from '../../../movement/step';
import type { GestureOf } from '../../../protocol/gesture';
import type { Region } from '../../../render/picture';
import { bendsOf, forcedMarks, ghostRing, glyph, handleMarks, pathMarks, pointsOf } from '../../../render/route-marks';
import type { Distances } from '../../../world/distances';
import { ringRadius } from '../../../world/drawn/token';
import { effectOf } from '../../../world/hazard';
import { gridOf, isRollingRoad } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { sharedDestinationOverlay } from './destination-overlay';
import { ghostFireOverlay } from './fire-overlay';
import { groundMetOverlay } from './ground-met-overlay';
import { type Label, merged, type Overlay, overlay } from './overlay';
import { ghostOf } from './unit-overlay';

/** The direct stops of one gait stand out: the one being driven in, or else the first. */
export function regionsOf(board: Pick<Board, 'plan'>, gait: string | undefined): Region[] {
  const reachMap = board.plan.cells.reachMap.value;
  if (!reachMap) return [];
  if (reachMap.deadEnd) return [{ cells: reachMap.deadEnd, style: 'hatched' }];
  const gamble = board.plan.cells.offer.value?.input.kind === 'gamble';
  const risky = reachMap.direct.filter(
    (zone) => moveInputOf(board.plan.cells.offer.value as Offer)?.gaits.find(({ id }) => id === zone.gait)?.risky,
  );
  const safe = reachMap.direct.filter((zone) => !risky.includes(zone));
  const main = gamble
    ? safe.slice(1)
    : [safe.find((zone) => zone.gait === gait) ?? safe[0]].filter((zone) => zone !== undefined);
  const others = safe.filter((zone) => !main.includes(zone));
  return [
    { cells: reachMap.roundabout, style: board.plan.machine.constraints.value.gait === null ? 'faint' : 'other' },
    { cells: risky.flatMap(({ cells }) => cells), style: 'risky' },
    ...others.map(({ cells }): Region => ({ cells, style: 'other' })),
    ...others.map(({ doomed }): Region => ({ cells: doomed, style: 'other-hatched' })),
    ...main.map(({ cells }): Region => ({ cells, style: 'go' })),
    ...main.map(({ doomed }): Region => ({ cells: doomed, style: 'hatched' })),
  ];
}

export function planOverlay(board: Board, zoom: number): Overlay {
  const { plan, selection } = board;
  const unit = selection.unit.value;
  const move = plan.cells.move.value;
  if (board.aiming.attackMode.value) return overlay();
  if (!unit || !plan.cells.offer.value) return coastOverlay(board);
  const waypoints = plan.machine.constraints.value.waypoints.map(({ point }) => glyph('waypoint', point));
  const aim = plan.cells.miss.value && plan.aim.value;
  const cursor = aim ? [glyph('cursor', aim.point)] : [];
  return merged([
    move ? pathOverlay(board, unit, move, zoom) : overlay(),
    overlay({ handles: [...waypoints, ...cursor] }),
  ]);
}

/** Another screen's plan. Its consequences are worked out here, from what this seat knows. */
export function sharedPlanOverlay(
  board: Board,
  { unit: id, offer: offerId, choice }: NonNullable<GestureOf<'plan'>>,
  zoom: number,
): Overlay {
  if (choice.kind !== 'move') return sharedDestinationOverlay(board, { unit: id, offer: offerId, choice }, zoom);
  const { view } = board.link;
  const unit = view.get('unit', id);
  const offer = unit && board.ruleset.offers(view, unit).find((each) => each.id === offerId && !each.refusal);
  const input = offer && moveInputOf(offer);
  const gait = input?.gaits.find((each) => each.id === choice.gait);
  if (!unit || !offer || !input || !gait || board.plan.cells.move.value) return overlay();
  const grid = gridOf(view.scene);
  const start = stanceOf(grid, unit.pose);
  if (!sameCell(start, choice.from) || errorInPath(view, unit, input, gait, choice.steps)) return overlay();
  const strides = stridesOver(view, unit, choice.steps);
  const end = strides.at(-1)?.to ?? start;
  const plan = { gait: gait.id, steps: choice.steps, distance: distanceOf(strides), end, facings: [], forced: null };
  const preview = board.ruleset.previewMove(view, unit, offer, choice, null);
  const text = [board.distances.words(plan.distance), preview.impacts[0]?.title ?? preview.change]
    .filter(Boolean)
    .join(' · ');
  const clear = ringRadius(unit, zoom) * zoom;
  return merged([
    overlay({
      labels: [
        { key: 'shared plan', at: grid.centre(end), clear, text, style: preview.impacts.length > 0 ? 'foe' : 'go' },
      ],
    }),
    pathOverlay(board, unit, { offer, gait, plan, pose: poseOf(grid, end), choice, preview, error: null }, zoom),
  ]);
}

/** The strides that will be driven if every impact goes as expected. */
export function drivenStrides(view: Reader, unit: Unit, { plan, preview }: PlannedPath): Stride[] {
  const strides = stridesFrom(view.scene, unit, plan.steps).slice(0, preview.cutShort ?? undefined);
  const leaving = strides.findIndex((stride) => leavesMap(view.scene, stride));
  return leaving < 0 ? strides : strides.slice(0, leaving + 1);
}

function pathOverlay(
  board: Pick<Board, 'distances' | 'link' | 'ruleset'>,
  unit: Unit,
  move: PlannedPath,
  zoom: number,
): Overlay {
  const { view } = board.link;
  const grid = gridOf(view.scene);
  const { plan, preview } = move;
  const all = stridesFrom(view.scene, unit, plan.steps);
  const driven = drivenStrides(view, unit, move);
  const whole = driven.length === all.length;
  const pose = poseOf(grid, driven.at(-1)?.to ?? stanceOf(grid, unit.pose), unit.pose.altitude);
  const impacts = preview.impacts.map(({ step: index }) => {
    const { from, step } = all[index] as Stride;
    const degrees = (courseOf(grid, from.facing, step) ?? direction(grid, from.facing)).degrees;
    return glyph('impact', toward(grid.centre(from), degrees, unit.footprint.length / 2 + 0.4));
  });
  const labels = bendsOf(grid, driven).map(({ at, stride: { step } }, index): Label => {
    const text = step.kind === 'turn' ? `${Math.abs(step.by) * notch(grid)}°` : 'Drift';
    return { key: `bend ${index}`, at, clear: 14, text, style: 'note' };
  });
  const hazards = (preview.hazards ?? []).map(({ step, title, chance }) => ({
    at: grid.centre((all[step] as Stride).to),
    text: `${title}, ${chance}%`,
  }));
  const firstUnknown = isRollingRoad(view.scene) ? driven.findIndex(({ to }) => !isOnMap(view, to)) : -1;
  const path = overlay({
    lines: [
      { kind: 'line', points: pointsOf(grid, all.slice(driven.length)), ink: 'pale', stroke: 'dotted' },
      ...pathMarks(grid, driven, firstUnknown < 0 ? driven.length : firstUnknown, zoom),
      ghostRing(unit, pose, zoom),
    ],
    tokens: [ghostOf(unit, pose, zoom)],
    handles: [
      ...impacts,
      ...hazards.map(({ at }) => glyph('warning', at)),
      ...(whole && plan.facings.length > 0 ? handleMarks(grid, unit, pose, plan.facings, zoom) : []),
    ],
    labels: [...hazards.map(({ at, text }): Label => ({ key: text, at, clear: 16, text, style: 'risk' })), ...labels],
  });
  const stays = whole && !driven.some((stride) => leavesMap(view.scene, stride));
  return merged([
    preview.fire ? ghostFireOverlay(board, { ...unit, pose }, preview.fire, zoom) : overlay(),
    stays ? forcedOverlay(view, unit, move, board.distances) : overlay(),
    groundMetOverlay(preview),
    path,
  ]);
}

/** The straight run that the planner foresaw, in words. */
function straightOn(view: Reader, { forced, end }: Plan, distances: Distances): MovePreview['next'] {
  if (!forced) return undefined;
  const leaves = stridesOf(gridOf(view.scene), end, forced.steps).some((stride) => leavesMap(view.scene, stride));
  const met = featureOf(view, forced.crash ?? '');
  const how = met?.kind === 'hazard' && effectOf(met) === 'deep' ? 'to the edge of' : 'into';
  const trouble = forced.crash ? `${how} ${obstacleName(view, forced.crash)}` : leaves && 'off the map';
  const outcome = trouble || (forced.unless ? `clear once ${obstacleName(view, forced.unless)} moves` : 'clear');
  return {
    steps: forced.steps,
    crashes: !!trouble,
    text: `Next round: coasts ${distances.words(forced.distance)}, ${outcome}`,
  };
}

function forcedOverlay(view: Reader, unit: Unit, { plan, gait, preview }: PlannedPath, distances: Distances): Overlay {
  const next = preview.next ?? straightOn(view, plan, distances);
  if (!next) return overlay();
  const grid = gridOf(view.scene);
  const strides = stridesOf(grid, plan.end, next.steps);
  const at = grid.centre(strides[Math.floor(strides.length * 0.6)]?.to ?? plan.end);
  return overlay({
    lines: forcedMarks(grid, plan.end, next, unit.footprint, gait.forced?.step.kind === 'reverse'),
    labels: [{ key: 'forced', at, clear: 16, text: next.text, style: next.crashes ? 'risk' : 'go' }],
  });
}

/** What the rules will make the active unit drive next. */
function coastOverlay({
  link: { view, gestures },
  selection,
  animation,
}: Pick<Board, 'animation' | 'link' | 'selection'>): Overlay {
  const { unit, offer } = selection.first.value ?? selection.turnEnd.value ?? {};
  const moving = animation.moment.value.poses.size > 0 || gestures.of('plan').length > 0;
  if (!unit || !offer?.path || view.get('prompt') || moving) return overlay();
  const grid = gridOf(view.scene);
  return overlay({ lines: forcedMarks(grid, stanceOf(grid, unit.pose), offer.path, unit.footprint) });
}
