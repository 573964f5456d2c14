import { nameOf } from '../../engine/log';
import { isOpen } from '../../engine/seat';
import type { Unit } from '../../world/unit';
import { bonusOf } from './bands';
import { modifiersOn, spendModifiers, totalOf } from './d100';
import { gearOf, isImmobile, setGear } from './motion';
import { canAct, isOut } from './outward';
import { FRESH_TURN, type Sheet, type Turn } from './sheet';
import type { BandPlay } from './task';

const unitsOf = (play: BandPlay): readonly Unit<Sheet>[] => play.all('unit') as readonly Unit<Sheet>[];

const commanderAgility = (sheet: Sheet): number => (sheet.kind === 'figure' ? sheet.agility : sheet.crew.agility);

export function changeTurn(play: BandPlay, id: string, change: Partial<Turn>): void {
  play.update<Sheet>(id, ({ sheet }) => Object.assign(sheet.turn, change));
}

/** Sorts out the turn order, and moves on to the next turn if nobody has it. */
export function settle(play: BandPlay): void {
  for (const unit of unitsOf(play)) tidy(play, unit);
  if (!play.fight.on) return;

  const fighting = (): Unit<Sheet>[] => unitsOf(play).filter((unit) => unit.present && !unit.hidden && canAct(unit));
  for (const unit of fighting()) if (unit.sheet.turn.initiative === null) rollInitiative(play, unit);
  const order = fighting()
    .sort(
      ({ sheet: a }, { sheet: b }) =>
        (b.turn.initiative ?? 0) - (a.turn.initiative ?? 0) || commanderAgility(b) - commanderAgility(a),
    )
    .map(({ id }) => id);

  const { round, done, active } = play.fight;
  const next = active !== null && order.includes(active) ? active : order.find((id) => !done.includes(id));
  if (order.length > 0 && (round === 0 || next === undefined)) beginRound(play, order);
  else play.put('fight', { ...play.fight, order, active: next ?? null });
}

/** Keeps a sheet true to itself, whatever the GM or a wreck has done to it. */
function tidy(play: BandPlay, unit: Unit<Sheet>): void {
  play.update<Sheet>(unit.id, ({ sheet }) => {
    if (!play.fight.on) sheet.turn = FRESH_TURN;
    if (sheet.kind === 'figure') return;
    const gear = sheet.motion.band === 'slow' ? gearOf(sheet) : sheet.motion.band;
    setGear(sheet, isOut(unit) || isImmobile(sheet) ? 'stationary' : gear);
  });
}

function rollInitiative(play: BandPlay, unit: Unit<Sheet>): void {
  const bonuses = [
    { label: 'agility', value: bonusOf(commanderAgility(unit.sheet)) },
    ...modifiersOn(unit.sheet, 'initiative'),
  ];
  const detail = `${totalOf(bonuses)} is added.`;
  const faces = play.roll({
    key: `initiative ${unit.id}`,
    unit: unit.id,
    title: `${unit.name}: initiative`,
    detail,
    dice: [10],
  });
  const terms = [{ label: '1d10', value: faces[0] ?? 0 }, ...bonuses];
  const initiative = Math.min(200, Math.max(-200, totalOf(terms)));
  spendModifiers(play, unit.id, 'initiative');
  changeTurn(play, unit.id, { initiative });
  const total = { label: 'initiative', value: initiative };
  play.log({ says: [nameOf(unit), ' rolls initiative'], sums: [{ terms, total, gmOnly: !isOpen(unit) }] });
}

function beginRound(play: BandPlay, order: string[]): void {
  play.put('fight', { on: true, round: play.fight.round + 1, order, done: [], active: null });
  for (const { id, sheet, hidden } of unitsOf(play)) {
    changeTurn(play, id, { ...FRESH_TURN, initiative: sheet.turn.initiative });
    if (sheet.kind === 'vehicle' && sheet.crew.aboard === 'nobody' && !hidden) play.queue({ kind: 'coast', unit: id });
  }
  play.queue({ kind: 'settle' });
}

export function endTurn(play: BandPlay, id: string): void {
  changeTurn(play, id, { floorIt: 'none' });
  play.put('fight', { ...play.fight, done: [...play.fight.done, id], active: null });
}
