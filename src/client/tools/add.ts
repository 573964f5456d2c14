import { computed, signal } from '@preact/signals';
import { colourFor, unitFrom } from '../../engine/contract/new-unit';
import type { Template } from '../../engine/contract/ruleset';
import { restingPose } from '../../engine/space/resting';
import { alongLane } from '../../engine/space/road/lane';
import { wrap } from '../../geometry/angle';
import { notch } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { gridOf } from '../../world/scene';
import { hasSide, isNeutral } from '../../world/sides';
import type { Design, Side, Unit } from '../../world/unit';
import { nextCellOver, type Parts } from './parts';
import type { Tool } from './pointers';

/** Drops a ready-made unit, or one of the GM's own, where the GM taps. */
export class AddTool implements Tool {
  readonly template = signal<Template | Design | null>(null);
  readonly side = signal<Side>('foe');
  readonly hidden = signal(false);
  /** A neutral that is put down as traffic needs no order afterwards. */
  readonly traffic = signal(false);
  private readonly point = signal<Point | null>(null);
  private readonly heading = signal(0);
  /** Until the GM turns it, a vehicle on a road faces along its lane. */
  private readonly turned = signal(false);

  private readonly wanted = computed((): Unit | null => {
    const { link, ruleset } = this.parts;
    const [template, point, side] = [this.template.value, this.point.value, this.joins];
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
    return this.turned.value ? unit : { ...unit, pose: alongLane(link.view, unit) };
  });

  /** The unit as it would land. */
  readonly ghost = computed(() => {
    const unit = this.wanted.value;
    const pose = unit && restingPose(this.parts.link.view, unit);
    return unit && pose && { ...unit, pose };
  });

  constructor(private readonly parts: Parts) {}

  /** The side that was chosen may have been deleted since, or be another encounter's. */
  get joins(): Side {
    return hasSide(this.parts.link.view, this.side.value) ? this.side.value : 'foe';
  }

  arm(template: Template | Design | null): void {
    this.template.value = template;
    this.turned.value = false;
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
    const from = this.wanted.value?.pose.heading ?? this.heading.value;
    this.heading.value = wrap(from + side * notch(gridOf(this.parts.link.view.scene)), 360);
    this.turned.value = true;
  }

  /** With `again`, another of the same is left in hand. */
  tap(point = this.point.value, again = false): void {
    this.point.value = point;
    const [template, pose] = [this.template.value, this.wanted.value?.pose];
    if (!template || !pose) return;
    const at = { x: pose.x, y: pose.y, heading: pose.heading };
    if (!again) this.arm(null);
    void this.parts.link.send({
      type: 'add',
      template: 'id' in template ? template.id : template,
      side: this.joins,
      at,
      hidden: this.hidden.value,
      ...(this.traffic.value && isNeutral({ side: this.joins }) && { traffic: true }),
    });
  }
}
