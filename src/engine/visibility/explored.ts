import { addCells } from '../../geometry/grid';
import { remembered } from '../../geometry/memo';
import { between } from '../../geometry/point';
import { type Box, boxHolds, grow, type Polygon } from '../../geometry/polygon';
import { HEXES, tileAt, tileId, tileOutline, tilesIn } from '../../road-tiles/lattice';
import type { Tile } from '../../road-tiles/tile';
import { boxOf, type Feature, type FeatureOf, isSolid, outlineOf } from '../../world/feature';
import {
  brushed,
  CHUNK_DOTS,
  chunkKey,
  DOTS_A_CELL,
  discAround,
  dotsInside,
  type FogChunk,
  type FogLayer,
} from '../../world/fog';
import { boundsOf, type Scene, sameExtent } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { groundLitBy, type LitGround, lightOfLamp } from '../space/light';
import type { Kind, Records } from '../store/records';
import type { Area } from '../store/script/area';
import { isOpen } from '../store/seat';
import { type Reader, Transaction } from '../store/state';
import { chunkOf, fogOf, groundLayer, isOpenAt, paintLayer } from './fog';

// Which scenery, and which of a road's tiles, the players are sent: each piece whole, once any of it is out of the fog.

/** In cells. It makes sure that even a thin fence has dots. */
const MARGIN = 0.5;

const footings = new WeakMap<Feature | Tile | Area | LitGround, { scene: Scene; dots: Map<string, FogChunk> }>();

const withMargin = (outline: Polygon): Polygon[] => [outline, ...brushed([...outline, ...outline.slice(0, 1)], MARGIN)];

function groundUnder(feature: Feature): Polygon[] {
  if (isSolid(feature)) return withMargin(outlineOf(feature));
  switch (feature.kind) {
    case 'area':
    case 'zone':
    case 'hazard':
      return withMargin(feature.outline);
    case 'road':
      return brushed(feature.line, feature.width / 2 + MARGIN);
    case 'cliff':
      return brushed(feature.line, MARGIN);
    case 'ramp':
      return withMargin(outlineOf(feature));
    case 'screen':
      return [discAround(feature.centre, feature.radius + MARGIN)];
    case 'lamp':
      return [discAround(feature.centre, MARGIN)];
  }
}

const CHUNK_CELLS = CHUNK_DOTS / DOTS_A_CELL;

function anyOpenAround(view: Reader, layer: FogLayer, { left, top, right, bottom }: Box): boolean {
  for (let row = Math.floor(top / CHUNK_CELLS); row * CHUNK_CELLS <= bottom; row++) {
    for (let column = Math.floor(left / CHUNK_CELLS); column * CHUNK_CELLS <= right; column++) {
      if (chunkOf(view, layer, chunkKey(column * CHUNK_DOTS, row * CHUNK_DOTS)).some(Boolean)) return true;
    }
  }
  return false;
}

function isAnyOpen(view: Reader, thing: Feature | Tile | Area | LitGround, ground: () => Polygon[]): boolean {
  const [{ scene }, known, layer] = [view, footings.get(thing), groundLayer(fogOf(view))];
  const dots = known && sameExtent(known.scene, scene) ? known.dots : dotsInside(ground(), boundsOf(scene));
  footings.set(thing, { scene, dots });
  return [...dots].some(([key, own]) => chunkOf(view, layer, key).some((bits, row) => (bits & (own[row] ?? 0)) !== 0));
}

/** A lamp is known by its light, at any time of day. The view must hold every wall, or the light would pass through. */
function isLampExplored(view: Reader, layer: FogLayer, lamp: FeatureOf<'lamp'>): boolean {
  if (isOpenAt(view, layer, lamp.centre)) return true;
  if (lamp.off || !anyOpenAround(view, layer, boxOf(lamp))) return false;
  const ground = groundLitBy(view, lightOfLamp(lamp));
  return isAnyOpen(view, ground, () => [ground.fan]);
}

export function isExplored(view: Reader, feature: Feature): boolean {
  const fog = fogOf(view);
  if (fog.mode === 'off') return true;
  const layer = groundLayer(fog);
  if (feature.kind === 'lamp') return isLampExplored(view, layer, feature);
  // Most of a large map's walls are settled without working out their dots.
  if (feature.kind === 'wall') {
    const midpoint = between(feature.from, feature.to, 0.5);
    if (boxHolds(boundsOf(view.scene), midpoint) && isOpenAt(view, layer, midpoint)) return true;
    if (!anyOpenAround(view, layer, grow(boxOf(feature), MARGIN))) return false;
  }
  return isAnyOpen(view, feature, () => groundUnder(feature));
}

