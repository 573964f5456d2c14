import { toward } from '../../geometry/angle';
import { distanceTo } from '../../geometry/carve';
import type { Cell } from '../../geometry/grid';
import { distance } from '../../geometry/point';
import { type Box, grow } from '../../geometry/polygon';
import { tileOutline, tilesIn } from '../../road-tiles/lattice';
import type { Road } from '../../road-tiles/road';
import type { Tile } from '../../road-tiles/tile';
import { type Legged, landAt, landsOf, spansBetween } from '../../world/lands/land';
import type { Route, Scene } from '../../world/scene';
import { releaseCanvas } from '../canvas';
import { lookOf } from '../lands/looks';
import { afterDark } from '../light/glow';
import { channelsOf, mix, translucent } from '../palette';
import { type Brush, fill, paintWithin } from '../terrain/brush';
import { swell } from '../terrain/noise';
import { outlineOfStub, STUB_CELLS, type Stub, stubsInto, unlaidTile } from './unlaid';

/**
 * How thick the haze is at the border and from so many pitches beyond it, and how much its clouds add or take away.
 * The land under it is painted at `blur` pixels a texel.
 */
const HAZE = { border: 0.3, beyond: 0.64, pitches: 0.4, clouds: 0.13, blur: 3.5 };
const CLEAR_AIR = { ...HAZE, border: 0.05, beyond: 0.54, pitches: 0.95, blur: 1 };
/** Where a road leads in, it is thick in any air: round a point so many pitches on, and this far from that. */
const BANK = { on: 0.36, pitches: 0.6 };
/** The dark turns this into the deep blue of the night's haze. */
const NIGHT_AIR = '#70727A';

const hazeOf = (scene: Scene): typeof HAZE =>
  landsOf(scene).some((land) => lookOf(land).hasClearAir) ? CLEAR_AIR : HAZE;

type Sheet = Pick<Brush, 'context' | 'view'>;

/** A coarse canvas over the view. Its texels are fixed to the map, so that neighbouring views meet. */
function coarseOver({ view }: Brush, texel: number): Sheet {
  const [left, top] = [view.left, view.top].map((at) => (Math.floor(at / texel) - 2) * texel) as [number, number];
  const [width, height] = [view.right - left, view.bottom - top].map((side) => Math.ceil(side / texel) + 2);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return {
    context: canvas.getContext('2d') as CanvasRenderingContext2D,
    view: { left, top, right: left + canvas.width * texel, bottom: top + canvas.height * texel },
  };
}

function lay({ context }: Sheet, { context: { canvas }, view }: Sheet): void {
  context.drawImage(canvas, view.left, view.top, view.right - view.left, view.bottom - view.top);
}

function paintStub(brush: Brush, route: Legged, stub: Stub): void {
  const { asphalt, barrier } = lookOf(landAt(route, stub.from)).road;
  const end = toward(stub.from, stub.degrees, STUB_CELLS);
  const fading = (colour: string): CanvasGradient => {
    const paint = brush.context.createLinearGradient(stub.from.x, stub.from.y, end.x, end.y);
    for (const [i, alpha] of [1, 0.85, 0.4, 0].entries()) paint.addColorStop(i / 3, translucent(colour, alpha));
    return paint;
  };
  fill(brush, fading(asphalt), outlineOfStub(stub));
  for (const side of [-90, 90]) {
    const from = toward(stub.from, stub.degrees + side, stub.width / 2 + 0.08);
    fill(brush, fading(barrier), outlineOfStub({ ...stub, from, width: 0.24 }));
  }
}

function airAt(route: Legged, x: number): string {
  return spansBetween(route, x, x).reduce(
    (air, { land, from }) => mix(air, lookOf(land).haze, Math.min(1, (x - from) / route.pitch + 0.5)),
    lookOf(landAt(route, { x: x - route.pitch, y: 0 })).haze,
  );
}

function airOver(brush: Brush, scene: Scene, road: Road): Sheet {
  const haze = hazeOf(scene);
  const texel = Math.max(0.6, 14 * brush.pixel);
  const air = coarseOver(brush, texel);
  const { width, height } = air.context.canvas;
  const reach = haze.pitches * road.pitch;
  const laid = road.tilesIn(grow(air.view, reach)).map(({ at }) => tileOutline(at, road.pitch));
  const banks = tilesIn(grow(air.view, road.pitch), road.pitch)
    .flatMap((at) => (road.tile(at) ? [] : stubsInto(road, at)))
    .map(({ from, degrees }) => toward(from, degrees, BANK.on * road.pitch));
  const image = new ImageData(width, height);
  for (let column = 0; column < width; column++) {
    const x = air.view.left + (column + 0.5) * texel;
    const colour = channelsOf(mix(airAt(scene.route as Route, x), NIGHT_AIR, scene.sky?.time === 'night' ? 0.8 : 0));
    for (let row = 0; row < height; row++) {
      const point = { x, y: air.view.top + (row + 0.5) * texel };
      const out = Math.min(reach, ...laid.map((outline) => distanceTo(outline, point))) / reach;
      const inBank = 1 - Math.min(1, ...banks.map((bank) => distance(bank, point) / (BANK.pitches * road.pitch)));
      const depth = Math.max(haze === HAZE ? out * (2 - out) : out * out * (3 - 2 * out), inBank * (2 - inBank));
      const clouds = haze.clouds * (swell(brush, point, 13) + 0.45 * swell(brush, point, 4.7));
      const thickness = haze.border + (haze.beyond + clouds - haze.border) * depth;
      image.data.set([...colour, 255 * thickness], 4 * (row * width + column));
    }
  }
  air.context.putImageData(image, 0, 0);
  return air;
}

/**
 * Paints the places where no tile is laid: the same land, blurred, under haze. It spills over the tiles that are laid.
 * `clip` keeps what glows, which is painted last, off those.
 */
export function paintHaze(
  brush: Brush,
  scene: Scene,
  road: Road,
  places: readonly Cell[],
  paintTiles: (brush: Brush, tiles: Tile[], box: Box) => void,
  clip: () => void,
): void {
  const pixel = brush.pixel * hazeOf(scene).blur;
  const land: Brush = { ...brush, ...coarseOver(brush, pixel), pixel, ...(brush.glows && { glows: [] }) };
  const tiles = places.map((at) => unlaidTile(scene, road, at));
  paintWithin(land, land.view, (box) => paintTiles(land, tiles, box));
  const { canvas } = land.context;
  lay(brush, land);
  for (const stub of places.flatMap((at) => stubsInto(road, at))) paintStub(brush, scene.route as Route, stub);
  const air = airOver(brush, scene, road);
  lay(brush, air);
  const release = (): void => {
    for (const { context } of [land, air]) releaseCanvas(context.canvas);
  };
  const paintGlows = (): void => {
    land.context.clearRect(0, 0, canvas.width, canvas.height);
    for (const glow of land.glows ?? []) glow();
    // Thick haze dims lights twice over, or they would be all that showed.
    paintWithin(land, land.view, () => {
      land.context.globalCompositeOperation = 'destination-out';
      lay(land, air);
      if (hazeOf(scene) === HAZE) lay(land, air);
    });
    clip();
    lay(brush, land);
    release();
  };
  if (land.glows?.length) afterDark(brush, paintGlows);
  else release();
}
