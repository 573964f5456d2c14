import { TrainLayer } from './road/train-layer';
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import { radians } from '../geometry/angle';
import { slideBetween, toScreen, type Viewport } from '../geometry/viewport';
import { EffectLayer } from './effects/effect-layer';
import { FogLayer } from './fog-layer';
import { LightLayer, teachOverlay } from './light/light-layer';
import { MarkLayer } from './mark-layer';
import { TERRAIN } from './palette';
import type { Picture } from './picture';
import { RegionLayer } from './region-layer';
import { TerrainLayer } from './terrain-layer';
import { TokenLayer } from './token-layer';
import { TraceLayer } from './traces/trace-layer';

/** In pixels. Much further from their origin, the GPU's numbers are too coarse. */
const FURTHEST_SLIDE = 10_000;

const sharpness = (): number => Math.min(2, devicePixelRatio);

/** Draws a picture of the map on a canvas, and only when asked. Without WebGL, Pixi draws the same in 2D. */
export class Stage {
  private readonly root = new Container();
  private readonly map = this.root.addChild(new Container());
  private readonly terrain = this.map.addChild(new TerrainLayer(() => this.requestFrame()));
  private readonly light = this.map.addChild(new LightLayer());
  private readonly traces = this.map.addChild(new TraceLayer());
  private readonly trains = this.map.addChild(new TrainLayer());
  private readonly fog = this.map.addChild(new FogLayer());
  private readonly regions = this.map.addChild(new RegionLayer());
  /** All that is drawn in screen pixels. A pan slides it, and draws none of it again. */
  private readonly sheet = this.root.addChild(new Container({ isRenderGroup: true }));
  private readonly lines = this.sheet.addChild(new Container<MarkLayer>());
  private readonly tokens = this.sheet.addChild(new TokenLayer(() => this.requestFrame()));
  private readonly effects = this.sheet.addChild(new EffectLayer());
  private readonly handles = this.sheet.addChild(new MarkLayer());
  private sheetView: Viewport | null = null;
  private frame: number | null = null;

  /** `compose` is called once a frame, with the time. It may ask for the next frame. */
  static async open(canvas: HTMLCanvasElement, compose: (time: number) => Picture): Promise<Stage> {
    // Pixi's own ticker would run for ever, to collect textures that are destroyed here as soon as they are done with.
    Ticker.system.autoStart = false;
    const renderer = await autoDetectRenderer({
      canvas,
      preference: ['webgl', 'canvas'],
      antialias: true,
      background: TERRAIN.unexplored,
      // Leaves out Pixi's pointer events, filters and the like, which would only be more to download.
      skipExtensionImports: true,
    });
    Ticker.system.stop();
    teachOverlay(renderer);
    const stage = new Stage(renderer, compose);
    canvas.addEventListener('webglcontextrestored', () => {
      // Pixi forgets only 16 of its texture slots, and would draw the rest black.
      renderer.resetState();
      teachOverlay(renderer);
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
      this.updateLayers(this.compose(time));
      this.renderer.render(this.root);
    });
  }

  private updateLayers(picture: Picture): void {
    const { viewport, grid, ground, traces, fogOverlay, regions, lines, tokens, effects, shake, handles } = picture;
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

    this.terrain.draw(ground, viewport, resolution, picture.movers);
    this.light.draw(picture.beams, viewport);
    this.traces.draw(traces, viewport.zoom);
    this.trains.draw(picture.trains);
    this.fog.draw(fogOverlay, viewport);
    this.regions.draw(grid, regions, viewport.zoom);
    const sheetView = this.slideSheet(viewport);
    for (const [i, marks] of lines.entries())
      (this.lines.children[i] ?? this.lines.addChild(new MarkLayer())).draw(marks, sheetView);
    this.tokens.draw(tokens, sheetView, resolution);
    this.effects.draw(effects, tokens, sheetView);
    this.root.position.copyFrom(shake);
    this.handles.draw(handles, sheetView);
  }

  /** Gives the view that the sheet is drawn for. */
  private slideSheet(viewport: Viewport): Viewport {
    const slide = this.sheetView && slideBetween(this.sheetView, viewport);
    if (this.sheetView && slide && Math.hypot(slide.x, slide.y) < FURTHEST_SLIDE) {
      this.sheet.position.copyFrom(slide);
      return this.sheetView;
    }
    this.sheet.position.set(0);
    this.sheetView = viewport;
    return viewport;
  }
}
