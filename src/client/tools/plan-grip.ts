import type { PlanMachine } from '../planning/plan-machine';
import type { DraggedPart } from '../planning/plan-state';
import type { Grip } from './pointers';

/** A grip on part of the plan, which is in its dragging state until the grip ends. */
export function planGrip(machine: PlanMachine, part: DraggedPart, { move, release }: Omit<Grip, 'cancel'>): Grip {
  machine.send({ type: 'grab', part });
  return {
    move,
    release: (point, moved) => {
      release(point, moved);
      machine.send({ type: 'release' });
    },
    cancel: () => {
      // A key or a question may have ended the drag already.
      if (machine.state.peek().kind === 'dragging') machine.cancel();
    },
  };
}
