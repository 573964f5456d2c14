import { expect, test } from '@playwright/test';
import { advise } from '../../../src/autopilot/advise';
import { MAX_ROUNDS } from '../../../src/autopilot/game';
import { answerTo, awaitedUnit } from '../../../src/autopilot/pilot';
import { orderOf } from '../../../src/autopilot/usual-order';
import { endingOf } from '../../../src/engine/commands/fight';
import { leadsOn } from '../../../src/engine/goals/exit';
import { RULESETS } from '../../../src/rules/registry';
import { Device } from '../device';
import { Hands } from './hands';
import { answer, carryOut } from './turn';

/** A GM, a table screen and a phone, around the table that is open in `app`. */
export class Evening {
  private shots = 0;
  private choices = 0;
  private readonly photographed = new Set();

  private constructor(
    private readonly app,
    private readonly television: Device,
    private readonly handset: Device,
    private readonly gm: Hands,
    private readonly phone: Hands,
  ) {}

  /** The player takes every free place in the vehicle of this name. */
  static async gather(app, browser, vehicle: string) {
    const television = await Device.television(browser, await app.screenLink(), { width: 1920, height: 1080 });
    const handset = await Device.phone(browser, await app.invitation(), 'Player', [vehicle]);
    return new Evening(app, television, handset, new Hands(app.page, false), new Hands(handset.page, true));
  }

  /** The autopilot says what the party should do, and hands do it. Foes that are on autopilot play themselves. */
  private async playEncounter(ruleset) {
    const { app, gm, phone } = this;
    while (app.state.get('prompt') || !endingOf(app.state, ruleset)) {
      const { state, updates } = app;
      expect(state.fight.round).toBeLessThanOrEqual(MAX_ROUNDS);
      const [unit, prompt] = [awaitedUnit(state), state.get('prompt')];
      const hands = unit?.owners.length > 0 ? phone : gm;
      const look = (what) => this.photograph(`${what} on ${hands.touch ? 'phone' : 'laptop'}`);
      const lurker = state.all('unit').find(({ hidden }) => hidden);
      if (unit?.order) await this.photograph('autopilot');
      else if (prompt) await answer(hands, prompt.question, answerTo(prompt.question), look);
      else if (lurker && state.fight.round > 1) await this.reveal(lurker);
      else {
        const advice = advise(state, ruleset, unit.id, orderOf(state, unit));
        await carryOut(hands, { state, ruleset, unit, planned: () => app.planned }, advice, look);
        this.choices++;
      }
      await expect.poll(() => app.updates, { intervals: [50], timeout: 60_000 }).toBeGreaterThan(updates);
    }
    return endingOf(app.state, ruleset);
  }

  /** It goes on through every link to another encounter. */
  async playToTheEnd() {
    const { app, gm, phone } = this;
    const ruleset = RULESETS.find(({ id }) => id === app.state.game.ruleset);
    await app.autopilot(true);
    let ending = await this.playEncounter(ruleset);
    while (leadsOn(app.state, ruleset, ending)) {
      const { name } = app.state.scene;
      await this.photograph('leaving');
      await gm.press(gm.button(/^(On to|Onto) /));
      await expect.poll(() => app.state.scene.name !== name && app.state.fight.on).toBe(true);
      this.photographed.clear();
      ending = await this.playEncounter(ruleset);
    }
    const { round } = app.state.fight;
    await this.photograph('won');
    await gm.press(gm.button('See the summary'));
    await expect(app.page.getByRole('dialog', { name: ending.text })).toBeVisible();
    await this.photograph('summary');
    await gm.press(app.page.getByRole('dialog').getByRole('button', { name: /^End the / }));
    await expect.poll(() => app.state.fight.on).toBe(false);
    await this.photograph('over');
    console.log(`${ending.text} in round ${round}.`, { choices: this.choices, laptop: gm.counts, phone: phone.counts });
    await this.television.close();
    await this.handset.close();
  }

  private async reveal({ name }) {
    const { gm } = this;
    await gm.press(gm.page.locator('.chip', { hasText: name }));
    await gm.press(gm.button('Change'));
    await gm.press(gm.button('Reveal'));
    await gm.press(gm.button(/^Back to .*turn$/));
  }

  /** All three screens, the first time that something is seen in each run of four rounds. */
  private async photograph(what: string) {
    const key = `${what} ${Math.floor(this.app.state.fight.round / 4)}`;
    if (this.photographed.has(key)) return;
    this.photographed.add(key);
    const number = String(++this.shots).padStart(2, '0');
    for (const [screen, { page }] of Object.entries({ gm: this.gm, table: this.television, phone: this.phone }))
      await page.screenshot({ path: test.info().outputPath(`${number} ${what}, ${screen}.jpg`) });
  }
}
