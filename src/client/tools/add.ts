import { computed, signal } from '@preact/signals';
import { colourFor } from '../../engine/commands/units';
import { unitFrom } from '../../engine/contract/new-unit';
import type { Template } from '../../engine/contract/ruleset';
import { restingPose } from '../../engine/space/resting';
import { wrap } from '../../geometry/angle';
import { notch } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { gridOf } from '../../world/scene';
import type { Design, Side } from '../../world/unit';
import { nextCellOver, type Parts } from './parts';
import type { Tool } from './pointers';

/** Drops a ready-made unit, or one of the GM's own, where the GM taps. */
export class AddTool implements Tool {
  readonly template = signal<Template | Design | null>(null);
  readonly side = signal<Side>('foe');
  readonly hidden = signal(false);
  private readonly point = signal<Point | null>(null);
  private readonly heading = signal(0);

  /** The unit as it would land. */
  readonly ghost = computed(() => {
    const { link, ruleset } = this.parts;
    const [template, point, side] = [this.template.value, this.point.value, this.side.value];
    if (!template || !point) return null;
    const at = { ...point, heading: this.heading.value };
    const unit = unitFrom(link.view, ruleset, {
      id: '',
      template,
      name: '',
      side,
      colour: colourFor(link.view, side),
      at,
    });
    const pose = restingPose(link.view, unit);
    return pose && { ...unit, pose };
  });

  constructor(private readonly parts: Parts) {}

  arm(template: Template | Design | null): void {
    this.template.value = template;
    this.point.value = this.parts.camera.viewport.peek().centre;
  }

  grab(): null {
    return null;
  }

  hover(point: Point): void {
    this.point.value = point;
  }

  nudge(onScreen: Point): void {
    if (this.point.value) this.point.value = nextCellOver(this.parts, this.point.value, onScreen);
  }

  turn(side: number): void {
    this.heading.value = wrap(this.heading.value + side * notch(gridOf(this.parts.link.view.scene)), 360);
  }

  tap(point = this.point.value): void {
    const template = this.template.value;
    if (!template || !point) return;
    const at = { x: point.x, y: point.y, heading: this.heading.value };
    this.arm(null);
    void this.parts.link.send({
      type: 'add',
      template: 'id' in template ? template.id : template,
      side: this.side.value,
      at,
      hidden: this.hidden.value,
    });
  }
}
