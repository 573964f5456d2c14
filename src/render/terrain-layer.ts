import { Container } from 'pixi.js';
import { distance, type Point } from '../geometry/point';
import { type Box, boxContains, boxesMeet, boxHolds, centreOfBox, grow } from '../geometry/polygon';
import { shownBox, type Viewport } from '../geometry/viewport';
import type { Ground } from './ground';
import { TerrainTile } from './terrain-tile';

const TILE_PIXELS = 512;
const OVERVIEW_PIXELS = 1024;
/** Between these, baking may take half as long as the last frame did, or a slow screen would fill a tile at a time. */
const BAKE_MS_A_FRAME = { min: 8, max: 100 };
/** A zoom must rest this long before tiles are baked for it. */
const SETTLE_MS = 140;
/** Tiles that may wait for their part of a picture at once. */
const MAX_WAITING = 4;
/** The camera goes back and forth between units, so this many times as many tiles are kept as it needs at once. */
const KEPT = 1.6;
/** Tiles of another zoom are good enough for a moment, if it is within this factor. */
const NEAR_ZOOM = 1.6;

const nearer = (a: TerrainTile, b: TerrainTile, to: Box): number =>
  distance(centreOfBox(a.box), centreOfBox(to)) - distance(centreOfBox(b.box), centreOfBox(to));

/** The ground and scenery, baked at the exact zoom into tiles, of which only those nearest to the screen are kept. */
export class TerrainLayer extends Container {
  private ground: Ground | null = null;
  /** The whole map, coarsely, to show through while tiles are on their way. */
  private overview: TerrainTile | null = null;
  private readonly tiles = new Map<string, TerrainTile>();
  /** Tiles of an earlier zoom, shown until the present ones cover the screen. */
  private readonly outgoing: TerrainTile[] = [];
  private density = 0;
  private zooming = { density: 0, since: 0 };
  /** Every tile in this box is as it should be. */
  private finished: Box | null = null;
  /** When the last frame ran out of time for baking, if it did. */
  private pausedAt: number | null = null;

  constructor(private readonly requestFrame: () => void) {
    super();
  }

  /** `movers` are where units are being animated. */
  draw(ground: Ground, viewport: Viewport, resolution: number, movers: readonly Point[]): void {
    const arriving = ground.place !== this.ground?.place;
    if (arriving) this.arrive(ground);
    this.notice(ground);
    const [density, shown] = [viewport.zoom * resolution, shownBox(viewport)];
    const ahead = grow(shown, TILE_PIXELS / density / (ground.bounds ? 4 : 2));
    if (density === this.density && this.finished && boxContains(this.finished, ahead)) return;

    if (ground.paintPicture && this.overview && !this.overview.isBaked) this.bake(ground, this.overview);
    const isNear = Math.abs(Math.log(density / this.density)) < Math.log(NEAR_ZOOM);
    this.zoomTo(density, arriving, movers.length > 0 && isNear);
    const isSharp = density === this.density;
    if (isSharp && (arriving || movers.length === 0)) this.bakeAll(ground, ahead, arriving ? shown : null);
    else if (isNear) this.bakeUrgent(ground, shown, movers);
    if (!isSharp || movers.length > 0) this.requestFrame();
    // Under tiles that hide it, it would only fill every pixel twice.
    if (this.overview) this.overview.visible = !isSharp || !this.tilesIn(ground, shown).every((tile) => tile.isBaked);
  }

  private zoomTo(density: number, atOnce: boolean, canWait: boolean): void {
    const now = performance.now();
    if (density !== this.zooming.density) this.zooming = { density, since: now };
    if (density === this.density) return;
    this.finished = null;
    if (!atOnce && (canWait || now - this.zooming.since < SETTLE_MS)) return;
    this.outgoing.push(...this.tiles.values());
    this.tiles.clear();
    this.density = density;
  }

