import { Container, Sprite } from 'pixi.js';
import { type Box, boxesMeet, boxHolds, grow } from '../geometry/polygon';
import { shownBox, type Viewport } from '../geometry/viewport';
import { releaseCanvas } from './canvas';
import { textureOf } from './canvas-texture';
import type { Ground } from './ground';

const TILE_PIXELS = 512;
/** Painted beyond each side of a tile, so that neighbours overlap and no seam shows at any scale. */
const BLEED_PIXELS = 2;
const OVERVIEW_PIXELS = 1024;
/** Between these, baking may take half as long as the last frame did, or a slow screen would fill a tile at a time. */
const BAKE_MS_A_FRAME = { min: 8, max: 100 };
/** A zoom must rest this long before tiles are baked for it. */
const SETTLE_MS = 140;
/** Tiles that may wait for their part of a picture at once. */
const MAX_WAITING = 4;
const RETRY_MS = 3000;

/** A part of the ground, at one density. It has no sprite until it is first baked. */
interface Tile {
  box: Box;
  density: number;
  sprite?: Sprite;
  sources: readonly unknown[];
  stale: boolean;
  /** It is waiting for its part of a picture. */
  waiting: boolean;
  discarded?: true;
}

const unbaked = (box: Box, density: number): Tile => ({ box, density, sources: [], stale: true, waiting: false });

/** Painted ground has no gaps, but a GM's picture may have. */
const isOpaque = ({ bounds, paintPicture }: Ground, { left, top, right, bottom }: Box): boolean =>
  !paintPicture && !!bounds && boxHolds(bounds, { x: left, y: top }) && boxHolds(bounds, { x: right, y: bottom });

function discard(tile: Tile): void {
  tile.discarded = true;
  tile.sprite?.destroy({ texture: true, textureSource: true });
}

/** The ground and scenery, baked at the exact zoom into tiles that are kept only while they are near the screen. */
export class TerrainLayer extends Container {
  private ground: Ground | null = null;
  /** The whole map, coarsely, to show through while tiles are on their way. */
  private overview: Tile | null = null;
  private readonly tiles = new Map<string, Tile>();
  /** Tiles of an earlier zoom, shown until the present ones cover the screen. */
  private readonly outgoing: Tile[] = [];
  private density = 0;
  private zooming = { density: 0, since: 0 };
  private waiting = 0;
  /** When the last frame ran out of time for baking, if it did. */
  private pausedAt: number | null = null;

  constructor(private readonly requestFrame: () => void) {
    super();
  }

  draw(ground: Ground, viewport: Viewport, resolution: number): void {
    this.refresh(ground, viewport, resolution);
    // Under tiles that hide it, it would only fill every pixel twice.
    const hidden =
      this.density === viewport.zoom * resolution &&
      this.wanted(ground, shownBox(viewport), viewport).every(([key]) => this.tiles.get(key)?.sprite);
    if (this.overview?.sprite) this.overview.sprite.visible = !hidden;
  }

  private refresh(ground: Ground, viewport: Viewport, resolution: number): void {
    const arriving = ground.place !== this.ground?.place;
    if (arriving) this.arrive(ground);
    this.notice(ground);
    if (ground.paintPicture && this.overview && !this.overview.sprite) this.bake(ground, this.overview);
    const now = performance.now();
    const allowed = Math.min(BAKE_MS_A_FRAME.max, Math.max(BAKE_MS_A_FRAME.min, (now - (this.pausedAt ?? now)) / 2));
    this.pausedAt = null;
    const density = viewport.zoom * resolution;
    if (density !== this.zooming.density) this.zooming = { density, since: now };
    if (density !== this.density) {
      if (!arriving && now - this.zooming.since < SETTLE_MS) {
        this.requestFrame();
        return;
      }
      this.outgoing.push(...this.tiles.values());
      this.tiles.clear();
      this.density = density;
    }

    const shown = shownBox(viewport);
    const side = TILE_PIXELS / density;
    for (const [key, tile] of this.tiles) {
      if (boxesMeet(tile.box, grow(shown, side))) continue;
      discard(tile);
      this.tiles.delete(key);
    }
    for (const [key, box] of this.wanted(ground, grow(shown, ground.bounds ? side / 4 : side / 2), viewport)) {
      const tile = this.tiles.get(key) ?? unbaked(box, density);
      this.tiles.set(key, tile);
      if (!tile.stale) continue;
      if (!arriving && performance.now() - now > allowed) {
        this.pausedAt = performance.now();
        this.requestFrame();
        return;
      }
      this.bake(ground, tile);
    }
    // Each tile that is waiting asks for a frame when it is done.
    if (this.waiting > 0) return;
    for (const tile of this.outgoing.splice(0)) discard(tile);
    if (this.overview?.stale) this.bake(ground, this.overview);
  }

