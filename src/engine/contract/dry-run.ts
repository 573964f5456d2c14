import type { Unit } from '../../world/unit';
import type { Report } from '../store/log';
import type { RollQuestion } from '../store/prompt';
import { type Reader, Transaction } from '../store/state';
import type { Verb } from '../store/verb';
import { Gone, Play, Unanswered } from './play';
import type { Ruleset } from './ruleset';

// Tries a verb with the ruleset's own code, on a scratch transaction. It never reads the table's dice.

/** Enough to give each face of a d6. A larger die is sampled from its lowest face to its highest. */
const SAMPLES = 6;
const MAX_TASKS = 50;

/** One way that a verb could turn out. */
export interface DryRun {
  /** The table afterwards. */
  view: Reader;
  unit: Unit;
  reports: Report[];
  /** It stopped at a roll or a choice that follows from it, such as a critical. */
  goesOn: boolean;
}

class TrialPlay extends Play {
  readonly reports: Report[] = [];

  constructor(
    scratch: Transaction,
    private readonly faceOf: ((sides: number) => number) | null,
  ) {
    super(scratch, [], {}, () => []);
  }

  override log(report: Report): void {
    this.reports.push(report);
  }

  override show(): void {}

  override roll(question: RollQuestion): number[] {
    if (!this.faceOf) throw new Unanswered({ kind: 'roll', ...question });
    return question.dice.map(this.faceOf);
  }
}

/** Dice that are rolled before the unit changes, as for where it is hit, show what `faceOf` says. A later one ends the run. */
function runOnce(view: Reader, ruleset: Ruleset, unit: Unit, verb: Verb, faceOf: (sides: number) => number): DryRun {
  const scratch = new Transaction(view);
  const now = (): Unit => scratch.get('unit', unit.id) ?? unit;
  const reports: Report[] = [];
  const jobs = [(play: Play): void => ruleset.apply(play, unit.id, verb)];
  for (let count = 0; jobs[0] && count < MAX_TASKS; count++) {
    const play = new TrialPlay(scratch, now() === unit ? faceOf : null);
    try {
      jobs.shift()?.(play);
    } catch (stop) {
      if (stop instanceof Gone) continue;
      if (stop instanceof Unanswered) return { view: scratch, unit: now(), reports, goesOn: true };
      throw stop;
    }
    for (const { kind, id, after } of play.changes()) scratch.put(kind, after, id);
    reports.push(...play.reports);
    jobs.unshift(...play.queued.map((task) => (next: Play) => ruleset.run(next, task)));
  }
  return { view: scratch, unit: now(), reports, goesOn: jobs.length > 0 };
}

/** The ways that a verb could turn out. There is one where no die decides it. */
export function dryRuns(view: Reader, ruleset: Ruleset, unit: Unit, verb: Verb): [DryRun, ...DryRun[]] {
  let rolled = 0;
  // Each die shows the next face, so that a rule which rolls again comes to an end.
  const sample = (first: number): DryRun => {
    rolled = 0;
    return runOnce(view, ruleset, unit, verb, (sides) => {
      const nth = (first + rolled++) % SAMPLES;
      return 1 + Math.round((nth * (sides - 1)) / (SAMPLES - 1));
    });
  };
  const run = sample(0);
  return rolled === 0 ? [run] : [run, ...Array.from({ length: SAMPLES - 1 }, (_, index) => sample(index + 1))];
}

/** Whether it could do anything at all, as a control test could not to a unit that stands still. */
export const hasEffect = (view: Reader, ruleset: Ruleset, unit: Unit, verb: Verb): boolean =>
  dryRuns(view, ruleset, unit, verb).some((run) => run.goesOn || run.reports.length > 0 || run.unit !== unit);