  /** Tiles that meet `atOnce` are baked in this frame, however long that takes. */
  private bakeAll(ground: Ground, area: Box, atOnce: Box | null): void {
    const now = performance.now();
    const allowed = Math.min(BAKE_MS_A_FRAME.max, Math.max(BAKE_MS_A_FRAME.min, (now - (this.pausedAt ?? now)) / 2));
    this.pausedAt = null;
    const wanted = this.tilesIn(ground, area);
    for (const [key, tile] of [...this.tiles].sort(([, a], [, b]) => nearer(a, b, area)).slice(wanted.length * KEPT)) {
      if (wanted.includes(tile)) continue;
      tile.destroy();
      this.tiles.delete(key);
    }
    for (const tile of wanted) if (atOnce && boxesMeet(tile.box, atOnce)) this.bake(ground, tile);
    for (const tile of wanted.filter(({ isStale }) => isStale)) {
      if (performance.now() - now > allowed) {
        this.pausedAt = performance.now();
        this.requestFrame();
        return;
      }
      this.bake(ground, tile);
    }
    // Each tile that is waiting asks for a frame when it is done.
    if (this.waiting > 0) return;
    for (const tile of this.outgoing.splice(0)) tile.destroy();
    if (this.overview?.isStale) this.bake(ground, this.overview);
    this.finished = this.waiting > 0 ? null : this.wholeTiles(area);
  }

  /** While something moves, a frame paints at most one tile, and only one that is blank or is being driven on. */
  private bakeUrgent(ground: Ground, shown: Box, movers: readonly Point[]): void {
    const isDrivenOn = ({ box }: TerrainTile): boolean =>
      movers.some((mover) => boxHolds(grow(box, (box.right - box.left) / 2), mover));
    const stale = this.tilesIn(ground, shown).filter(({ isStale }) => isStale);
    const tile = stale.find(isDrivenOn) ?? stale.find(({ isBaked }) => !isBaked);
    if (tile) this.bake(ground, tile);
  }

  private get present(): TerrainTile[] {
    return [...this.tiles.values(), ...(this.overview ? [this.overview] : [])];
  }

  private get waiting(): number {
    return this.present.filter(({ isWaiting }) => isWaiting).length;
  }

  private arrive({ bounds }: Ground): void {
    for (const tile of [...this.present, ...this.outgoing.splice(0)]) tile.destroy();
    this.tiles.clear();
    const longest = bounds ? Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top) : 0;
    this.overview = bounds && this.addTile(bounds, Math.min(12, OVERVIEW_PIXELS / longest));
  }

  private notice(ground: Ground): void {
    if (ground === this.ground) return;
    this.ground = ground;
    this.finished = null;
    for (const tile of this.present) tile.notice(ground);
  }

  private wholeTiles({ left, top, right, bottom }: Box): Box {
    const side = TILE_PIXELS / this.density;
    const down = (at: number): number => Math.floor(at / side) * side;
    return { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
  }

  /** From the middle outwards. Those that are missing are added, unbaked. */
  private tilesIn({ bounds }: Ground, area: Box): TerrainTile[] {
    const side = TILE_PIXELS / this.density;
    const found: TerrainTile[] = [];
    for (let row = Math.floor(area.top / side); row * side < area.bottom; row++) {
      for (let column = Math.floor(area.left / side); column * side < area.right; column++) {
        const box = { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side };
        if (bounds && !boxesMeet(grow(box, -1e-6), bounds)) continue;
        const key = `${column},${row}`;
        if (!this.tiles.has(key)) this.tiles.set(key, this.addTile(box, this.density));
        found.push(this.tiles.get(key) as TerrainTile);
      }
    }
    return found.sort((a, b) => nearer(a, b, area));
  }

  private addTile(box: Box, density: number): TerrainTile {
    return this.addChild(
      new TerrainTile(box, density, () => {
        this.finished = null;
        this.requestFrame();
      }),
    );
  }

  private bake(ground: Ground, tile: TerrainTile): void {
    if (!ground.paintPicture || this.waiting < MAX_WAITING) tile.bake(ground);
  }
}