  private get present(): Tile[] {
    return [...this.tiles.values(), ...(this.overview ? [this.overview] : [])];
  }

  private arrive({ bounds }: Ground): void {
    for (const tile of [...this.present, ...this.outgoing.splice(0)]) discard(tile);
    this.tiles.clear();
    const longest = bounds ? Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top) : 0;
    this.overview = bounds && unbaked(bounds, Math.min(12, OVERVIEW_PIXELS / longest));
  }

  /** Marks as stale whatever a change to the scene has touched. */
  private notice(ground: Ground): void {
    if (ground === this.ground) return;
    this.ground = ground;
    for (const tile of this.present) {
      const sources = ground.sourcesOf(tile.box);
      tile.stale ||= sources.length !== tile.sources.length || sources.some((source, i) => source !== tile.sources[i]);
    }
  }

  /** From the middle of the screen outwards. */
  private wanted({ bounds }: Ground, area: Box, { centre }: Viewport): [string, Box][] {
    const side = TILE_PIXELS / this.density;
    const boxes: [string, Box][] = [];
    for (let row = Math.floor(area.top / side); row * side < area.bottom; row++) {
      for (let column = Math.floor(area.left / side); column * side < area.right; column++) {
        const box = { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side };
        if (!bounds || boxesMeet(grow(box, -1e-6), bounds)) boxes.push([`${column},${row}`, box]);
      }
    }
    const away = ({ left, top }: Box): number => Math.hypot(left + side / 2 - centre.x, top + side / 2 - centre.y);
    return boxes.sort(([, a], [, b]) => away(a) - away(b));
  }

  /** With a picture it finishes later, or is left for a later frame. */
  private bake(ground: Ground, tile: Tile): void {
    if (tile.waiting || (ground.paintPicture && this.waiting >= MAX_WAITING)) return;
    const { box, density } = tile;
    const painted = grow(box, BLEED_PIXELS / density);
    const canvas = document.createElement('canvas');
    canvas.width = Math.round((painted.right - painted.left) * density);
    canvas.height = Math.round((painted.bottom - painted.top) * density);
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const finish = (): void => {
      ground.paint(context, painted, density);
      this.show(tile, canvas, painted, isOpaque(ground, painted));
    };
    Object.assign(tile, { sources: ground.sourcesOf(box), stale: false });
    if (!ground.paintPicture) {
      finish();
      return;
    }
    tile.waiting = true;
    this.waiting++;
    void ground.paintPicture(context, painted, density).then((whole) => {
      tile.waiting = false;
      this.waiting--;
      this.requestFrame();
      if (!tile.discarded && (whole || !tile.sprite)) finish();
      else releaseCanvas(canvas);
      if (!tile.discarded && !whole) setTimeout(() => this.retry(tile), RETRY_MS);
    });
  }

  private retry(tile: Tile): void {
    tile.stale = true;
    this.requestFrame();
  }

  private show(tile: Tile, canvas: HTMLCanvasElement, { left, top }: Box, opaque: boolean): void {
    tile.sprite?.destroy({ texture: true, textureSource: true });
    tile.sprite = new Sprite({ texture: textureOf(canvas), x: left, y: top, scale: 1 / tile.density });
    // Blending would read back every pixel of the screen, four times over with antialiasing.
    if (opaque) tile.sprite.blendMode = 'none';
    this.addChildAt(tile.sprite, tile === this.overview ? 0 : this.children.length);
  }
}
