import { radians } from './angle';
import { add, type Point, scale, subtract } from './point';
import { type Box, boxAround } from './polygon';

/** What a screen shows of the map. */
export interface Viewport {
  /** The map point at the middle of the screen. */
  centre: Point;
  /** CSS pixels to a cell. */
  zoom: number;
  /** How far the map is turned clockwise, in degrees. */
  rotation: number;
  width: number;
  height: number;
}

export function rotate({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function toScreen({ centre, zoom, rotation, width, height }: Viewport, point: Point): Point {
  return add(scale(rotate(subtract(point, centre), rotation), zoom), { x: width / 2, y: height / 2 });
}

export function toMap({ centre, zoom, rotation, width, height }: Viewport, pixel: Point): Point {
  return add(centre, rotate(scale(subtract(pixel, { x: width / 2, y: height / 2 }), 1 / zoom), -rotation));
}

/** A box of the map that holds all that is on screen. */
export function shownBox(viewport: Viewport): Box {
  const { width, height } = viewport;
  return boxAround([0, width].flatMap((x) => [0, height].map((y) => toMap(viewport, { x, y }))));
}

/** How far the map has slid across the screen between two views, or null if more than that has changed. */
export function slideBetween(from: Viewport, to: Viewport): Point | null {
  const alike = (['zoom', 'rotation', 'width', 'height'] as const).every((key) => from[key] === to[key]);
  return alike ? scale(rotate(subtract(from.centre, to.centre), to.rotation), to.zoom) : null;
}
