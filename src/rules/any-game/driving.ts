import * as kit from '../kit';
import { previewFire } from './aim';
import { impactsOf } from './collision';
import { jumpOn } from './control';
import { atSpeed, FINEST, FLIGHT, gaitsOf, gaugeOf, MAX_RUN, reachOf, speedOf } from './handling';
import { ROAD } from './road';
import { canAct, freshTurn, publicSheet, type Sheet } from './sheet';
import type { ActionOf, Play, TaskOf, Unit, View } from './task';
import { stillToAct, whyNotAct } from './turns';

const facingOf = ({ scene }: View, { pose }: Unit): number => kit.stanceOf(kit.gridOf(scene), pose).facing;
const underWay = (view: View): string[] => view.all('unit').flatMap((it) => (publicSheet(it.sheet).speed ? it.id : []));

export function moveOffers(view: View, unit: Unit): kit.Offer[] {
  const [{ scene }, { sheet }, facing] = [view, unit, facingOf(view, unit)];
  const passability = kit.passabilityFor(view, sheet.kind === 'figure');
  const blocked = kit.outlookOf(view, unit, [kit.FORWARD], passability).crashes;
  const gaits = gaitsOf(sheet, scene, { facing, blocked, leaps: kit.hasLeaps(view) });
  const pending = sheet.turn.paused !== undefined;
  const input: kit.MoveInput = { kind: 'move', gaits, rams: false, passing: underWay(view), passability, pending };
  const moving = gaits.filter(({ id, max }) => max > 0 && id !== 'about');
  const spent = sheet.turn.moved && !pending;
  const refusal = kit.firstOf(whyNotAct(view, unit, 0), spent && 'Already moved', !moving[0] && 'Cannot move');
  const [min, max] = [Math.min(...gaits.map(({ min }) => min)), Math.max(0, ...gaits.map(({ max }) => max))];
  const from = min > 1 && min < max ? `${kit.cellsInWords(scene, min)} to` : min === max ? 'Exactly' : 'Up to';
  const note = `${from} ${kit.cellsInWords(scene, max)}${max === kit.MAX_CELLS ? FINEST : ''}`;
  const move = { id: 'move', slot: 'action', note, input, refusal, owner: kit.ownerOf(sheet, 0) } as const;
  if (sheet.kind === 'figure') return [{ ...move, label: 'Move', icon: 'walk' }];
  const bands = view.fight.on || !canAct(unit) ? [] : gaugeOf(view, sheet).bands;
  const speeds = bands.map(({ max, label }) => ({ ...kit.startingSpeed(Math.floor(max), label), owner: move.owner }));
  const drive = { ...move, label: 'Drive', icon: 'steer' } as const;
  // Ruling: a ram does not brake. The band that comes nearest to its speed is tried first.
  const pace = speedOf(view, unit) - (sheet.turn.paused?.driven ?? 0);
  const rams = moving.map((gait) => ({ ...gait, ramsAt: Math.max(gait.min, Math.min(gait.max, pace)) }));
  const braking = ({ id, risky, max }: kit.Gait): number =>
    risky || id === 'reverse' ? pace : Math.max(0, pace - max);
  return [
    drive,
    kit.ramWith(
      drive,
      rams.toSorted((a, b) => braking(a) - braking(b)),
    ),
    ...speeds,
  ];
}

/** What a vehicle drives by itself when its turn ends: its whole move, or what is left of one that waited for a tile. */
function coastOf(view: View, unit: Unit): kit.Step[] {
  const { sheet } = unit;
  if (sheet.kind === 'figure' || !sheet.keepsMoving || !unit.present) return [];
  const { driven = sheet.turn.moved ? Infinity : 0 } = sheet.turn.paused ?? {};
  const [left, { min, max }] = [speedOf(view, unit) - driven, reachOf(view.scene, sheet, facingOf(view, unit))];
  const range = { min: Math.max(1, min - driven), max: max - driven };
  return left > 0 ? kit.coastAlong(view, unit, left, { range, reversing: false, flight: FLIGHT }) : [];
}

