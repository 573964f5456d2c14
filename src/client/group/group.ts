import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { inWords } from '../../engine/commands/group/together';
import { add, type Point, subtract } from '../../geometry/point';
import { boxAround, boxHolds } from '../../geometry/polygon';
import { rotate } from '../../geometry/viewport';
import { areEnemies } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { randomId } from '../connection/random-id';
import { moveInputOf } from '../planning/cell-plan';
import type { MovePlan } from '../planning/move-plan';
import { type Parts, type ToolName, unitPressed } from '../tools/parts';
import type { Grip, Tool } from '../tools/pointers';
import { type Clip, clipOf } from './clipboard';
import { GroupMover } from './mover';

interface GroupParts extends Parts {
  plan: MovePlan;
  nudge: Signal<{ text: string } | null>;
  toolName: ReadonlySignal<ToolName>;
  pick(tool: ToolName): void;
}

type Mode = 'selecting' | 'pasting' | null;

/** How the GM selects several units, and copies them. It lies over the Drive and Place tools. */
export class Group {
  readonly mover: GroupMover;
  /** For a hand with no Shift key: taps and boxes select, or the next tap pastes. */
  readonly mode = signal<Mode>(null);
  /** The box that is being drawn, and the units in it. */
  readonly box = signal<{ corners: Point[]; units: Unit[] } | null>(null);
  /** Who has just been copied, in words. */
  readonly justCopied = signal<string | null>(null);

  constructor(
    private readonly parts: GroupParts,
    private readonly clipboard: Signal<Clip | null> = signal(null),
  ) {
    this.mover = new GroupMover(parts);
    effect(() => {
      parts.selection.units.value;
      parts.toolName.value;
      this.justCopied.value = null;
    });
    effect(() => {
      if (parts.selection.chosen.value || parts.link.roomStatus.replaying || !this.isInHand) this.mode.value = null;
    });
    const encounter = computed(() => parts.link.view.game.encounter);
    encounter.subscribe(() => {
      this.mode.value = null;
    });
  }

  get isInHand(): boolean {
    return ['drive', 'place'].includes(this.parts.toolName.value);
  }

  /** For the line over the map. */
  get advice(): string | null {
    if (this.mode.value === 'pasting') return 'Tap where the copies should go.';
    if (this.mode.value === 'selecting') return 'Tap units, or drag a box round them.';
    if (this.justCopied.value)
      return `Copied ${this.justCopied.value}. Ctrl+V pastes at the pointer, in any encounter.`;
    const isMovable = this.isInHand && this.parts.selection.isSeveral.value && !this.parts.link.roomStatus.replaying;
    return isMovable ? 'Drag one to move them all. Q and E turn them.' : null;
  }

  enter(mode: Mode): void {
    if (mode) this.parts.pick('drive');
    this.mode.value = mode;
  }

  /** What can be pasted. Sheets mean nothing under other rules. */
  get clip(): Clip | null {
    return this.clipboard.value?.ruleset === this.parts.ruleset.id ? this.clipboard.value : null;
  }

  over(tool: Tool): Tool {
    if (!this.isInHand) return tool;
    return {
      hover: (point) => tool.hover?.(point),
      grab: (point) => this.grab(point, tool),
      grabWithShift: (point) =>
        this.boxGrip(point, () => (this.isForPlan(point) ? tool.tap(point, true) : this.toggleAt(point))),
      tap: (point, alternate) => {
        if (this.mode.value === 'pasting') void this.paste(point);
        else if (!this.mode.value) tool.tap(point, alternate);
      },
    };
  }

  selectWhere(isWanted: (unit: Unit) => boolean): void {
    const units = this.parts.link.view.all('unit').filter((unit) => unit.present && isWanted(unit));
    this.parts.selection.selectAll(units.map(({ id }) => id));
  }

  copy(units: readonly Unit[]): void {
    if (units.length === 0) return;
    const clip = clipOf(this.parts.ruleset, units, this.parts.link.view.get('sides'));
    batch(() => {
      // What was copied before must not be pasted in the belief that it is these.
      this.clipboard.value = 'refused' in clip ? null : clip;
      this.justCopied.value = 'refused' in clip ? null : inWords(units);
      if ('refused' in clip) this.parts.nudge.value = { text: clip.refused };
    });
  }

  async paste({ x, y }: Point): Promise<void> {
    const { link, selection, nudge } = this.parts;
    const { clip } = this;
    this.mode.value = null;
    if (!clip) {
      nudge.value = { text: 'There is nothing to paste. Copy some units first.' };
      return;
    }
    const ids = clip.units.map(randomId);
    const { units, sheets, sides } = clip;
    const reply = await link.send({ type: 'paste', units, sheets, sides, ids, at: { x, y } });
    if ('done' in reply) selection.selectAll(ids);
  }

  private grab(point: Point, tool: Tool): Grip | null {
    const { selection } = this.parts;
    const mode = this.mode.value;
    if (mode === 'pasting') return null;
    const pressed = unitPressed(this.parts, point);
    if (pressed && selection.isSeveral.value && selection.picked.includes(pressed.id))
      return this.mover.grip(point, () => (mode ? selection.toggle(pressed.id) : selection.select(pressed.id)));
    return mode ? this.boxGrip(point, () => this.toggleAt(point)) : tool.grab(point);
  }

  /** A press on the unit whose turn it is shows its reach, which alone must not stop its friends from being selected too. */
  private isForPlan(point: Point): boolean {
    const { selection, plan } = this.parts;
    const [offer, mover, pressed] = [selection.chosen.value, selection.unit.value, unitPressed(this.parts, point)];
    if (!offer || !mover) return false;
    const hasBegun = plan.aim.value !== null || plan.machine.constraints.value.waypoints.length > 0;
    return (
      !pressed ||
      hasBegun ||
      !plan.kind.value ||
      !!moveInputOf(offer)?.rams ||
      areEnemies(this.parts.link.view, mover, pressed)
    );
  }

  private toggleAt(point: Point): void {
    const pressed = unitPressed(this.parts, point);
    if (pressed) this.parts.selection.toggle(pressed.id);
  }

  /** The box is square to the screen, which on the rolling road is turned. */
  private boxFrom(from: Point, to: Point): { corners: Point[]; units: Unit[] } {
    const { rotation } = this.parts.camera.viewport.peek();
    const onScreen = (point: Point): Point => rotate(subtract(point, from), rotation);
    const { x, y } = onScreen(to);
    const corners = [
      { x: 0, y: 0 },
      { x, y: 0 },
      { x, y },
      { x: 0, y },
    ];
    const box = boxAround(corners);
    return {
      corners: corners.map((corner) => add(from, rotate(corner, -rotation))),
      units: this.parts.link.view.all('unit').filter(({ present, pose }) => present && boxHolds(box, onScreen(pose))),
    };
  }

  private boxGrip(from: Point, onTap: () => void): Grip {
    const { selection } = this.parts;
    const cancel = (): void => {
      this.box.value = null;
    };
    return {
      yields: true,
      move: (point) => {
        this.box.value = this.boxFrom(from, point);
      },
      release: (point, moved) => {
        cancel();
        const ids = this.boxFrom(from, point).units.map(({ id }) => id);
        if (!moved) onTap();
        else if (ids.length > 0) selection.selectAll([...new Set([...selection.picked, ...ids])]);
      },
      cancel,
    };
  }
}
