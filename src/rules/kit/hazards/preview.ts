import type { GroundMet, MovePreview } from '../../../engine/contract/card';
import { dryRuns } from '../../../engine/contract/dry-run';
import { causeOf, damageFrom, meetsBy } from '../../../engine/contract/hazards/meet';
import {
  type Advance,
  advancesOf,
  advancesThrough,
  harmAlong,
  isHarm,
  type Meeting,
  meetingsAlong,
} from '../../../engine/contract/hazards/meetings';
import type { Offer } from '../../../engine/contract/offer';
import type { Ruleset } from '../../../engine/contract/ruleset';
import { snapped, wayTo } from '../../../engine/space/destination';
import { hazardsInBox } from '../../../engine/space/hazards';
import { posesOf } from '../../../engine/space/move';
import type { DestinationChoice, MoveChoice } from '../../../engine/store/choice';
import { sum } from '../../../engine/store/dice';
import type { Reader } from '../../../engine/store/state';
import { capitalised } from '../../../engine/store/words';
import { isShownToPlanner } from '../../../engine/visibility/hidden-hazards';
import { remembered } from '../../../geometry/memo';
import { posesOnWay } from '../../../movement/way';
import { describeDamage, type Hazard, withNumbers } from '../../../world/hazard';
import { boundsOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { type ControlRules, testsOnTheSpot } from './control';

// What the card says of the hazards on a path, and what the autopilot makes of them.

export interface HazardRules {
  ruleset: Ruleset;
  control: ControlRules<Reader, unknown> | undefined;
}

/** What each costs, where 1 is the loss of the unit. A `critical` is harm that goes on to a further roll. */
const COST = { anyHarm: 0.03, critical: 0.15, condition: 0.05, lostControl: 0.3 };

type Met = GroundMet & { worth: number };

/** A sheet is replaced whole, so what a hazard would cost it is worked out once. */
const costs = new WeakMap<object, Map<string, number>>();

/** The rules' own damage is tried at a low, a middling and a high roll. */
function costOfDamage(view: Reader, ruleset: Ruleset, unit: Unit, hazard: Hazard): number {
  const { dice = 0, sides = 0, bonus = 0 } = hazard.damage ?? {};
  if (dice + bonus === 0) return 0;
  const known = costs.get(unit.sheet as object) ?? new Map<string, number>();
  costs.set(unit.sheet as object, known);
  return remembered(known, JSON.stringify(hazard.damage), () => {
    const amounts = [0.2, 0.5, 0.8].map((share) => bonus + Math.round(dice * (1 + share * (sides - 1))));
    const runs = amounts.flatMap((amount) => dryRuns(view, ruleset, unit, damageFrom(hazard, amount)));
    const harm = runs.map((run) => ruleset.howHurt(run.unit.sheet) + (run.goesOn ? COST.critical : 0));
    return COST.anyHarm + Math.max(0, sum(harm) / harm.length - ruleset.howHurt(unit.sheet));
  });
}

function harmMet(view: Reader, ruleset: Ruleset, unit: Unit, meeting: Meeting, backs = false): Met[] {
  const hazard = withNumbers(meeting.hazard, ruleset.hazardScale);
  const { name, damage, condition } = hazard;
  const slows = hazard.slows && !backs;
  const effects = [
    damage && damage.dice + damage.bonus > 0 && describeDamage(damage),
    slows && 'half its speed lost',
    condition?.name,
  ].filter(Boolean);
  const worth = -costOfDamage(view, ruleset, unit, hazard) - (condition || slows ? COST.condition : 0);
  const title = capitalised(`${meetsBy(hazard)} ${causeOf(hazard)}`);
  return effects.length > 0 ? [{ at: meeting.at, label: name, title, detail: effects.join(', and '), worth }] : [];
}

function testMet(view: Reader, { ruleset, control }: HazardRules, mover: Unit, { hazard, at, by }: Meeting): Met[] {
  const { name, modifier } = withNumbers(hazard, ruleset.hazardScale);
  const cause = causeOf(hazard);
  const title = `${by === 'turning' ? 'Turns' : 'Brakes'} on ${cause}`;
  const odds = control ? control.odds(view, mover, { cause, modifier }) : {};
  if (!odds) return [];
  const { chance, pool } = odds;
  if (!control || chance === undefined)
    return [{ at, label: name, title, detail: 'A control test.', worth: -COST.lostControl / 2 }];
  const words = {
    label: `${name}, ${chance}%`,
    title: `${title}: ${chance}% to pass`,
    detail: control.failure(mover.sheet),
  };
  return [{ at, ...words, ...(pool && { pool }), worth: -COST.lostControl * (1 - chance / 100) }];
}

function advancesIn(view: Reader, unit: Unit, { input }: Offer, move: MoveChoice | DestinationChoice): Advance[] {
  if (move.kind === 'move') return advancesOf(view, unit, move.steps);
  // The way is costly to find, and most maps have no hazard.
  if (input.kind !== 'destination' || hazardsInBox(view, boundsOf(view.scene)).length === 0) return [];
  const end = snapped(view, unit, move.at);
  return advancesThrough(unit.pose, posesOnWay(wayTo(view, unit, input.regions, end), unit.pose, end).slice(1));
}

export function withHazards(
  view: Reader,
  rules: HazardRules,
  unit: Unit,
  offer: Offer,
  move: MoveChoice | DestinationChoice,
  preview: MovePreview,
): MovePreview {
  const mover = { ...unit, sheet: preview.sheet ?? unit.sheet };
  const braking = !!(unit.going?.braking || rules.control?.brakes?.(unit.sheet, mover.sheet));
  const advances = advancesIn(view, unit, offer, move).slice(0, preview.cutShort ?? undefined);
  const met = meetingsAlong(view, unit, advances, { braking, tested: unit.going?.tested ?? [] })
    .filter((meeting) => (meeting.by !== 'entering' || isHarm(meeting)) && isShownToPlanner(view, unit, meeting.hazard))
    .flatMap((meeting) =>
      isHarm(meeting)
        ? harmMet(view, rules.ruleset, unit, meeting, advances[meeting.step]?.backs)
        : testMet(view, rules, mover, meeting),
    );
  const { next } = preview;
  const end = next && move.kind === 'move' ? posesOf(view.scene, unit, move.steps).at(-1) : undefined;
  const ahead = next && !next.crashes && harmAlong(view, { ...unit, pose: end ?? unit.pose }, next.steps);
  return {
    ...preview,
    ...(ahead && { next: { ...next, crashes: true, text: next.text.replace(/[^,]*$/, () => ` into ${ahead.name}`) } }),
    ...(met.length > 0 && { ground: met, worth: (preview.worth ?? 0) + sum(met.map(({ worth }) => worth)) }),
  };
}

function brakingWarning(view: Reader, rules: HazardRules, unit: Unit, from: number, to: number): string | undefined {
  const tests = testsOnTheSpot(view, unit).filter(({ hazard }) => isShownToPlanner(view, unit, hazard));
  if (tests.length === 0) return undefined;
  const cells = Math.round((rules.ruleset.speedOf(view, unit) * to) / from);
  const [{ unit: slowed }] = dryRuns(view, rules.ruleset, unit, { kind: 'set-speed', cells });
  const met = tests.flatMap((test) => testMet(view, rules, slowed, test));
  return met.map(({ title, detail }) => `${title}. ${detail}`).join(' ') || undefined;
}

/** An offer that forces a run into a hazard, or that brakes on one, says so. */
export function withHazardWarning(view: Reader, rules: HazardRules, unit: Unit, offer: Offer): Offer {
  const { path, effect } = offer;
  if (offer.refusal) return offer;
  if (effect?.kind === 'speed' && effect.to < effect.from) {
    const warning = brakingWarning(view, rules, unit, effect.from, effect.to);
    return warning ? { ...offer, warning: [warning, offer.warning].filter(Boolean).join(' ') } : offer;
  }
  const hazard = path && harmAlong(view, unit, path.steps);
  if (!hazard) return offer;
  const warned = { ...offer, path: { ...path, crashes: true } };
  // What must come first cannot be declined, so it has a note and no question.
  if (offer.slot === 'first')
    return { ...warned, note: `${offer.note.replace(' The way is clear.', '')} It runs into ${hazard.name}.` };
  return {
    ...warned,
    warning: [`${unit.name} will coast into ${hazard.name}.`, offer.warning].filter(Boolean).join(' '),
  };
}