/** The coast comes when the driver's part of the turn ends. */
export function endings(view: View, unit: Unit): kit.Offer[] {
  const steps = coastOf(view, unit);
  const outlook = kit.outlookOf(view, unit, steps, kit.passabilityFor(view, false));
  const far = kit.cellsInWords(view.scene, kit.distanceAlong(view, unit, steps));
  const coast = steps[0] && kit.warnOfCoast(unit, outlook, far, () => impactsOf(view, unit, steps).impacts);
  const behind = kit.warnIfLeft(view, kit.movedAlong(view, unit, outlook.steps), speedOf(view, unit) > 0);
  const whole = { ...kit.END_TURN, ...coast, warning: kit.firstOf(coast?.warning, behind) };
  return kit.endTurnOffers(unit.sheet, whole, stillToAct(unit.sheet), (owner) => owner === kit.ownerOf(unit.sheet, 0));
}

/** The speed is the distance driven. Ruling: a vehicle that backs ends at rest, though it strikes at that distance. */
function setOff(view: View, unit: Unit, steps: kit.Step[]): { sheet: Sheet; far: number; backing?: number } {
  const [{ sheet }, far] = [unit, kit.distanceAlong(view, unit, steps)];
  if (sheet.kind === 'figure') return { sheet, far };
  const backs = steps.some(({ kind }) => kind === 'reverse');
  const after = atSpeed(view.scene, sheet, backs ? 0 : far + (sheet.turn.paused?.driven ?? 0));
  const straight = sheet.straight ?? speedOf(view, unit);
  return { sheet: { ...after, straight, skids: undefined }, far, backing: backs ? far : undefined };
}

/** `weapon` is the one last looked at. */
export function previewMove(view: View, unit: Unit, steps: kit.Step[], weapon: string | null): kit.MovePreview {
  const { sheet, backing } = setOff(view, unit, steps);
  const mover = { ...unit, sheet };
  const met = sheet.kind === 'figure' ? { impacts: [], cutShort: null } : impactsOf(view, mover, steps, backing);
  const there = kit.movedAlong(view, mover, steps.slice(0, met.cutShort ?? undefined));
  const fire = previewFire(view, there, weapon);
  if (sheet.kind === 'figure') return { ...met, change: '', fire };
  const [before, after] = [speedOf(view, unit), speedOf(view, mover)];
  const trend = after === before ? 'Stays at' : after > before ? 'Up to' : 'Down to';
  const change = backing ? 'Reverse' : after === 0 ? 'Stops' : `${trend} ${kit.cellsInWords(view.scene, after)}`;
  const { warnings = [], ...jump } = jumpOn(view, mover, steps);
  if (kit.wouldBeLeft(view, there, after > 0)) warnings.push(kit.LEFT_BEHIND_HERE);
  return { ...met, ...jump, change, sheet, warnings, fire, ...(met.cutShort === null && nextCoast(view, there)) };
}

/** The planner's own forecast knows nothing of barriers, ramps and drops. */
function nextCoast(view: View, unit: Unit): Pick<kit.MovePreview, 'next'> {
  const steps = kit.hasLeaps(view) ? coastOf(view, { ...unit, sheet: { ...unit.sheet, turn: freshTurn() } }) : [];
  if (steps.length === 0) return {};
  const passability = { ...kit.passabilityFor(view, false), through: underWay(view) };
  return { next: kit.nextRound(kit.outlookOf(view, unit, steps, passability)) };
}

export function move(play: Play, { unit: id, steps }: ActionOf<'move'>): void {
  const unit = play.unit(id);
  const { sheet, far, backing } = setOff(play, unit, steps);
  const from = sheet.turn.paused?.from ?? speedOf(play, unit);
  play.put('unit', { ...unit, sheet: { ...sheet, turn: { ...sheet.turn, moved: true, paused: undefined } } }, id);
  const does =
    sheet.kind === 'figure' ? 'moves' : backing ? 'reverses' : sheet.turn.paused ? 'drives the last' : 'drives';
  const still = steps.length > 0 ? 'turns' : 'stops';
  kit.logMove(play, unit, steps, far > 0 ? `${does} ${kit.cellsInWords(play.scene, far)}` : still);
  const forwards = unit.sheet.kind === 'vehicle' && !backing && { from, skids: unit.sheet.skids };
  play.queue({ kind: 'travel', unit: id, steps, backing, ...forwards });
}

