import type { Tag, UnitCard } from '../../../engine/contract/card';
import type { Conditions, HeldCondition } from '../../../engine/contract/conditions';
import { plural, signed } from '../../../engine/store/words';
import type { Unit } from '../../../world/unit';
import { sheetIfKnown } from '../play';
import { type Conditioned, heldOn, keyed } from './held';
import { type ConditionRules, inForce, labelOf, ownNamed } from './own';

/** A public sheet, with what anyone could see of the conditions: no modifier, and nothing about those inside. */
export function withConditionsInSight<Sheet extends Conditioned>(
  rules: ConditionRules<Sheet>,
  sheet: Sheet,
  publicSheet: object,
): object {
  const seen = inForce(rules, sheet).flatMap(({ name, icon, rounds, person }) =>
    person === undefined ? { name, icon, ...(rounds !== undefined && { rounds }) } : [],
  );
  return seen.length > 0 ? { ...publicSheet, conditions: keyed(seen) } : publicSheet;
}

function givenTo<Sheet extends Conditioned>(rules: ConditionRules<Sheet>, unit: Unit<Sheet>): HeldCondition[] {
  const { sheet } = unit;
  const held = sheetIfKnown(unit) ? inForce(rules, sheet) : heldOn(sheet);
  return held.map(({ late: _, onCrew: __, ...each }) => ({ ...each, label: labelOf(sheet, each) }));
}

export function conditionsFor<Sheet extends Conditioned>(rules: ConditionRules<Sheet>): Conditions {
  return {
    own: rules.own,
    named: (word) => ownNamed(rules, word),
    modifierHelp: rules.modifierHelp,
    possible: (view, unit) => rules.own.filter(({ fits }) => fits(unit.sheet as Sheet, view.fight.on)),
    heldBy(unit) {
      const given = givenTo(rules, unit as Unit<Sheet>);
      const fromPlay = rules.own.filter(
        ({ name, has }) => sheetIfKnown(unit) && has(unit.sheet as Sheet) && !given.some(({ label }) => label === name),
      );
      return [...fromPlay.map(({ name, icon }) => ({ name, icon, label: name })), ...given];
    },
  };
}

/** The ruleset's card, with each condition in place of whatever it already says of it. */
export function withConditions<Sheet extends Conditioned>(
  rules: ConditionRules<Sheet>,
  unit: Unit<Sheet>,
  card: UnitCard,
): UnitCard {
  if (!unit.sheet.conditions) return card;
  const given = givenTo(rules, unit);
  // The rules' own tag may have a number, as in "Burning 2".
  const tagOf = ({ label }: HeldCondition): Tag | undefined =>
    card.tags.find(({ text }) => text === label || text.replace(/ \d+$/, '') === label);
  const tags = given.map((held): Tag => {
    const { label, modifier = 0, rounds } = held;
    const { text = label, tone = modifier > 0 ? 'good' : 'risk' } = tagOf(held) ?? {};
    const notes = [modifier && `${signed(modifier)} to tests`, rounds && `${plural(rounds, 'round')} left`];
    return { text: [text, ...notes].filter(Boolean).join(', '), tone };
  });
  const marks = given.map(({ icon, label, rounds }) => ({ badge: icon, text: label, ...(rounds && { rounds }) }));
  return {
    ...card,
    marks: [...card.marks.filter(({ text }) => !given.some(({ label }) => label === text)), ...marks],
    tags: [...tags, ...card.tags.filter((tag) => !given.some((held) => tagOf(held) === tag))],
  };
}
