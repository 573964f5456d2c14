import { Container, Sprite, Texture } from 'pixi.js';
import { type Box, boxesMeet, grow } from '../geometry/polygon';
import { shownBox, type Viewport } from '../geometry/viewport';
import type { Ground } from './ground';

const TILE_PIXELS = 512;
/** Painted beyond each side of a tile, so that neighbours overlap and no seam shows at any scale. */
const BLEED_PIXELS = 2;
const BACKDROP_PIXELS = 1024;
const BAKE_MS_A_FRAME = 8;
/** A zoom must rest this long before tiles are baked for it. */
const SETTLE_MS = 140;

interface Tile {
  box: Box;
  sprite: Sprite;
  sources: readonly unknown[];
  stale: boolean;
}

function discard({ sprite }: Tile): void {
  sprite.destroy({ texture: true, textureSource: true });
}

/** The ground and scenery, baked at the exact zoom into tiles that are kept only while they are near the screen. */
export class TerrainLayer extends Container {
  private ground: Ground | null = null;
  private backdrop: Tile | null = null;
  private tiles = new Map<string, Tile>();
  /** Tiles of an earlier zoom, shown until the present ones cover the screen. */
  private outgoing: Tile[] = [];
  private density = 0;
  private zooming = { density: 0, since: 0 };

  /** Gives whether it needs another frame. */
  draw(ground: Ground, viewport: Viewport, resolution: number): boolean {
    const first = this.ground === null;
    this.notice(ground);
    const now = performance.now();
    const density = viewport.zoom * resolution;
    if (density !== this.zooming.density) this.zooming = { density, since: now };
    if (density !== this.density) {
      if (!first && now - this.zooming.since < SETTLE_MS) return true;
      this.outgoing.push(...this.tiles.values());
      this.tiles = new Map();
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
      if (this.tiles.get(key)?.stale === false) continue;
      if (!first && performance.now() - now > BAKE_MS_A_FRAME) return true;
      this.tiles.set(key, this.replace(this.tiles.get(key), this.bake(ground, box, density)));
    }
    for (const tile of this.outgoing.splice(0)) discard(tile);
    if (ground.bounds && this.backdrop?.stale !== false) this.bakeBackdrop(ground, ground.bounds);
    return false;
  }

  /** Marks as stale whatever a change to the scene has touched. */
  private notice(ground: Ground): void {
    if (ground === this.ground) return;
    this.ground = ground;
    for (const tile of [...this.tiles.values(), ...(this.backdrop ? [this.backdrop] : [])]) {
      const sources = ground.sourcesOf(tile.box);
      tile.stale = sources.length !== tile.sources.length || sources.some((source, i) => source !== tile.sources[i]);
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

  /** The whole map, coarsely, to show through while tiles are on their way. */
  private bakeBackdrop(ground: Ground, bounds: Box): void {
    const density = Math.min(12, BACKDROP_PIXELS / Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top));
    this.backdrop = this.replace(this.backdrop, this.bake(ground, bounds, density));
    this.setChildIndex(this.backdrop.sprite, 0);
  }

  private replace(old: Tile | null | undefined, tile: Tile): Tile {
    if (old) discard(old);
    this.addChild(tile.sprite);
    return tile;
  }

  // The texture's source is the canvas itself, so Pixi uploads it again after a lost context.
  private bake(ground: Ground, box: Box, density: number): Tile {
    const painted = grow(box, BLEED_PIXELS / density);
    const canvas = document.createElement('canvas');
    canvas.width = Math.round((painted.right - painted.left) * density);
    canvas.height = Math.round((painted.bottom - painted.top) * density);
    ground.paint(canvas.getContext('2d') as CanvasRenderingContext2D, painted, density);
    const sprite = new Sprite({
      texture: Texture.from(canvas, true),
      x: painted.left,
      y: painted.top,
      scale: 1 / density,
    });
    return { box, sprite, sources: ground.sourcesOf(box), stale: false };
  }
}
