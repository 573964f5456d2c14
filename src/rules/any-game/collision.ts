import * as kit from '../kit';
import { diceFor } from './dice';
import { putAtSpeed, speedOf } from './handling';
import { armourOn, harm, trackOf } from './harm';
import { canAct, type Sheet } from './sheet';
import type { Play, Seen, TaskOf, Unit, View } from './task';

/** In the mover's lengths a turn. No crash looks harder than this. */
const HARDEST_CRASH = 8;

/** With no target, it is a cliff or a barrier. `backing` is the speed of a move in reverse, in cells. */
function collisionOf(view: View, mover: Unit, target: Seen | kit.Solid | null, step: kit.Step, backing = 0) {
  const { scene, house } = view;
  const other = target && kit.isUnit(target) ? target : null;
  const [speed, otherSpeed] = [backing || speedOf(view, mover), other ? speedOf(view, other) : 0];
  const { closing, away, own, struck } = kit.contactOf(scene, mover, target, step, [speed, otherSpeed]);
  // Ruling: the dice are rolled once for each whole measure of closing speed, so a slower touch does no harm.
  const times = Math.floor(kit.fromCells(scene, closing, house.measure.unit) / house.collisionPer + 1e-9);
  const each = house.collision ? diceFor(mover, house.collision) : kit.refuse('The table rolls any damage');
  const dice = !('refused' in each) && times > 0 ? kit.repeatFormula(each, times) : undefined;
  const whyNoDice = 'refused' in each && closing > 0 ? each.refused : undefined;
  const name = target?.name ?? `a ${kit.haltedBy(view, kit.stanceOf(kit.gridOf(scene), mover.pose))}`;
  const how = `, closing at ${kit.cellsInWords(scene, closing)}: ${other ? `${own} against ${struck}` : `on its ${own}`}`;
  return { other, closing, away, own, struck, name, how, dice, whyNoDice, harmful: Boolean(dice || whyNoDice) };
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
export const impactsOf = (view: View, unit: Unit, steps: kit.Step[], backing?: number) =>
  kit.impactsAlong(view, unit, steps, (mover, target, step): kit.Impact => {
    const { other, own, struck, name, how, dice, whyNoDice, harmful } = collisionOf(view, mover, target, step, backing);
    const said = (text: string, worth: number, breaks = 0): kit.Impact => {
      const ending = breaks > 0 ? `${breaks}% to break through` : 'The move ends there';
      const lines = [{ text, tone: harmful ? 'risk' : 'plain' } as const, { text: ending, tone: 'plain' } as const];
      return { title: `Hits ${name}${how}`, lines, worth, stops: breaks === 0 };
    };
    if (!dice) return said(whyNoDice ?? 'No harm', -0.1);
    const most = kit.isUnit(target) ? Infinity : strengthOf(target);
    const dealt = other ? lossOf(dice, kit.sheetIfKnown(other) ?? mover.sheet, struck) * Number(canAct(other)) : 0;
    const worth = (other && kit.areEnemies(view, mover, other) ? dealt : -dealt) - lossOf(dice, mover.sheet, own, most);
    return said(`${dice.text} damage to both`, worth - 0.01, kit.percent(kit.meanOver(dice, (total) => total >= most)));
  });

/** What a ram at top speed would take of an enemy. */
export function ramWorth(view: View, { sheet, ...unit }: Unit, enemy: Seen): number {
  if (sheet.kind === 'figure') return 0;
  const { dice } = collisionOf(view, { ...unit, sheet: { ...sheet, speed: sheet.topSpeed } }, null, kit.FORWARD);
  return dice ? lossOf(dice, kit.sheetIfKnown(enemy) ?? sheet, 'rear') : 0;
}

/** Deals one roll to each unit, and to the solid if that is what was hit. It gives whether the solid is smashed. */
function rollDamage(play: Play, mover: Unit, dice: kit.Formula, blows: kit.HarmToRule[], solid?: kit.Solid): boolean {
  const asking = { key: 'collision', unit: mover.id, owner: kit.ownerOf(mover.sheet, 0) };
  const terms = kit.rollFormula(play, { ...asking, title: `${mover.name}: collision damage` }, dice);
  const smashed = solid !== undefined && kit.totalOf(terms) >= strengthOf(solid);
  const taken = smashed ? [{ label: solid.name, value: strengthOf(solid) }] : terms;
  if (solid)
    kit.strikeSolid(play, mover, 'The collision', solid, kit.damageSum([...terms, kit.armourTerm(solid.material)]));
  for (const blow of blows)
    harm(
      play,
      { ...blow, unseen: blow.unit !== mover.id && kit.isUnseen(play, mover) },
      taken,
      kit.showsNumbers(mover) || dice.stats.length === 0,
    );
  return smashed;
}

/** The first of these steps touches something, unless the GM has since moved it. */
export function crash(play: Play, journey: TaskOf<'crash'>): void {
  const [mover, [step]] = [play.unit(journey.unit, 'vehicle'), journey.steps];
  const ahead = kit.struckAtOnce(play, mover, journey.steps, kit.passabilityFor(play, false));
  if (!step || !ahead) return void play.queue({ ...journey, kind: 'travel' });
  const target = ahead === 'terrain' ? null : ahead;
  const collision = collisionOf(play, mover, target, step, journey.backing);
  const { other, closing, away, own, struck, name, how, dice, whyNoDice, harmful } = collision;
  const cause = 'the collision';
  const harms = [{ unit: mover.id, facing: own, cause }, ...(other ? [{ unit: other.id, facing: struck, cause }] : [])];
  play.log({
    says: [kit.nameOf(mover), ' hits ', target ? kit.nameOf(target) : name, how],
    ...(whyNoDice && { harms }),
    ...(whyNoDice && play.house.collision && { gmVerdict: { text: whyNoDice, tone: 'risk' } }),
  });
  const force = closing / (HARDEST_CRASH * mover.footprint.length);
  if (harmful) kit.showImpact(play, mover, target ?? mover.pose.heading + 90 * kit.FACINGS.indexOf(own), force);
  const solid = target && !kit.isUnit(target) ? target : undefined;
  if (dice && rollDamage(play, mover, dice, harms, solid)) play.queue({ ...journey, kind: 'travel' });
  // Ruling: the mover is left with the speed at which the other was going away. One that was coming at it stops too.
  else putAtSpeed(play, mover.id, Math.max(0, Math.min(away, speedOf(play, mover))));
  if (other && away < 0) putAtSpeed(play, other.id, 0);
  for (const { unit } of harmful && play.house.crashTest ? harms : [])
    if (canAct(play.unit(unit))) play.queue({ kind: 'verb', unit, verb: { kind: 'test-control', cause } });
}
