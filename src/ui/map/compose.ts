import { computed, type ReadonlySignal } from '@preact/signals';
import type { Board } from '../../client/board';
import { computedData } from '../../client/computed-data';
import { ShownTraces } from '../../client/effects/shown-traces';
import type { Point } from '../../geometry/point';
import { pointsAlong } from '../../geometry/ring';
import { jolted, shakeOf } from '../../render/effects/jolt';
import { fixedGround, type Ground, roadGround } from '../../render/ground';
import type { Picture } from '../../render/picture';
import { withTracing } from '../../render/tracing';
import { gridOf } from '../../world/scene';
import { composeAnnotations } from './compose-annotations';
import { composeLight } from './compose-light';
import { shapeOverlay } from './overlays/annotation-overlay';
import { destinationOverlay, zoneOverlay } from './overlays/destination-overlay';
import { composeFogOverlay } from './overlays/fog-overlay';
import { gestureOverlay } from './overlays/gesture-overlay';
import { hazardOverlay, hazardsInReach } from './overlays/ground-overlay';
import { merged, type Overlay } from './overlays/overlay';
import { pieceOverlay, trainsShown } from './overlays/piece-overlay';
import { planOverlay, regionsOf } from './overlays/plan-overlay';
import { quickOverlay } from './overlays/quick-overlay';
import { previewedRoad, roadOverlay } from './overlays/road-overlay';
import { areasOverlay, litOverlay } from './overlays/scene-overlay';
import { toolOverlay } from './overlays/tool-overlay';
import { unitOverlay } from './overlays/unit-overlay';

/** Points a cell apart along each path that is being planned, here or on another screen. */
const pathsIn = (plans: readonly Overlay[]): Point[] =>
  merged(plans).lines.flatMap((mark) =>
    mark.kind === 'line' && mark.bold
      ? mark.points.slice(1).flatMap((to, i) => pointsAlong(mark.points[i] as Point, to, 1))
      : [],
  );

/** What one screen alone draws, so that the others need not load it. */
export type OwnOverlays = Record<'below' | 'above', ((zoom: number) => Overlay)[]>;

/** The map's picture and labels. Each part is recomputed only when something that it reads has changed. */
export function composeMap(
  board: Board,
  own: OwnOverlays = { below: [], above: [] },
): { picture: ReadonlySignal<Picture>; overlay: ReadonlySignal<Overlay> } {
  const { link, ruleset, camera, plan, animation } = board;
  const zoom = computed(() => camera.viewport.value.zoom);
  const gait = computed(() => plan.cells.move.value?.gait.id);
  const regions = computed(() => regionsOf(board, gait.value));

  // The state is ahead of the animation. Damage is not shown until the impact that caused it.
  const impactAhead = computed(() => animation.moment.value.impactAhead);
  let standing = link.view.all('feature');
  const features = computed(() => {
    if (!impactAhead.value) standing = link.view.all('feature');
    return standing;
  });
  const cards = computed(
    () => new Map(link.view.all('unit').map((unit) => [unit.id, ruleset.card(link.view, animation.shown(unit))])),
  );

  // Apart, so that a command which leaves the scenery alone does not make the tiles check their sources.
  const scene = computed(() => link.view.scene);
  const encounter = computed(() => link.view.game.encounter);
  // Two encounters may have the same name and size.
  const here = (ground: Ground): Ground => ({ ...ground, place: `${encounter.value} ${ground.place}` });
  const { sky, beams } = composeLight(board, () => units.value.tokens);
  const fixed = computed(() => here(fixedGround(scene.value, features.value, !ruleset.zoned, sky.value)));
  const ground = computed(() => {
    const road = previewedRoad(board);
    const plain = road ? here(roadGround(scene.value, road, sky.value)) : fixed.value;
    return board.toolName.value === 'edit' ? withTracing(plain, link.view) : plain;
  });
  // A new tile is shown for a moment before the move goes on, and is painted then.
  const movers = computed(() => (animation.moment.value.effect ? [] : [...animation.moment.value.poses.values()]));
  const shownTraces = new ShownTraces();
  const traces = computed(() =>
    shownTraces.of(link.view.all('trace'), animation.moment.value.poses, impactAhead.value),
  );
  const trains = computed(() => trainsShown(board));
  const fogOverlay = composeFogOverlay(board);
  const destination = computed(() => destinationOverlay(board, zoom.value));
  const planned = computed(() => planOverlay(board, zoom.value));
  const gestures = computed(() => gestureOverlay(board, zoom.value));
  const path = computed(() => [
    ...pathsIn([destination.value, planned.value, gestures.value]),
    ...(plan.aim.value ? [plan.aim.value.point] : []),
  ]);
  const tools = [
    ...[quickOverlay, toolOverlay].map((part) => computed(() => part(board, zoom.value))),
    ...own.above.map((part) => computed(() => part(zoom.value))),
  ];
  const ghosts = computedData(() => [destination, planned, ...tools, gestures].flatMap((part) => part.value.tokens));
  const units = computed(() => unitOverlay(board, zoom.value, cards.value, ghosts.value));
  const parts = [
    computed(() => roadOverlay(board)),
    computed(() => pieceOverlay(board)),
    computed(() => zoneOverlay(board, zoom.value)),
    computed(() => areasOverlay(board, zoom.value)),
    computed(() => hazardsInReach(board, regions.value)),
    computed(() => hazardOverlay(board, path.value, zoom.value)),
    ...own.below.map((part) => computed(() => part(zoom.value))),
    computed(() => litOverlay(board, zoom.value)),
    ...composeAnnotations(board, zoom),
    computed(() =>
      shapeOverlay(
        board,
        units.value.tokens.filter(({ look }) => look !== 'ghost'),
        zoom.value,
      ),
    ),
    destination,
    planned,
    units,
    ...tools,
    gestures,
  ];
  const overlay = computed(() => ({ ...merged(parts.map((part) => part.value)), tokens: units.value.tokens }));
  const picture = computed(() => ({
    ...overlay.value,
    lines: parts.map((part) => part.value.lines),
    viewport: camera.viewport.value,
    grid: gridOf(link.view.scene),
    ground: ground.value,
    beams: beams.value,
    movers: movers.value,
    traces: traces.value,
    trains: trains.value,
    fogOverlay: fogOverlay.value,
    regions: regions.value,
    tokens: jolted(overlay.value.tokens, animation.effects.shown.value, zoom.value),
    effects: animation.effects.shown.value,
    shake: shakeOf(board.pointers.pressed ? [] : animation.effects.shown.value),
  }));
  return { picture, overlay };
}
