import type { Board } from '../../client/board';
import { isPassing } from '../../client/tools/marking';
import type { Point } from '../../geometry/point';
import { keyCommand } from '../parts/KeyCommands';

/** Those of a turn, which players have too. */
export const TURN_SHORTCUTS = [
  ['Arrows', 'Move the stop or an attack’s aim; further with Shift'],
  ['Q, E', 'Turn the ghost left or right'],
  ['[, ]', 'Make the move shorter or longer'],
  ['W, Backspace', 'Make the stop a waypoint; remove the last one'],
  ['1 to 9', 'Choose an action, a target or an answer'],
  ['Enter, Escape', 'Confirm; cancel'],
  ['Shift+Enter', 'Confirm the move and end the turn'],
  ['N', 'End the turn'],
] as const;

export const SHORTCUTS = [
  ...TURN_SHORTCUTS,
  ['Shift+←, Shift+→', 'After Tab to a chip, move it in the turn order'],
  ['T', 'Suggest a turn'],
  ['C', 'Change the selected unit: damage, speed, conditions and more'],
  ['Shift+click, Shift+drag', 'Select several units, one by one or with a box'],
  ['X, Ctrl+A', 'Select several from a list; select all'],
  ['Ctrl+C, Ctrl+V, Ctrl+D', 'Copy units; paste them at the pointer; duplicate them, or scenery'],
  ['Space', 'Stop the autopilot or a replay, or go on'],
  ['Ctrl+Z, Ctrl+Y', 'Undo; redo'],
  ['V, K, P, A, B, O, D', 'Drive, Mark, Place, Add, Edit, Fog, Dice'],
  ['M, S, G', 'Mark with the ruler, sight or a ping'],
  ['Delete', 'Remove the selected units, mark or scenery'],
  ['+, −, F', 'Zoom in; zoom out; show everyone'],
  ['Alt+Arrows', 'Pan the map'],
] as const;

export const ARROWS: Record<string, Point> = {
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
};
const PAN_PIXELS = 80;
const SHIFTED_CELLS = 5;

export interface KeyHandlers {
  dice(): void;
  shortcuts(): void;
  suggest?(): void;
}

function arrow(board: Board, way: Point, { altKey, shiftKey }: KeyboardEvent): void {
  const name = board.toolName.value;
  if (altKey || isPassing(name)) {
    board.camera.drag({ x: way.x * PAN_PIXELS, y: way.y * PAN_PIXELS }, { x: 0, y: 0 });
    return;
  }
  if (board.group?.isInHand && board.selection.isSeveral.value) board.group.mover.nudge(way);
  else if (name === 'edit') board.tools.edit?.nudge(way, shiftKey ? SHIFTED_CELLS : 1);
  else for (let n = shiftKey && name !== 'place' ? SHIFTED_CELLS : 1; n > 0; n--) board.tools[name]?.nudge(way);
  const aim = board.plan.aim.value;
  if (aim) board.camera.reveal([aim.point], 40);
  // So that Enter confirms the plan, and does not press a button that still has the focus.
  keyCommand('focusMap')?.();
}

function actionFor(board: Board, handlers: KeyHandlers, event: KeyboardEvent): (() => unknown) | undefined {
  const { plan, camera, link } = board;
  const key = event.key.toLowerCase();
  const name = board.toolName.value;
  const gm = <Action>(action: Action): Action | undefined => (link.seat.role === 'gm' ? action : undefined);
  if (event.ctrlKey || event.metaKey) {
    if (key === 'd' && name === 'edit') return () => event.repeat || board.tools.edit?.duplicate();
    const type = key === 'y' || (key === 'z' && event.shiftKey) ? 'redo' : key === 'z' ? 'undo' : null;
    if (type === 'undo' && name === 'annotate' && link.seat.role !== 'gm')
      return () => board.tools.annotate.annotations.send({ kind: 'undo' });
    return type ? () => board.tools.edit?.sketch.travel(type) || link.send({ type }) : undefined;
  }
  const way = ARROWS[key];
  if (way) return () => arrow(board, way, event);
  if (/^[1-9]$/.test(key)) return () => keyCommand('choose')?.(Number(key) - 1);
  const confirm = (): unknown => {
    if (board.tools.edit?.sketch.corners.value.length) return board.tools.edit.finish();
    if (name === 'add' || name === 'fog' || name === 'annotate') return board.tools[name]?.tap();
    return plan.aim.value ? plan.confirm(event.shiftKey) : keyCommand('confirm')?.();
  };
  const turn = (by: 1 | -1): unknown => !isPassing(name) && name !== 'fog' && board.tools[name]?.turn(by);
  const erase = name === 'edit' || name === 'annotate' ? (): void => board.tools[name]?.remove() : undefined;
  const stretchable = name === 'annotate' ? board.tools.annotate : plan.cells;
  // Enter presses a button that was reached by Tab, but not one that only kept the focus from a click.
  const onButton =
    'tabbing' in document.body.dataset &&
    event.target instanceof HTMLElement &&
    event.target.matches('button, a, summary');
  const actions: Record<string, (() => unknown) | undefined> = {
    enter: onButton ? undefined : confirm,
    escape: () => board.escape(),
    q: () => turn(-1),
    e: () => turn(1),
    '[': () => stretchable.stretch(-1),
    ']': () => stretchable.stretch(1),
    w: () => plan.cells.pinAim(),
    backspace: erase ?? (() => plan.cells.removeLastWaypoint()),
    delete: erase,
    n: () => board.endTurn(),
    v: () => board.pick('drive'),
    k: () => board.marking.pick(),
    m: () => board.pick('ruler'),
    s: () => board.pick('sight'),
    g: () => board.pick('ping'),
    p: gm(() => board.pick('place')),
    a: gm(() => board.pick('add')),
    o: gm(() => board.pick('fog')),
    b: gm(() => board.pick('edit')),
    d: handlers.dice,
    c: gm(() => board.quickMenu.open({ units: board.selection.units.value.map(({ id }) => id) })),
    t: handlers.suggest,
    ' ': onButton ? undefined : () => keyCommand('pauseOrResume')?.(),
    f: () => board.showEveryone(true),
    '+': () => camera.zoomBy(1.3),
    '=': () => camera.zoomBy(1.3),
    '-': () => camera.zoomBy(1 / 1.3),
    '?': handlers.shortcuts,
  };
  return actions[key];
}

type Keys = (board: Board, event: KeyboardEvent) => (() => unknown) | undefined;

function onKey(board: Board, handlers: KeyHandlers, event: KeyboardEvent, first?: Keys): void {
  if (event.key === 'Tab') document.body.dataset.tabbing = '';
  const target = event.target instanceof Element ? event.target : document.body;
  // An open dialog may not hold the focus, which falls to the page when the button that had it is removed.
  if (document.querySelector('dialog[open]')) return;
  const undoing = (event.ctrlKey || event.metaKey) && target.closest('.decision');
  if (!undoing && target.closest('input, textarea, select, dialog, .menu')) return;
  const action = first?.(board, event) ?? actionFor(board, handlers, event);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || !/^(n|t| |Enter|\d)$/.test(event.key)) action();
}

/** Listens until the function that it gives is called. Players load this too, so the GM's larger keys are handed in as `first`. */
export function listenToKeys(board: Board, handlers: KeyHandlers, first?: Keys): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('keydown', (event) => onKey(board, handlers, event, first), { signal });
  addEventListener('pointerdown', () => delete document.body.dataset.tabbing, { signal });
  return () => listening.abort();
}
