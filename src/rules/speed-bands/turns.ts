import { nextTurn, endTurn as passOn } from '../../chase/pack';
import type { ChaseRules } from '../../chase/rules';
import { nameOf } from '../../engine/log';
import { isOpen } from '../../engine/seat';
import type { Unit } from '../../world/unit';
import { attack } from './attack';
import { bonusOf } from './bands';
import { modifiersOn, spendModifiers, totalOf } from './d100';
import { footprint, gearOf, isImmobile, setGear } from './motion';
import { canAct, isOut, looksOf } from './outward';
import { checkTerrain } from './road';
import { FRESH_TURN, type Sheet, type Turn } from './sheet';
import type { BandPlay } from './task';
import { templateOf } from './templates';

const unitsOf = (play: BandPlay): readonly Unit<Sheet>[] => play.all('unit') as readonly Unit<Sheet>[];

const commanderAgility = (sheet: Sheet): number => (sheet.kind === 'figure' ? sheet.agility : sheet.crew.agility);

export function changeTurn(play: BandPlay, id: string, change: Partial<Turn>): void {
  play.update<Sheet>(id, ({ sheet }) => Object.assign(sheet.turn, change));
}

/** Foes on foot cannot keep up with a chase, so they fire from the roadside. */
const isRoadside = (unit: Unit): boolean => unit.side !== 'party' && looksOf(unit).drive === 'on foot';

const refresh = (play: BandPlay, id: string): void =>
  changeTurn(play, id, { ...FRESH_TURN, initiative: play.unit<Sheet>(id).sheet.turn.initiative });

export function chaseRules(play: BandPlay): ChaseRules {
  return {
    footprint,
    canAct,
    isRoadside,
    roadsideEnemy: templateOf('tank-hunter'),
    beginRound: () => beginRound(play),
    // In a chase a vehicle may act twice in one round, and moves each time.
    beginTurn: (id) => play.scene.route && refresh(play, id),
    checkTerrain: (unit: Unit<Sheet>, enemies) => checkTerrain(play, unit, enemies),
    fireAt: (shooter: Unit<Sheet>, passer) =>
      shooter.sheet.weapons.some((_, weapon) => attack(play, shooter.id, weapon, passer)),
    matchSpeed(id, { sheet: like }: Unit<Sheet>) {
      play.update<Sheet>(id, ({ sheet }) => {
        if (sheet.kind === 'vehicle' && like.kind === 'vehicle') setGear(sheet, like.motion.band);
      });
    },
  };
}

/** Sorts out the turn order, and moves on to the next turn if nobody has it. */
export function settle(play: BandPlay): void {
  for (const unit of unitsOf(play)) tidy(play, unit);
  if (!play.fight.on) return;

  const fighting = (): Unit<Sheet>[] =>
    unitsOf(play).filter(
      (unit) => unit.present && !unit.hidden && canAct(unit) && !(play.scene.route && isRoadside(unit)),
    );
  for (const unit of fighting()) if (unit.sheet.turn.initiative === null) rollInitiative(play, unit);
  const order = fighting()
    .sort(
      ({ sheet: a }, { sheet: b }) =>
        (b.turn.initiative ?? 0) - (a.turn.initiative ?? 0) || commanderAgility(b) - commanderAgility(a),
    )
    .map(({ id }) => id);

  nextTurn(play, order, chaseRules(play));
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

function beginRound(play: BandPlay): void {
  for (const { id, sheet, hidden } of unitsOf(play)) {
    refresh(play, id);
    if (sheet.kind === 'vehicle' && sheet.crew.aboard === 'nobody' && !hidden) play.queue({ kind: 'coast', unit: id });
  }
  play.queue({ kind: 'settle' });
}

export function endTurn(play: BandPlay, id: string): void {
  changeTurn(play, id, { floorIt: 'none' });
  passOn(play, id);
}
