import { Container, Sprite, type Texture } from 'pixi.js';
import { radians } from '../geometry/angle';
import { toScreen, type Viewport } from '../geometry/viewport';
import { pictureIn } from '../world/art';
import { textureOf } from './canvas-texture';
import type { Token } from './picture';
import { Pool } from './pool';
import { drawnSize } from './unit-art';
import { FumeLayer } from './units/fume-layer';
import { driftOf, fumesOf } from './units/fumes';
import { Motion } from './units/motion';
import { type Drawing, loadDrawing, type Part, type Placement, partsOf } from './units/parts';
import { Store } from './units/store';

/** How many are kept beyond those on the map, for the next zoom or undo. */
const SPARE_TEXTURES = 48;
const SPARE_DRAWINGS = 24;

/** Units and their ghosts, with their smoke and flames, in screen pixels. */
export class TokenLayer extends Container {
  private readonly shadows = this.addChild(new Pool(() => new Sprite()));
  private readonly bodies = this.addChild(new Pool(() => new Sprite()));
  private readonly fumes = this.addChild(new FumeLayer());
  private readonly drawings = new Store<{ drawing: Drawing | null; isAsked: boolean }>(SPARE_DRAWINGS);
  private readonly textures = new Store<Texture>(SPARE_TEXTURES, (texture) => texture.destroy(true));
  private readonly motion = new Motion();
  private readonly lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private drawn: readonly unknown[] = [];

  constructor(private readonly requestFrame: () => void) {
    super();
  }

  draw(tokens: readonly Token[], viewport: Viewport, resolution: number): void {
    const inputs = [tokens, viewport, resolution];
    if (!this.motion.isMoving && inputs.every((input, i) => input === this.drawn[i])) return;
    this.drawn = inputs;
    this.motion.advance(tokens, performance.now(), this.lessMotion.matches);
    if (this.motion.isMoving) this.requestFrame();

    const placements: Placement[] = [];
    for (const wanted of tokens) {
      const token = this.readyFormOf(wanted);
      if (!token) continue;
      const heading = token.pose.heading + viewport.rotation;
      const placement = { token, ...toScreen(viewport, token.pose), heading, ...drawnSize(token, viewport.zoom) };
      const aim = this.motion.of(token)?.aim ?? 0;
      const { below, body } = partsOf(placement, this.drawingOf(token) as Drawing, aim, resolution);
      for (const part of below) this.shadows.show(this.spriteOf(part));
      for (const part of body) this.bodies.show(this.spriteOf(part));
      placements.push(placement);
    }
    this.fumes.draw(
      placements.flatMap((placement) => {
        const { drift = driftOf(placement.token), phase = 0 } = this.motion.of(placement.token) ?? {};
        return fumesOf(placement, placements, drift + viewport.rotation, phase) ?? [];
      }),
    );
    for (const pool of [this.shadows, this.bodies]) pool.finish();
    for (const store of [this.textures, this.drawings]) store.trim();
  }

  private spriteOf({ key, paint, x, y, pivot, heading, length, width, alpha }: Part): Partial<Sprite> {
    const texture = this.textures.get(key, () => textureOf(paint()));
    const anchor = { x: 0.5, y: pivot } as Sprite['anchor'];
    return { texture, anchor, x, y, rotation: radians(heading), width, height: length, alpha };
  }

  /** A unit is seen even while its wreck or the GM's own picture is on its way, or if it never comes. */
  private readyFormOf(token: Token): Token | undefined {
    if (this.drawingOf(token)) return token;
    const isOwn = pictureIn(token.art) !== null;
    const standIns: Token[] = isOwn || token.look !== 'ghost' ? [{ ...token, look: 'normal' }] : [];
    if (isOwn) standIns.push({ ...token, art: 'car' });
    return standIns.find((each) => this.drawingOf(each));
  }

  /** Null until it has loaded. */
  private drawingOf(token: Token): Drawing | null {
    const key = `${token.art} ${token.colour} ${token.look}`;
    const entry = this.drawings.get(key, () => ({ drawing: null, isAsked: false }));
    if (entry.isAsked) return entry.drawing;
    entry.isAsked = true;
    void loadDrawing(token).then((drawing) => {
      Object.assign(entry, { drawing, isAsked: drawing !== null });
      if (!drawing) return;
      this.drawn = [];
      this.requestFrame();
    });
    return null;
  }
}
