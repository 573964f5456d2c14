import { nameOf, plural, putAtRest, type Term, type Unit } from '../../kit';
import { type Operator, pilotOf } from '../crew';
import { spreadRuin } from '../damage';
import { difficultyOf, nonZero, passesPiloting, rollDie } from '../pool';
import { isAloft, isOut, publicSheetOf } from '../public-sheet';
import type { Sheet, Status, Vehicle } from '../sheet';
import { designOf, fitted, hullLeft } from '../sheet/design';
import { actionsLeft } from '../sheet/person';
import { flies, isVessel } from '../sheet/types';
import type { SeenUnit, SegmentPlay, TableView } from '../task';

// Staying in the air.

export const STRAIGHT_RUN = 6;
export const RUNWAY = 15;

/** A craft in the air, with gravity to fight. */
export const isAirborne = (view: TableView, sheet: Sheet): boolean =>
  sheet.kind === 'vehicle' && sheet.type === 'craft' && isAloft(sheet.state) && !view.house.space;

const owesRun = (view: TableView, sheet: Sheet): boolean => isAirborne(view, sheet) && !sheet.turn.ran;

/** Whether one more action by this person would leave none for the straight run. */
export const strandsCraft = (view: TableView, sheet: Sheet, { member, person }: Operator): boolean =>
  owesRun(view, sheet) && member === pilotOf(sheet)?.member && actionsLeft(person) <= 1;

/** Ruling: losing every engine is as bad as losing the segment that holds one. */
export function hasLostEngine(vehicle: Vehicle): boolean {
  const [engines, left] = [fitted(vehicle, 'engine'), hullLeft(vehicle)];
  return engines.every(({ destroyed }) => destroyed) || engines.some(({ segment }) => (left[segment - 1] ?? 0) <= 0);
}

/** Empty for a craft with every segment. */
export function stayAloftTerms(unit: SeenUnit): Term[] {
  const lost = publicSheetOf(unit).segments.filter((state) => state === 'lost').length;
  if (lost === 0) return [];
  return nonZero([
    { label: 'a lost segment', value: 3 },
    { label: 'further segments', value: 2 * (lost - 1) },
  ]);
}

/** Changes a unit's flight, and puts it at the height that goes with it. */
export function setFlight(play: SegmentPlay, id: string, flight: Status['flight']): void {
  const { pose } = play.unit(id);
  const altitude = isAloft({ flight }) ? Math.max(1, pose.altitude) : 0;
  const unit = play.update(id, (each) => {
    each.sheet.state.flight = flight;
    each.pose.altitude = altitude;
    if (altitude > 0) delete each.sheet.state.slowedTo;
  });
  if (altitude !== pose.altitude) putAtRest(play, unit);
}

/** Ruling: a crash destroys every segment. */
export function crash(play: SegmentPlay, id: string, why: string): void {
  setFlight(play, id, 'crashed');
  const unit = play.update(id, 'vehicle', ({ sheet }) => {
    const { segments, hull } = designOf(sheet);
    for (let segment = 1; segment <= segments; segment++) sheet.damage[`s${segment}`] = hull;
    Object.assign(sheet.state, { crashIn: 0, jet: false });
    spreadRuin(sheet);
  });
  play.show({ kind: 'impact', unit: id, at: { x: unit.pose.x, y: unit.pose.y }, force: 1 });
  play.log({ says: [nameOf(unit), ` ${why}`], verdict: { text: 'Crashes', tone: 'harm' } });
}

export const isInAtmosphere = (view: TableView, unit: SeenUnit): boolean =>
  isVessel(publicSheetOf(unit).type) && isAloft(publicSheetOf(unit).state) && !view.house.space;

/** Brings a unit's flight into line with its type, its damage and the house rules. */
export function tidyFlight(play: SegmentPlay, id: string): void {
  const before = play.unit(id);
  const { type, state } = publicSheetOf(before);
  const cannotFall = (isVessel(type) && state.flight === 'landed') || (state.flight === 'falling' && play.house.space);
  const flight = flies(type) ? (cannotFall ? 'flying' : state.flight) : 'landed';
  if (flight !== state.flight || isAloft(state) !== before.pose.altitude > 0) setFlight(play, id, flight);

  if (before.sheet.kind === 'figure') return;
  const unit = play.unit(id, 'vehicle');
  const exposed = play.fight.on && unit.present && isAirborne(play, unit.sheet);
  if (exposed && isOut(unit)) {
    crash(play, id, 'has nobody to fly it');
    return;
  }
  const doomed = exposed && hasLostEngine(unit.sheet);
  if (doomed === unit.sheet.state.crashIn > 0) return;
  const crashIn = doomed ? rollDie(play, id, `${id} engine`, 'engine lost', 'It crashes in d3 turns.', 3) : 0;
  play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet.state, { crashIn }));
  if (doomed)
    play.log({
      says: [nameOf(unit), ` has lost its engine (d3: ${crashIn})`],
      verdict: { text: `Crashes in ${plural(crashIn, 'turn')}`, tone: 'harm' },
    });
}

function staysAloft(play: SegmentPlay, unit: Unit<Sheet>): boolean {
  const terms = stayAloftTerms(unit);
  return terms.length === 0 || passesPiloting(play, unit, terms, 'stay in the air', ' fights to stay in the air');
}

/** At the end of a craft's turn. Ruling: a falling craft has one turn in which to recover. */
export function checkFlight(play: SegmentPlay, id: string): void {
  const unit = play.unit(id);
  const { state, turn } = unit.sheet;
  if (!unit.present || isOut(unit) || !isAirborne(play, unit.sheet)) return;
  if (state.crashIn === 1) {
    crash(play, id, 'can glide no further');
    return;
  }
  if (state.crashIn > 1) play.update(id, 'vehicle', ({ sheet }) => sheet.state.crashIn--);
  const aloft = turn.ran;
  if (!staysAloft(play, unit)) crash(play, id, 'cannot stay in the air');
  else if (!aloft && state.flight === 'falling') crash(play, id, 'cannot pull out of its fall');
  else if (aloft !== (state.flight === 'flying')) {
    setFlight(play, id, aloft ? 'flying' : 'falling');
    play.log({
      says: [nameOf(unit), aloft ? ' pulls out of its fall' : ` has not flown ${STRAIGHT_RUN} hexes straight`],
      ...(!aloft && { verdict: { text: 'Falling', tone: 'risk' } }),
    });
  }
}

/** The check that ending the turn calls for, if there is one. */
export function flightNote(view: TableView, unit: Unit<Sheet>): string {
  const terms = isAirborne(view, unit.sheet) && unit.sheet.state.crashIn !== 1 ? stayAloftTerms(unit) : [];
  return terms.length > 0 ? `Piloting ${difficultyOf(terms)}, or it crashes` : '';
}

/** What ending the turn now would do to a craft. */
export function flightWarning(view: TableView, { name, sheet }: Unit<Sheet>): string | undefined {
  if (!isAirborne(view, sheet)) return undefined;
  if (sheet.state.crashIn === 1) return `${name} has no engine, and will crash.`;
  if (sheet.turn.ran) return undefined;
  return `${name} has not flown ${STRAIGHT_RUN} hexes straight, and will ${sheet.state.flight === 'falling' ? 'crash' : 'start to fall'}.`;
}
