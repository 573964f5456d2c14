import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Ruleset } from '../engine/ruleset';
import { boundsOf } from '../world/scene';
import { Animation } from './animation';
import { Camera } from './camera';
import { Driver } from './driver';
import { Pointers, type Tool } from './pointers';
import { Selection } from './selection';
import type { TableLink } from './session';
import { AddTool } from './tools/add';
import { DriveTool } from './tools/drive';
import { PlaceTool } from './tools/place';
import { RulerTool } from './tools/ruler';

export type ToolName = 'drive' | 'ruler' | 'place' | 'add';

const EDGE_PIXELS = 110;
const OPENING_ZOOM = 42;

/** Everything that one screen knows and is in the middle of, apart from how it is drawn. */
export class Board {
  readonly camera = new Camera();
  readonly animation = new Animation();
  readonly selection: Selection;
  readonly driver: Driver;
  readonly pointers: Pointers;
  readonly tools: { drive: DriveTool; ruler: RulerTool; place: PlaceTool; add: AddTool };
  private readonly picked = signal<ToolName>('drive');

  /** Outside a fight there is nothing to drive, so dragging places. */
  readonly toolName = computed(() =>
    this.picked.value === 'drive' && !this.link.view.fight.on ? 'place' : this.picked.value,
  );

  constructor(
    readonly link: TableLink,
    readonly ruleset: Ruleset,
  ) {
    this.selection = new Selection(link, ruleset);
    this.driver = new Driver(link, ruleset, this.selection);
    const parts = { link, ruleset, camera: this.camera, selection: this.selection };
    this.tools = {
      drive: new DriveTool(parts, this.driver),
      ruler: new RulerTool(parts),
      place: new PlaceTool(parts),
      add: new AddTool(parts),
    };
    this.pointers = new Pointers(this.camera, (): Tool => this.tools[this.toolName.value]);

    effect(() => {
      this.camera.limits = boundsOf(link.view.scene);
    });
    effect(() => {
      if (this.selection.chosen.value) this.picked.value = 'drive';
    });
    const waitingFor = computed(() => link.view.get('prompt')?.unit ?? link.view.fight.active);
    const resting = computed(() => this.animation.moment.value.poses.size === 0);
    let followed = waitingFor.peek();
    effect(() => {
      if (!resting.value || waitingFor.value === followed) return;
      followed = waitingFor.value;
      untracked(() => this.reveal(followed));
    });
  }

  pick(tool: ToolName): void {
    batch(() => {
      this.pointers.cancelAll();
      this.selection.choose(null);
      this.tools.ruler.clear();
      this.tools.add.arm(null);
      this.picked.value = tool;
    });
  }

  /** Backs out of one thing: a drag, then a plan, then a tool, then a selection. */
  escape(): void {
    if (this.pointers.gripping) this.pointers.cancelAll();
    else if (this.driver.pinning.value) this.driver.pinning.value = false;
    else if (this.selection.chosen.value) this.selection.choose(null);
    else if (this.picked.value !== 'drive') this.pick('drive');
    else this.selection.select(null);
  }

  reveal(id: string | null): void {
    const unit = this.link.view.get('unit', id ?? '');
    if (unit?.present && !this.pointers.gripping) this.camera.reveal([unit.pose], EDGE_PIXELS);
  }

  showEveryone(smoothly: boolean): void {
    const { view } = this.link;
    const poses = view.all('unit').flatMap((unit) => (unit.present ? unit.pose : []));
    const wholeMap = [
      { x: 0, y: 0 },
      { x: view.scene.width, y: view.scene.height },
    ];
    const longest = Math.max(0, ...view.all('unit').map(({ footprint }) => footprint.length));
    const zoom = longest > 2 ? OPENING_ZOOM / 2.4 : OPENING_ZOOM;
    this.camera.frame(poses.length > 0 ? poses : wholeMap, EDGE_PIXELS, zoom, smoothly);
  }
}
