import { expect } from 'vitest';
import { IS_LONG } from '../support/mutation';
import { terminal } from './harness';

/**
 * Sorts the answers to bad input. An internal error, a refusal with no reason, or any output to the
 * terminal fails the test.
 */
export class Verdicts {
  accepted = 0;
  refused = 0;
  private readonly errors = [];
  private readonly said = terminal();
  private saidBefore = 0;

  count(what, answer) {
    this.watch(what, answer);
    if (answer.refused === undefined) this.accepted++;
    else this.refused++;
  }

  watch(what, { refused }) {
    const said = this.said().slice(this.saidBefore);
    this.saidBefore += said.length;
    const isMute = refused !== undefined && (!/\w/.test(refused) || /fault of its own|\[object /.test(refused));
    if (said || isMute) this.errors.push(`${refused} ${said} after ${JSON.stringify(what).slice(0, 600)}`);
  }

  /** For what must still work afterwards. */
  require(what, { refused }) {
    if (refused !== undefined) this.errors.push(`${refused} in ${what}`);
  }

  expectNoError() {
    if (IS_LONG) console.info(`${this.accepted} accepted, ${this.refused} refused, ${this.errors.length} faults`);
    expect(this.errors).toEqual([]);
    expect(this.refused).toBeGreaterThan(0);
  }
}
