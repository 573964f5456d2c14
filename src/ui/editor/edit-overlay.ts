import type { GmBoard } from '../../client/gm-board';
import type { Drawn } from '../../client/tools/edit/drawn';
import { groundLitBy, lightOfLamp } from '../../engine/space/light';
import type { Reader } from '../../engine/store/state';
import { bearing, toward } from '../../geometry/angle';
import { between, distance, type Point } from '../../geometry/point';
import { boxAround, rectangle } from '../../geometry/polygon';
import { heartOf } from '../../geometry/ring';
import type { Ink, Mark } from '../../render/picture';
import { glyph } from '../../render/route-marks';
import { isRound, outlineOf } from '../../world/feature';
import { fitsAHazard } from '../../world/hazard';
import { areNeighbours } from '../../world/zone-map';
import { edgesOf } from '../map/overlays/ground-overlay';
import { type Label, merged, type Overlay, overlay } from '../map/overlays/overlay';

/** In pixels: the ticks that point down a cliff. */
const TICK = 16;
/** In pixels. */
const LAMP_RING = 7;

const solid = (points: readonly Point[], ink: Ink): Mark => ({ kind: 'line', points, ink, stroke: 'solid' });

function marksOf(feature: Drawn, ink: Ink, zoom: number): Mark[] {
  const filled = (outline: readonly Point[]): Mark => ({ kind: 'obstacle', outline, ink });
  if ('outline' in feature) return [solid([...feature.outline, ...feature.outline.slice(0, 1)], ink)];
  if ('line' in feature) {
    const beside = feature.line.slice(1).map((to, i): Mark => {
      const from = feature.line[i] as Point;
      const [middle, heading] = [between(from, to, 0.5), bearing(from, to)];
      if (feature.kind === 'road')
        return { kind: 'tint', outline: rectangle(middle, distance(from, to), feature.width, heading), alpha: 0.25 };
      return solid([middle, toward(middle, heading + 90, TICK / zoom)], ink);
    });
    return [...beside, solid(feature.line, ink)];
  }
  if ('radius' in feature || (feature.kind === 'prop' && isRound(feature))) {
    const radius = 'radius' in feature ? feature.radius : feature.width / 2;
    return [{ kind: 'ring', at: feature.centre, radius, ink, stroke: 'solid' }];
  }
  const arrow = feature.kind === 'ramp' ? [glyph('onward', feature.centre, feature.heading)] : [];
  return [filled(outlineOf(feature)), ...arrow];
}

/** Where a lamp's light falls, whatever the time of day. */
const lightMarks = (view: Reader, drawn: Drawn): Mark[] =>
  drawn.kind === 'lamp' ? [{ kind: 'fan', outline: groundLitBy(view, lightOfLamp(drawn)).fan, strength: 1 }] : [];

/** A hazard shows the cells that it would take. */
function previewOf(board: Pick<GmBoard, 'link' | 'ruleset'>, drawn: Drawn, zoom: number): Mark[] {
  if (drawn.kind !== 'hazard') return [...lightMarks(board.link.view, drawn), ...marksOf(drawn, 'go', zoom)];
  if (!fitsAHazard(drawn.outline)) return marksOf(drawn, 'foe', zoom);
  return edgesOf(board, drawn).map((outline) => ({ kind: 'frame', outline, ink: 'go', stroke: 'solid' }));
}

const toATenth = (cells: number): number => Math.round(cells * 10) / 10;

function sketchOverlay(board: Pick<GmBoard, 'distances' | 'link' | 'ruleset' | 'tools'>, zoom: number): Overlay {
  const { piece, sketch } = board.tools.edit;
  const points = sketch.points.value;
  const [first, before, last] = [points[0], points.at(-2), points.at(-1)];
  if (!piece.value || !first || !last) return overlay();
  const { gesture, make } = piece.value;
  const newFeatures = make(points, board.link.view.scene);
  const { left, top, right, bottom } = boxAround(points);
  const boxed = gesture === 'box' || ((gesture === 'outline' || gesture === 'patch') && points.length === 2);
  const text = boxed
    ? [right - left, bottom - top].map((side) => board.distances.figure(toATenth(side))).join(' × ')
    : board.distances.words(toATenth(distance(before ?? last, last)));
  return overlay({
    handles: [
      ...(newFeatures.length > 0 ? [] : [solid(points, 'go')]),
      ...newFeatures.flatMap((newFeature) => previewOf(board, { ...newFeature, id: '' }, zoom)),
      ...(gesture === 'stamp' ? [] : points.map((point) => glyph('bead', point))),
    ],
    labels: before && gesture !== 'stamp' ? [{ key: 'sketch', at: last, clear: 18, text, style: 'go' }] : [],
  });
}

function heldOverlay(board: Pick<GmBoard, 'link' | 'ruleset' | 'tools'>, zoom: number): Overlay {
  const {
    tools: { edit },
    link,
  } = board;
  const shape = edit.dragged.value ?? edit.held.value?.shape;
  if (!shape) return overlay();
  const links = (shape.kind === 'zone' ? link.view.featuresOf('zone') : []).flatMap((other): Mark[] =>
    shape.kind === 'zone' && areNeighbours(shape, other)
      ? [{ kind: 'line', points: [heartOf(shape.outline), heartOf(other.outline)], ink: 'go', stroke: 'dotted' }]
      : [],
  );
  const heading = 'heading' in shape ? shape.heading : 0;
  const knobs = edit.handles(zoom).map(({ at, role }): Mark => {
    if (role === 'turn') return glyph('handle', at, heading);
    return role === 'split' ? glyph('bead', at) : glyph('knob', at);
  });
  return overlay({
    lines: edit.dragged.value ? links : [...links, ...lightMarks(link.view, shape)],
    handles: [...(edit.dragged.value ? previewOf(board, shape, zoom) : marksOf(shape, 'pale', zoom)), ...knobs],
  });
}

/** Rules that count in zones draw them anyway. */
function zonesOverlay({ tools, link, ruleset }: Pick<GmBoard, 'link' | 'ruleset' | 'tools'>): Overlay {
  const zones = tools.edit.showsZones.value && !ruleset.zoned ? link.view.featuresOf('zone') : [];
  return overlay({
    lines: zones.map(({ outline }) => ({ kind: 'zone', outline })),
    labels: zones.map(
      ({ id, name, outline }): Label => ({ key: id, at: heartOf(outline), clear: 0, text: name, style: 'zone' }),
    ),
  });
}

/** A lamp with no post could not otherwise be found. */
function lampsOverlay({ link: { view } }: Pick<GmBoard, 'link'>, zoom: number): Overlay {
  const features = view.scene.route ? view.all('tile').flatMap((tile) => tile.features) : view.featuresOf('lamp');
  const ringOf = (at: Point): Mark => ({ kind: 'ring', at, radius: LAMP_RING / zoom, ink: 'pale', stroke: 'solid' });
  return overlay({ lines: features.flatMap((each) => (each.kind === 'lamp' && each.bare ? ringOf(each.centre) : [])) });
}

export function editOverlay(board: GmBoard, zoom: number): Overlay {
  const doomed = board.tools.edit.doomed.value.flatMap((feature) => marksOf(feature, 'foe', zoom));
  return merged([
    zonesOverlay(board),
    lampsOverlay(board, zoom),
    heldOverlay(board, zoom),
    sketchOverlay(board, zoom),
    overlay({ handles: doomed }),
  ]);
}
