import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import { radians } from '../geometry/angle';
import { toScreen } from '../geometry/viewport';
import { FogLayer } from './fog-layer';
import { MarkLayer } from './mark-layer';
import { TERRAIN } from './palette';
import type { Picture } from './picture';
import { RegionLayer } from './region-layer';
import { TerrainLayer } from './terrain-layer';
import { TokenLayer } from './token-layer';

const sharpness = (): number => Math.min(2, devicePixelRatio);

/** Draws a picture of the map on a canvas, and only when asked. Without WebGL, Pixi draws the same in 2D. */
export class Stage {
  private readonly root = new Container();
  private readonly map = this.root.addChild(new Container());
  private readonly terrain = this.map.addChild(new TerrainLayer(() => this.requestFrame()));
  private readonly fog = this.map.addChild(new FogLayer());
  private readonly regions = this.map.addChild(new RegionLayer());
  private readonly lines = this.root.addChild(new MarkLayer());
  private readonly tokens = this.root.addChild(new TokenLayer(() => this.requestFrame()));
  private readonly handles = this.root.addChild(new MarkLayer());
  private frame: number | null = null;

  /** `compose` is called once a frame, with the time. It may ask for the next frame. */
  static async open(canvas: HTMLCanvasElement, compose: (time: number) => Picture): Promise<Stage> {
    // Pixi's own ticker would run for ever, for pointer events and texture collection that are not used here.
    Ticker.system.autoStart = false;
    const renderer = await autoDetectRenderer({
      canvas,
      preference: ['webgl', 'canvas'],
      antialias: true,
      background: TERRAIN.unexplored,
      eventFeatures: { move: false, globalMove: false, click: false, wheel: false },
    });
    Ticker.system.stop();
    renderer.events.setTargetElement(null as never);
    const stage = new Stage(renderer, compose);
    canvas.addEventListener('webglcontextrestored', () => {
      // Pixi forgets only 16 of its texture slots, and would draw the rest black.
      renderer.resetState();
      stage.requestFrame();
    });
    return stage;
  }

  private constructor(
    private readonly renderer: Renderer,
    private readonly compose: (time: number) => Picture,
  ) {}

  requestFrame(): void {
    this.frame ??= requestAnimationFrame((time) => {
      this.frame = null;
      this.draw(this.compose(time));
    });
  }

  private draw({ viewport, grid, ground, veil, regions, lines, tokens, handles }: Picture): void {
    const { renderer } = this;
    const resolution = sharpness();
    const { width, height } = renderer.screen;
    if (
      Math.abs(width - viewport.width) >= 1 ||
      Math.abs(height - viewport.height) >= 1 ||
      renderer.resolution !== resolution
    ) {
      renderer.resize(viewport.width, viewport.height, resolution);
    }
    // On whole device pixels, the baked grid stays sharp.
    const origin = toScreen(viewport, { x: 0, y: 0 });
    this.map.position.set(
      Math.round(origin.x * resolution) / resolution,
      Math.round(origin.y * resolution) / resolution,
    );
    this.map.scale.set(viewport.zoom);
    this.map.rotation = radians(viewport.rotation);

    this.terrain.draw(ground, viewport, resolution);
    this.fog.draw(veil, viewport);
    this.regions.draw(grid, regions, viewport.zoom);
    this.lines.draw(lines, viewport);
    this.tokens.draw(tokens, viewport, resolution);
    this.handles.draw(handles, viewport);
    renderer.render(this.root);
  }
}
