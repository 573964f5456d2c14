import type { Step } from '../../movement/step';
import type { Extra } from '../../road-tiles/extras';
import type { Route } from '../../world/scene';
import type { Civilian } from '../../world/traffic';
import type { Design, Unit } from '../../world/unit';
import type { TileQuestion } from '../store/prompt';
import type { Ending } from '../store/records';
import type { Reader, Transaction } from '../store/state';
import type { VisibilityRules } from '../visibility/rules';

/** What the engine asks about a chase on the rolling road. It is the same under any rules, and the kit fills it in. */
export interface Roads extends NonNullable<VisibilityRules['roads']> {
  /** It is called after every command and every task, whatever the scene. */
  noteCrossings(transaction: Transaction, before: Reader): void;
  /** The least speed at which a ramp clears a broken span, in the ruleset's words. */
  clearsAGapAt?: string | undefined;
  changeRoute(transaction: Transaction, route: Route): void;
  /** `able` are the units that are present and can act. */
  endingOf(view: Reader, able: readonly Unit[]): Ending | null;
  /** It has no vehicle that goes. The sheet must be whole. */
  isStranded(unit: Unit): boolean;
  /** Whether it has yet to finish, and still could. */
  isRacing(view: Reader, unit: Unit): boolean;
  /** How a unit in this `condition` has come through, if the chase has anything to say of it. */
  fateOf(view: Reader, unit: Unit, condition: string): string | undefined;
  /** The steps that a unit would take in so many cells, if nobody steered it. */
  unsteered(view: Reader, unit: Unit, cells: number): Step[];
  /** A plain, unarmed vehicle with its driver, for the road's traffic. */
  civilian(view: Reader, kind: Civilian): Design;
  /** In cells a round, under rules whose racers would be no faster than the usual traffic. */
  trafficSpeed?: number | undefined;
  errorInExtras(question: TileQuestion, extras: readonly Extra[]): string | null;
}
