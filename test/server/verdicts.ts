import { expect } from 'vitest';
import { IS_LONG } from '../support/mutation';
import { terminal } from './harness';

/** Sorts the answers to bad input. A fault is a blamed program, a refusal without words, or a word to the terminal. */
export class Verdicts {
  accepted = 0;
  refused = 0;
  private readonly faults = [];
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
    if (said || isMute) this.faults.push(`${refused} ${said} after ${JSON.stringify(what).slice(0, 600)}`);
  }

  /** For what must still work afterwards. */
  require(what, { refused }) {
    if (refused !== undefined) this.faults.push(`${refused} in ${what}`);
  }

  expectNoError() {
    if (IS_LONG) console.info(`${this.accepted} accepted, ${this.refused} refused, ${this.faults.length} faults`);
    expect(this.faults).toEqual([]);
    expect(this.refused).toBeGreaterThan(0);
  }
}