/** A vehicle that need not keep moving stops instead. */
export function coast(play: Play, { unit: id }: TaskOf<'coast'>): void {
  const unit = play.unit(id, 'vehicle');
  const steps = coastOf(play, unit);
  play.update(id, 'vehicle', ({ sheet }) => {
    if (!sheet.turn.moved && !sheet.keepsMoving) sheet.speed = 0;
    if (!sheet.turn.moved || sheet.turn.paused) sheet.skids = undefined;
    sheet.turn = { ...sheet.turn, moved: true, paused: undefined };
  });
  if (steps.length === 0) return;
  kit.logMove(play, unit, steps, `coasts ${kit.cellsInWords(play.scene, kit.distanceAlong(play, unit, steps))}`);
  play.queue({ kind: 'travel', unit: id, steps });
}

/** Goes along a path until it ends or something halts it. At a new tile, a move that is steered goes back to its driver. */
export function travel(play: Play, journey: TaskOf<'travel'>): void {
  const { unit: id, steps, from } = journey;
  const unit = play.unit(id);
  if (!canAct(unit) || !unit.present) return;
  const [onFoot, steered, speed] = [unit.sheet.kind === 'figure', from !== undefined, speedOf(play, unit)];
  const [passability, options] = [kit.passabilityFor(play, onFoot), onFoot ? {} : { steered, speed }];
  const { driven, halt, rest, pauses, shots } = kit.driveLeg(
    play,
    id,
    steps,
    passability,
    options,
    ROAD.chaseRules(play),
  );
  const left = kit.distanceAlong(play, play.unit(id), rest);
  const waits = halt?.why === 'border';
  // What is left of a coast is laid out afresh on the new tile, whose barriers and ramps it knew nothing of.
  const coastsOn = waits && !steered && !onFoot && journey.backing === undefined;
  play.update(id, ({ sheet }) => {
    if (sheet.kind === 'figure') return;
    sheet.straight = Math.min(MAX_RUN, driven.reduce(kit.runAfter, sheet.straight ?? speed));
    if (coastsOn || (waits && steered)) sheet.turn.paused = { from: from ?? speed, driven: Math.max(0, speed - left) };
    // What is left of a skid after the tile is still a skid.
    if (waits && journey.skids) sheet.skids = true;
  });
  if (driven.some(({ step }) => kit.leapOf(step) === 'jump'))
    play.queue({ kind: 'verb', unit: id, verb: { kind: 'test-control', cause: 'a jump' } });
  play.queue(...shots);
  if (waits) play.queue(kit.tileTask(id, halt, kit.cellsInWords(play.scene, left)));
  if (coastsOn) play.queue({ kind: 'coast', unit: id });
  else if (pauses || (waits && !steered)) play.queue({ ...journey, kind: 'travel', steps: rest });
  if (!onFoot && (halt?.why === 'contact' || halt?.why === 'terrain'))
    play.queue({ ...journey, kind: 'crash', steps: rest });
}

export function setSpeed(play: Play, { unit: id, cells }: { unit: string; cells: number }): void {
  const unit = play.update(id, 'vehicle', (unit) => {
    unit.sheet = atSpeed(play.scene, unit.sheet, cells);
    if (!play.fight.on) Object.assign(unit.sheet, { straight: undefined, skids: undefined });
    if (cells === 0) unit.sheet.turn.paused = undefined;
  });
  play.log({ says: [kit.nameOf(unit), ` is set to ${kit.cellsInWords(play.scene, speedOf(play, unit))} a turn`] });
}
