import * as kit from '../kit';
import { diceFor } from './dice';
import { atSpeed, speedIn } from './handling';
import { armourOn, harm, trackOf } from './harm';
import { canAct, publicSheet, type Sheet } from './sheet';
import type { Play, Seen, TaskOf, View } from './task';

/** With no target, it is a cliff or a barrier. `backing` is the speed of a move in reverse, in cells. */
function collisionOf(view: View, mover: kit.Unit<Sheet>, target: Seen | kit.Solid | null, step: kit.Step, backing = 0) {
  const { scene, house } = view;
  const other = target && kit.isUnit(target) ? target : null;
  const speed = (unit: Seen | null): number => (unit ? speedIn(scene, publicSheet(unit.sheet)) : 0);
  const { closing, away, own, struck } = kit.contactOf(scene, mover, target, step, [
    backing || speed(mover),
    speed(other),
  ]);
  // Ruling: the dice are rolled once for each whole measure of closing speed, so a slower touch does no harm.
  const times = Math.floor(kit.fromCells(scene, closing, house.measure.unit) / house.collisionPer + 1e-9);
  const each = house.collision ? diceFor(mover, house.collision) : kit.refuse('The table rolls any damage');
  const dice = 'refused' in each ? each : times > 0 ? kit.repeatFormula(each, times) : null;
  const name = target?.name ?? `a ${kit.haltedBy(view, kit.stanceOf(kit.gridOf(scene), mover.pose))}`;
  const how = `, closing at ${kit.cellsInWords(scene, closing)}: ${other ? `${own} against ${struck}` : `on its ${own}`}`;
  return { other, away, own, struck, name, how, dice: closing > 0 ? dice : null };
}

/** The damage that smashes a solid. Ruling: what gives way does no more harm than that. */
const strengthOf = ({ material }: kit.Solid): number =>
  material.integrity - material.damage - kit.armourTerm(material).value;

/** The share of a unit that dice would take. One whose sheet is hidden is taken to be like the mover. */
function lossOf(dice: kit.Formula, sheet: Sheet, facing: kit.Facing, most = Infinity): number {
  const { max, lost } = trackOf(sheet);
  const taken = (total: number): number => Math.max(0, Math.min(total, most) - armourOn(sheet, facing));
  return kit.meanOver(dice, (total) => (taken(total) >= max - lost ? 1 : taken(total) / max));
}

/** `unit` already has the speed of the move. */
export const impactsOf = (view: View, unit: kit.Unit<Sheet>, steps: kit.Step[], backing?: number) =>
  kit.impactsAlong(view, unit, steps, (mover, target, step): kit.Impact => {
    const { other, own, struck, name, how, dice } = collisionOf(view, mover, target, step, backing);
    const said = (text: string, worth: number, breaks = 0): kit.Impact => {
      const ending = breaks > 0 ? `${breaks}% to break through` : 'The move ends there';
      const lines = [{ text, tone: dice ? 'risk' : 'plain' } as const, { text: ending, tone: 'plain' } as const];
      return { title: `Hits ${name}${how}`, lines, worth, stops: breaks === 0 };
    };
    if (!dice || 'refused' in dice) return said(dice?.refused ?? 'No harm', -0.1);
    const most = kit.isUnit(target) ? Infinity : strengthOf(target);
    const dealt = other ? lossOf(dice, kit.sheetIfKnown(other) ?? mover.sheet, struck) * Number(canAct(other)) : 0;
    const worth = (other && kit.areEnemies(view, mover, other) ? dealt : -dealt) - lossOf(dice, mover.sheet, own, most);
    return said(`${dice.text} damage to both`, worth - 0.01, kit.percent(kit.meanOver(dice, (total) => total >= most)));
  });

/** What a ram at top speed would take of an enemy. */
export function ramWorth(view: View, { sheet, ...unit }: kit.Unit<Sheet>, enemy: Seen): number {
  if (sheet.kind === 'figure') return 0;
  const { dice } = collisionOf(view, { ...unit, sheet: { ...sheet, speed: sheet.topSpeed } }, null, kit.FORWARD);
  return dice && !('refused' in dice) ? lossOf(dice, kit.sheetIfKnown(enemy) ?? sheet, 'rear') : 0;
}

/** The first of these steps touches something, unless the GM has since moved it. */
export function crash(play: Play, journey: TaskOf<'crash'>): void {
  const mover = play.unit(journey.unit, 'vehicle');
  const { driven, halt } = kit.trace(play, mover, journey.steps, kit.passabilityFor(play, false));
  const [step] = journey.steps;
  if (!step || driven.length > 0 || !(halt?.why === 'contact' || halt?.why === 'terrain') || !mover.present)
    return void play.queue({ ...journey, kind: 'travel' });
  const solid = (halt.why === 'contact' && kit.solidOf(play, halt.obstacle)) || null;
  const target = solid ?? (halt.why === 'contact' ? play.unit(halt.obstacle) : null);
  const { other, away, own, struck, name, how, dice } = collisionOf(play, mover, target, step, journey.backing);
  const cause = 'the collision';
  const harms = [{ unit: mover.id, facing: own, cause }, ...(other ? [{ unit: other.id, facing: struck, cause }] : [])];
  const trouble = play.house.collision && dice && 'refused' in dice && dice.refused;
  const ruled = dice &&
    'refused' in dice && { harms, ...(trouble && { gmVerdict: { text: trouble, tone: 'risk' as const } }) };
  play.log({ says: [kit.nameOf(mover), ' hits ', target ? kit.nameOf(target) : name, how], ...ruled });
  if (dice) play.show({ kind: 'impact', unit: mover.id, at: other?.pose ?? mover.pose });
  let smashed = false;
  if (dice && !('refused' in dice)) {
    const asking = { key: 'collision', unit: mover.id, owner: kit.ownerOf(mover.sheet, 0) };
    const terms = kit.rollFormula(play, { ...asking, title: `${mover.name}: collision damage` }, dice);
    smashed = solid !== null && kit.totalOf(terms) >= strengthOf(solid);
    const taken = solid && smashed ? [{ label: solid.name, value: strengthOf(solid) }] : terms;
    if (solid)
      kit.strikeSolid(play, mover, 'The collision', solid, kit.damageSum([...terms, kit.armourTerm(solid.material)]));
    for (const blow of harms) harm(play, blow, taken, kit.showsNumbers(mover) || dice.stats.length === 0);
  }
  // Ruling: the mover is left with the speed at which the other was going away. One that was coming at it stops too.
  const slow = (id: string, cells: number) =>
    play.update(id, (unit) => {
      if (unit.sheet.kind === 'vehicle') unit.sheet = atSpeed(play.scene, unit.sheet, cells);
    });
  if (!smashed) slow(mover.id, Math.max(0, Math.min(away, speedIn(play.scene, mover.sheet))));
  if (other && away < 0) slow(other.id, 0);
  if (smashed) play.queue({ ...journey, kind: 'travel' });
  for (const { unit } of dice && play.house.crashTest ? harms : [])
    if (canAct(play.unit(unit))) play.queue({ kind: 'verb', unit, verb: { kind: 'test-control', cause } });
}
