import type { Board } from '../../client/board';
import type { Draft } from '../../client/driver';
import { leavesMap, obstacleName, stridesFrom } from '../../engine/move';
import type { Reader } from '../../engine/state';
import { toward } from '../../geometry/angle';
import { direction, notch } from '../../geometry/grid';
import { between } from '../../geometry/point';
import { poseOf, stanceOf } from '../../geometry/pose';
import { courseOf, type Stride, stridesOf } from '../../movement/step';
import type { Region } from '../../render/picture';
import { bendsOf, forcedMarks, ghostRing, glyph, handleMarks, pathMarks, pointsOf } from '../../render/route-marks';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { type Label, merged, type Overlay, overlay } from './overlay';
import { ghostOf } from './unit-overlay';

/** The direct stops of one gait stand out: the one being driven in, or else the first. */
export function regionsOf(board: Board, gait: string | undefined): Region[] {
  const survey = board.driver.survey.value;
  if (!survey) return [];
  if (survey.deadEnd) return [{ cells: survey.deadEnd, style: 'hatched' }];
  const gamble = board.driver.offer.value?.input.kind === 'gamble';
  const main = survey.direct.filter((zone, index) =>
    gamble ? index > 0 : zone.gait === (gait ?? survey.direct[0]?.gait),
  );
  const others = survey.direct.filter((zone) => !main.includes(zone));
  return [
    { cells: survey.roundabout, style: board.driver.wish.value.gait === null ? 'faint' : 'other' },
    ...others.map(({ cells }): Region => ({ cells, style: 'other' })),
    ...others.map(({ doomed }): Region => ({ cells: doomed, style: 'other-hatched' })),
    ...main.map(({ cells }): Region => ({ cells, style: 'go' })),
    ...main.map(({ doomed }): Region => ({ cells: doomed, style: 'hatched' })),
  ];
}

export function planOverlay(board: Board, zoom: number): Overlay {
  const { driver, selection, link } = board;
  const unit = selection.unit.value;
  const draft = driver.draft.value;
  const aim = driver.aim.value;
  if (!unit || !driver.offer.value) return coastOverlay(board);
  const waypoints = driver.wish.value.waypoints.map(({ point }) => glyph('waypoint', point));
  const cursor = aim && driver.miss.value ? [glyph('cursor', aim.point)] : [];
  return merged([
    draft ? draftOverlay(link.view, unit, draft, zoom) : overlay(),
    overlay({ handles: [...waypoints, ...cursor] }),
  ]);
}

/** The strides that will be driven if every impact goes as expected. */
export function drivenStrides(view: Reader, unit: Unit, { plan, preview }: Draft): Stride[] {
  const strides = stridesFrom(view.scene, unit, plan.steps).slice(0, preview.cutShort ?? undefined);
  const leaving = strides.findIndex((stride) => leavesMap(view.scene, stride));
  return leaving < 0 ? strides : strides.slice(0, leaving + 1);
}

function draftOverlay(view: Reader, unit: Unit, draft: Draft, zoom: number): Overlay {
  const grid = gridOf(view.scene);
  const { plan, preview } = draft;
  const all = stridesFrom(view.scene, unit, plan.steps);
  const driven = drivenStrides(view, unit, draft);
  const whole = driven.length === all.length;
  const pose = poseOf(grid, driven.at(-1)?.to ?? stanceOf(grid, unit.pose));
  const impacts = preview.impacts.map(({ step: index }) => {
    const { from, step } = all[index] as Stride;
    const degrees = (courseOf(grid, from.facing, step) ?? direction(grid, from.facing)).degrees;
    return glyph('impact', toward(grid.centre(from), degrees, unit.footprint.length / 2 + 0.4));
  });
  const labels = bendsOf(grid, driven).map(({ at, stride: { step } }, index): Label => {
    const text = step.kind === 'turn' ? `${Math.abs(step.by) * notch(grid)}°` : 'Drift';
    return { key: `bend ${index}`, at, clear: 14, text, style: 'note' };
  });
  const path = overlay({
    lines: [
      { kind: 'line', points: pointsOf(grid, all.slice(driven.length)), ink: 'pale', stroke: 'dotted' },
      ...pathMarks(grid, driven, zoom),
      ghostRing(unit.footprint, pose, zoom),
    ],
    tokens: [ghostOf(unit, pose)],
    handles: [...impacts, ...(whole ? handleMarks(grid, unit.footprint, pose, plan.facings, zoom) : [])],
    labels,
  });
  const stays = whole && !driven.some((stride) => leavesMap(view.scene, stride));
  return stays ? merged([forcedOverlay(view, unit, draft), path]) : path;
}

function forcedOverlay(view: Reader, unit: Unit, { plan: { forced, end }, gait }: Draft): Overlay {
  if (!forced || !gait.forced) return overlay();
  const grid = gridOf(view.scene);
  const strides = stridesOf(grid, end, forced.steps);
  const leaves = strides.some((stride) => leavesMap(view.scene, stride));
  const trouble = forced.crash ? `into ${obstacleName(view, forced.crash)}` : leaves && 'off the map';
  const outcome = trouble || (forced.unless ? `clear once ${obstacleName(view, forced.unless)} moves` : 'clear');
  const degrees = courseOf(grid, end.facing, gait.forced.step)?.degrees ?? 0;
  const at = between(grid.centre(end), grid.centre(strides.at(-1)?.to ?? end), 0.75);
  const text = `Next round: coasts ${forced.distance} ${view.scene.scale}, ${outcome}`;
  return overlay({
    lines: forcedMarks(grid, end, strides, degrees, !!trouble, unit.footprint.length / 2 + 0.3),
    labels: [{ key: 'forced', at, clear: 16, text, style: trouble ? 'risk' : 'go' }],
  });
}

/** What the active unit will drive if its turn ends now. */
function coastOverlay({ link: { view }, selection, animation }: Board): Overlay {
  const end = selection.turnEnd.value;
  if (!end?.offer.path || animation.moment.value.poses.size > 0) return overlay();
  const grid = gridOf(view.scene);
  const start = stanceOf(grid, end.unit.pose);
  const { steps, crashes } = end.offer.path;
  const degrees = (steps[0] && courseOf(grid, start.facing, steps[0])?.degrees) ?? end.unit.pose.heading;
  const nose = end.unit.footprint.length / 2 + 0.3;
  return overlay({ lines: forcedMarks(grid, start, stridesOf(grid, start, steps), degrees, crashes, nose) });
}