export const isAreaExplored = (view: Reader, area: Area): boolean =>
  fogOf(view).mode === 'off' || isAnyOpen(view, area, () => withMargin(area.outline));

/** The ids of the tiles that a unit of the party stands on or beside. It could not be driven without them. */
export function tilesBeside({ scene: { route } }: Reader, unit: Unit): string[] {
  if (!route || !unit.present || !isOpen(unit)) return [];
  const cell = HEXES.cellAt(unit.pose);
  return [cell, ...HEXES.directions.map((way) => addCells(cell, way))].map((at) => tileId(tileAt(at, route.pitch)));
}

const exploredParts = new WeakMap<Tile, Tile>();

/** A tile with only its charted scenery, or null if none of it is known. It is the same object until that changes. */
export function exploredPartOf(view: Reader, tile: Tile): Tile | null {
  const { route } = view.scene;
  if (!route || fogOf(view).mode === 'off') return tile;
  const known =
    isAnyOpen(view, tile, () => [tileOutline(tile.at, route.pitch)]) ||
    view.all('unit').some((unit) => tilesBeside(view, unit).includes(tileId(tile.at)));
  if (!known) return null;
  // A ramp is part of the road's shape, as a cliff is: a path that ignored it could not be driven.
  const features = tile.features.filter((feature) => feature.kind === 'ramp' || isExplored(view, feature));
  if (features.length === tile.features.length) return tile;
  const last = exploredParts.get(tile);
  if (last?.features.length === features.length && features.every((each, i) => each === last.features[i])) return last;
  const part = { ...tile, features };
  exploredParts.set(tile, part);
  return part;
}

/** The ids of the features and tiles that a change to a chunk of fog may show or hide. */
export function sceneryUnder(view: Reader, chunkId: string): Record<'feature' | 'tile', string[]> {
  const [layer, column, row] = chunkId.split(/[ ,]/);
  if (layer !== groundLayer(fogOf(view))) return { feature: [], tile: [] };
  const [left, top] = [Number(column) * CHUNK_CELLS, Number(row) * CHUNK_CELLS];
  const box = grow({ left, top, right: left + CHUNK_CELLS, bottom: top + CHUNK_CELLS }, MARGIN);
  const { route } = view.scene;
  return {
    feature: view.featuresIn(box).map(({ id }) => id),
    // Scenery may overhang its tile.
    tile: route ? tilesIn(grow(box, route.pitch / 2), route.pitch).map(tileId) : [],
  };
}

/** A table without the scenery that is under the fog. A feature is only judged when it is asked for. */
export class ExploredView extends Transaction {
  private explored: readonly Feature[] | undefined;
  private readonly tiles = new Map<string, Tile | undefined>();
  private readonly lamps = new Map<Feature, boolean>();
  private readonly shows = (feature: Feature): boolean =>
    feature.kind === 'lamp'
      ? remembered(this.lamps, feature, () => isExplored(this.whole, feature))
      : isExplored(this, feature);

  constructor(private readonly whole: Reader) {
    super(whole);
  }

  override get<K extends Kind>(kind: K, id?: string): Records[K] | undefined {
    const record = super.get(kind, id);
    if (kind === 'tile' && record && id) {
      if (!this.tiles.has(id)) this.tiles.set(id, exploredPartOf(this.whole, record as Tile) ?? undefined);
      return this.tiles.get(id) as Records[K] | undefined;
    }
    return kind === 'feature' && record && !this.shows(record as Feature) ? undefined : record;
  }

  override entries<K extends Kind>(kind: K): ReadonlyMap<string, Records[K] | null> {
    if (kind === 'tile') return new Map([...super.entries(kind).keys()].map((id) => [id, this.get(kind, id) ?? null]));
    if (kind !== 'feature') return super.entries(kind);
    return new Map(this.all('feature').map((feature) => [feature.id, feature as Records[K]]));
  }

  override all<K extends Kind>(kind: K): readonly Records[K][] {
    if (kind === 'tile')
      return super.all('tile').flatMap(({ at }) => this.get('tile', tileId(at)) ?? []) as Records[K][];
    if (kind !== 'feature') return super.all(kind);
    this.explored ??= super.all('feature').filter(this.shows);
    return this.explored as readonly Records[K][];
  }

  override featuresIn(box: Box): Feature[] {
    return super.featuresIn(box).filter(this.shows);
  }

  override featuresOf<K extends Feature['kind']>(kind: K): FeatureOf<K>[] {
    return super.featuresOf(kind).filter(this.shows);
  }
}

/** Lifts the fog from a piece of scenery. */
export function markExplored(transaction: Transaction, feature: Feature): void {
  const fog = fogOf(transaction);
  if (fog.mode !== 'off') paintLayer(transaction, groundLayer(fog), groundUnder(feature), true);
}
