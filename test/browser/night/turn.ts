import { expect } from '@playwright/test';
import { toward, turnBetween } from '../../../src/geometry/angle';
import { poseOf } from '../../../src/geometry/pose';
import { stridesOf } from '../../../src/movement/step';
import { handleRadius } from '../../../src/world/drawn/token';
import { gridOf } from '../../../src/world/scene';
import { DOUBLE_TAP_MS } from '../device';
import type { Hands } from './hands';

/** A screen tells the others of its plan a little late. */
const SHARING_MS = 150;

const starting = (text) => new RegExp(`^${text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}`);
const primary = ({ page }: Hands, card) => page.locator(`${card} .primary`);
const option = (hands: Hands, label) =>
  hands.page
    .locator('.options button')
    .filter({ has: hands.page.getByText(label, { exact: true }) })
    .first();

export async function answer(hands: Hands, question, given, look) {
  if (question.kind === 'roll') return hands.press(hands.button('Roll for me'));
  const button = option(hands, question.options.find(({ id }) => id === given.option).label);
  await expect(button).toBeVisible();
  await look(question.kind);
  if (question.kind === 'choice') return hands.press(button);
  return hands.press(hands.button('Lay this tile'));
}

async function take(hands: Hands, { state, ruleset, unit }, offer) {
  if (offer.slot === 'crew') {
    const place = ruleset.card(state, unit).crew.findIndex(({ id }) => id === offer.member);
    await hands.press(hands.page.locator('.crew button').nth(place));
  }
  const button = hands.page
    .locator('.actions button')
    .filter({ has: hands.page.getByText(offer.label, { exact: true }) })
    .first();
  if ((await button.getAttribute('aria-pressed')) !== 'true') await hands.press(button);
}

async function aim(hands: Hands, { input }, choice) {
  const target = input.targets.find(({ id }) => id === choice.target);
  const attackMode = input.attackModes.find(({ id }) => id === target.attackMode);
  const hasWays = input.attackModes.filter(({ group }) => group === attackMode?.group).length > 1;
  const buttons = [
    attackMode && hands.button(starting(attackMode.group), hands.page.getByRole('group', { name: 'With' })),
    hasWays && hands.button(attackMode.label, hands.page.getByRole('group', { name: 'How' })),
    option(hands, target.label),
  ];
  for (const button of buttons.filter(Boolean))
    if ((await button.getAttribute('aria-pressed')) !== 'true') await hands.press(button);
}

function stopOf({ state }, choice) {
  if (choice.kind === 'destination') return choice.at;
  const grid = gridOf(state.scene);
  return poseOf(grid, stridesOf(grid, choice.from, choice.steps).at(-1)?.to ?? choice.from);
}

/** Pulls the ghost's handle round, unless it faces that way already. */
async function face(hands: Hands, situation, { heading }) {
  await hands.page.waitForTimeout(SHARING_MS);
  await expect.poll(situation.planned).not.toBeNull();
  const { choice } = situation.planned();
  if (choice.kind === 'target') return;
  const ghost = stopOf(situation, choice);
  if (turnBetween(ghost.heading, heading) === 0) return;
  const radius = handleRadius(situation.unit, (await hands.viewport()).zoom);
  await hands.pull(toward(ghost, ghost.heading, radius), toward(ghost, heading, radius));
}

async function move(hands: Hands, situation, { offer, choice, drag }, look) {
  const confirm = primary(hands, '.plan-card');
  const needsItsButton = offer.slot === 'crew' || (offer.slot === 'action' && (offer.input.rams || offer.input.error));
  if (needsItsButton) await take(hands, situation, offer);
  await hands.drag(situation.unit.pose, drag?.aim.point ?? choice.at);
  await expect(confirm).toBeEnabled();
  // A foe's plan is shown on no other screen, so where its handle is cannot be known here.
  if (!offer.input.rams && situation.unit.side === 'party') await face(hands, situation, stopOf(situation, choice));
  await look('move');
  await hands.press(confirm);
}

/** Makes the choice that the autopilot advises, as a person would. `look` is called before it is confirmed. */
export async function carryOut(hands: Hands, situation, advice, look) {
  const { offer, choice } = advice;
  const confirm = () => hands.press(primary(hands, ':is(.decision, .panel-card, dialog[open])'));
  if (choice.kind === 'move' || choice.kind === 'destination') return move(hands, situation, advice, look);
  if (offer.slot === 'first') return confirm();
  if (offer.slot === 'end') await hands.press(hands.button(starting(offer.label)));
  else await take(hands, situation, offer);
  if (offer.input.kind === 'none' && !offer.warning) return;
  if (choice.kind === 'target') await aim(hands, offer, choice);
  await look(offer.input.kind);
  // A warning's button comes up under the finger, and ignores the second half of a double tap.
  if (offer.warning) await hands.page.waitForTimeout(DOUBLE_TAP_MS);
  await confirm();
}
