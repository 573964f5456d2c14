import type { Unit } from '../../world/unit';
import { errorInFaces, rollFrom, type Streams } from '../store/dice';
import type { Job } from '../store/job';
import type { Landing } from '../store/landing';
import { logId, nextMark, type Report } from '../store/log';
import type { MapEvent, Witnessed } from '../store/map-event';
import { type Answer, automaticOptions, type ChoiceQuestion, type Question, type RollQuestion } from '../store/prompt';
import { rollerFor, type Seat } from '../store/seat';
import { jsonOf, Transaction } from '../store/state';
import { isUnseen } from '../visibility/watch';
import { linesFor, witness } from '../visibility/witness';

/** Stops a task that needs an answer. Nothing that it did is kept. */
export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super(question.title);
  }
}

/** Stops a task whose unit, or whose member of a crew, the GM has removed. */
export class Gone extends Error {}

/** A line that names a unit which the players cannot see, or is `about` one, is secret. */
export function writeLog(transaction: Transaction, report: Report, about: readonly Unit[] = []): void {
  for (const line of linesFor(transaction, report, about)) {
    const mark = nextMark(transaction.get('logMark') ?? { open: 0, secret: 0 }, line.secret ?? false);
    transaction.put('logMark', mark);
    const id = logId(mark);
    transaction.put('log', { ...line, id, round: transaction.fight.round, encounter: transaction.game.encounter }, id);
  }
}

type KindOf<Sheet> = Sheet extends { kind: infer Kind extends string } ? Kind : never;
type SheetTest<Sheet> = string | ((sheet: Sheet) => boolean);
type Shot = Extract<MapEvent, { kind: 'shot' }>;
/** A shot that does not say what it was is a bullet. */
type Shown = Extract<MapEvent, { kind: 'move' | 'tile' | 'impact' }> | (Omit<Shot, 'weapon'> & Partial<Shot>);
type UnitChange = (unit: never) => void;

/** What a task can do. A task is run again from its top after each answer, so it must do nothing else. */
export class Play<Sheet = unknown, House = unknown, Task = unknown> extends Transaction<Sheet, House> {
  readonly queued: Task[] = [];
  /** What the ground does about this task. It comes before anything that is queued. */
  readonly ahead: Job[] = [];
  readonly events: Witnessed[] = [];
  /** The hits that this job has resolved, by the id of the unit that took them. */
  readonly landings = new Map<string, Landing[]>();

  /** The program's rolls go into `answers` and `command`, which outlive a run that ends in a prompt. */
  constructor(
    private readonly command: Transaction<Sheet, House>,
    private readonly seats: readonly Seat[],
    private readonly answers: Record<string, Answer>,
    /** The ids of the units that the job is about. */
    private readonly subjects: () => string[],
  ) {
    super(command);
  }

  /** The task is dropped if the unit is gone, or if its sheet is not of the kind that is asked for. */
  unit(id: string): Unit<Sheet>;
  unit<Kind extends KindOf<Sheet>>(id: string, kind: Kind): Unit<Extract<Sheet, { kind: Kind }>>;
  unit<Narrow extends Sheet>(id: string, is: (sheet: Sheet) => sheet is Narrow): Unit<Narrow>;
  unit(id: string, kind?: SheetTest<Sheet>): Unit<Sheet> {
    return this.checked(id, kind);
  }

  /** Replaces a unit with a copy that `change` has altered. */
  update(id: string, change: (unit: Unit<Sheet>) => void): Unit<Sheet>;
  update<Kind extends KindOf<Sheet>>(
    id: string,
    kind: Kind,
    change: (unit: Unit<Extract<Sheet, { kind: Kind }>>) => void,
  ): Unit<Extract<Sheet, { kind: Kind }>>;
  update<Narrow extends Sheet>(
    id: string,
    is: (sheet: Sheet) => sheet is Narrow,
    change: (unit: Unit<Narrow>) => void,
  ): Unit<Narrow>;
  update(id: string, ...rest: [UnitChange] | [SheetTest<Sheet>, UnitChange]): Unit<Sheet> {
    const [kind, change] = rest.length === 1 ? [undefined, rest[0]] : rest;
    // Through JSON, as a save does, so that no two parts of the copy are one object.
    const unit: Unit<Sheet> = JSON.parse(jsonOf(this.checked(id, kind)));
    change(unit as never);
    this.put('unit', unit, id);
    return unit;
  }

