import { type Aim, type MoveConstraints, NO_CONSTRAINTS } from '../../movement/plan';

/** What the user has asked of a move so far. The path or the destination is worked out from this. */
export interface Steering {
  aim: Aim | null;
  /** Along cells: the grid direction to end in. Null leaves it to the planner. */
  facing: number | null;
  /** To a point: the degrees to end at. Null faces the way that the unit came. */
  heading: number | null;
  constraints: MoveConstraints;
  /** The next tap adds a waypoint. */
  pinning: boolean;
  /** The speed gauge put the aim straight ahead, and moves it when the speed changes. */
  aimFollowsGauge: boolean;
}

export const NO_STEERING: Steering = {
  aim: null,
  facing: null,
  heading: null,
  constraints: NO_CONSTRAINTS,
  pinning: false,
  aimFollowsGauge: false,
};

/** Dragging the unit itself counts as dragging its ghost. */
export type DraggedPart = 'ghost' | 'handle' | 'waypoint';

export type PlanState =
  /** No reach is showing. `steering` is empty, unless it is kept for a move that a question interrupted. */
  | { kind: 'idle'; steering: Steering }
  /** The reach is showing. Taps, keys and the gauge steer. */
  | { kind: 'aiming'; steering: Steering }
  /** A pointer holds part of the plan. `before` is the steering when it took hold. */
  | { kind: 'dragging'; steering: Steering; part: DraggedPart; before: Steering }
  /** The move is on its way to the server, and cannot be changed or sent again. */
  | { kind: 'confirming'; steering: Steering };

export type PlanEvent =
  /** A move is chosen, or comes back after a question. */
  | { type: 'open' }
  | { type: 'steer'; change: Partial<Steering> }
  | { type: 'grab'; part: DraggedPart }
  | { type: 'release' }
  | { type: 'confirm' }
  /** The server refused the move. */
  | { type: 'refuse' }
  /** The user backs out of one thing: Escape, or a touch that the device took away. */
  | { type: 'cancel' }
  /** The game asks a question, which must be answered first. */
  | { type: 'interrupt' }
  /** The move is made, dropped or no longer on offer. */
  | { type: 'close' };

export const IDLE: PlanState = { kind: 'idle', steering: NO_STEERING };

/** An event that means nothing in a state gives the same state back. */
export function nextState(state: PlanState, event: PlanEvent): PlanState {
  const { kind, steering } = state;
  const steerable = kind === 'aiming' || kind === 'dragging';
  switch (event.type) {
    case 'open':
      return kind === 'idle' ? { kind: 'aiming', steering } : state;
    case 'steer':
      return steerable ? { ...state, steering: { ...steering, ...event.change } } : state;
    case 'grab':
      return kind === 'aiming' ? { kind: 'dragging', steering, part: event.part, before: steering } : state;
    case 'release':
      return kind === 'dragging' ? { kind: 'aiming', steering } : state;
    case 'confirm':
      return steerable ? { kind: 'confirming', steering } : state;
    case 'refuse':
      return kind === 'confirming' ? { kind: 'aiming', steering } : state;
    case 'cancel':
      return cancelled(state);
    case 'interrupt':
      return kind === 'idle' ? state : { kind: 'idle', steering };
    case 'close':
      return IDLE;
  }
}

function cancelled(state: PlanState): PlanState {
  if (state.kind === 'aiming' && state.steering.pinning)
    return { kind: 'aiming', steering: { ...state.steering, pinning: false } };
  if (state.kind === 'dragging' && state.part === 'handle') return { kind: 'aiming', steering: state.steering };
  if (state.kind === 'dragging' && state.part === 'waypoint') return { kind: 'aiming', steering: state.before };
  return IDLE;
}