  private checked(id: string, kind?: SheetTest<Sheet>): Unit<Sheet> {
    const unit = this.get('unit', id);
    const fits = (sheet: Sheet): boolean =>
      typeof kind === 'function' ? kind(sheet) : kind === undefined || (sheet as { kind?: string }).kind === kind;
    if (!unit || !fits(unit.sheet)) throw new Gone(id);
    return unit;
  }

  /** These run next, in this order, before anything queued by an earlier task. */
  queue(...tasks: Task[]): void {
    this.queued.push(...tasks);
  }

  log(report: Report, ...about: Unit[]): void {
    const nameless =
      about.length === 0 && !report.says.some((part) => typeof part !== 'string' && this.get('unit', part.id ?? ''));
    writeLog(this, nameless && this.isOutOfSight() ? { ...report, secret: true } : report, about);
  }

  show(shown: Shown): void {
    const event = shown.kind === 'shot' ? { ...shown, weapon: shown.weapon ?? 'bullet' } : shown;
    const target = event.kind === 'shot' && typeof event.target === 'string' ? this.unit(event.target) : undefined;
    this.events.push(witness(this, event, this.unit(event.unit), target));
  }

  /** Says that a hit on a unit has been resolved. The engine reads what it did from the unit's card. */
  land(id: string, landing: Landing = {}): void {
    this.landings.set(id, [...(this.landings.get(id) ?? []), landing]);
  }

  /** Whether this job concerns only units that the players cannot see. */
  private isOutOfSight(): boolean {
    const units = this.subjects().flatMap((id) => this.get('unit', id) ?? []);
    return units.length > 0 && units.every((unit) => isUnseen(this, unit));
  }

  roll(question: RollQuestion): number[] {
    const saved = this.answers[question.key];
    if (saved && 'faces' in saved && !errorInFaces(question.dice, saved.faces)) return saved.faces;
    const unit = question.unit === null ? undefined : this.unit(question.unit);
    const secret = question.secret || (unit ? isUnseen(this, unit) : this.isOutOfSight());
    const typed = this.rollerOf({ ...question, secret })?.ownDice && !(saved && 'rollForMe' in saved);
    if (typed && !question.automatic) throw new Unanswered({ kind: 'roll', ...question, ...(secret && { secret }) });

    const streams = this.command.get('dice') as Streams;
    const stream = question.road ? 'road' : secret ? 'secret' : 'open';
    const { faces, state } = rollFrom(streams[stream], question.dice);
    this.command.put('dice', { ...streams, [stream]: state });
    this.answers[question.key] = { faces };
    return faces;
  }

  /** The seat whose roll it is. A secret one is the GM's. */
  rollerOf(question: RollQuestion): Seat | undefined {
    return rollerFor(this.seats, question.secret ? undefined : this.get('unit', question.unit ?? ''), question);
  }

  /** For a kind of question that is asked from outside the engine, which throws `Unanswered` until this will do. */
  savedAnswer(key: string): Answer | undefined {
    return this.answers[key];
  }

  /** The id of the option chosen. Nobody is asked when there is one option, or a standing answer. */
  choose(question: ChoiceQuestion): string {
    const ids = question.options.map(({ id }) => id);
    const saved = this.answers[question.key];
    if (saved && 'option' in saved && ids.includes(saved.option)) return saved.option;
    const standing = question.decline && question.unit !== null ? this.unit(question.unit).reactions : 'ask';
    if (standing === 'never') return question.decline as string;
    if (standing === 'always')
      return automaticOptions(this.unit(question.unit as string), question.options)[0]?.id as string;
    if (ids.length === 1) return ids[0] as string;
    throw new Unanswered({ kind: 'choice', ...question });
  }
}
