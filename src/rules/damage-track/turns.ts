import { byInitiative, finishTurn, takeTurns } from '../../engine/contract/turns';
import { putAtRest } from '../../engine/space/resting';
import { isInPlay } from '../../engine/space/units';
import { nameOf } from '../../engine/store/log';
import type { Unit } from '../../world/unit';
import { modifierTerms } from '../kit/modifiers';
import { rollForInitiative } from '../kit/rolls';
import { ownerOf, personAt, postsOf } from './crew';
import { BARE } from './d20';
import { bodyOf, canAct, hasLost, isOut, publicSheetOf } from './public-sheet';
import { freshTurn, type Sheet } from './sheet';
import type { TrackPlay } from './task';

const takesTurns = (unit: Unit): boolean => isInPlay(unit) && canAct(unit);

const hasFinished = (sheet: Sheet): boolean => postsOf(sheet).every((post) => sheet.turn.done.includes(post));

/** Sorts out the sheets and the turn order, and moves on to the next turn if nobody has it. */
export function settle(play: TrackPlay): void {
  for (const { id } of play.units<Sheet>()) hover(play, tidy(play, id));
  if (!play.fight.on) return;

  const active = play.units<Sheet>().find(({ id }) => id === play.fight.active);
  if (active && hasFinished(active.sheet)) endTurn(play, active.id);
  for (const unit of play.units<Sheet>())
    if (takesTurns(unit) && unit.sheet.turn.initiative === null) rollInitiative(play, unit);
  const order = byInitiative(play.units<Sheet>().filter(takesTurns)).map(({ id }) => id);
  takeTurns(play, order, {
    beginRound() {
      for (const { id } of play.units<Sheet>())
        play.update<Sheet>(id, ({ sheet }) => Object.assign(sheet, { turn: freshTurn(sheet.turn.initiative) }));
      play.queue({ kind: 'settle' });
    },
    beginTurn(id) {
      play.update<Sheet>(id, ({ sheet }) => {
        if (sheet.kind === 'figure' && !sheet.turn.moved) sheet.moving = false;
      });
    },
  });
}

/** Keeps a sheet true to itself, whatever the GM or the damage has done to it. */
function tidy(play: TrackPlay, id: string): Unit<Sheet> {
  return play.update<Sheet>(id, (unit) => {
    const { sheet } = unit;
    // Ruling: stuns wear off when a fight ends.
    sheet.stuns = !play.fight.on && sheet.turn.initiative !== null ? 0 : bodyOf(sheet).stuns;
    if (!play.fight.on) sheet.turn = freshTurn();
    if (sheet.kind === 'figure') sheet.moving &&= play.fight.on && !isOut(unit);
    else {
      if (isOut(unit)) sheet.speed = 0;
      sheet.reversing &&= sheet.speed > 0;
    }
  });
}

/** Contragravity stays just off the ground, until it is wrecked, or has stopped with no power or no lift. */
function hover(play: TrackPlay, unit: Unit<Sheet>): void {
  const { sheet, pose } = unit;
  const lifts = sheet.kind === 'vehicle' && sheet.contragravity;
  const failed = lifts && (isOut(unit) || (publicSheetOf(unit).stranded && hasLost(sheet, 'engine', 'fuel', 'wheels')));
  const altitude = lifts && !failed ? 1 : 0;
  if (altitude === pose.altitude || !putAtRest(play, { ...unit, pose: { ...pose, altitude } })) return;
  if (failed) play.log({ says: [nameOf(unit), ' sinks to the ground'] });
}

function rollInitiative(play: TrackPlay, unit: Unit<Sheet>): void {
  const { id, sheet } = unit;
  const added = [
    { label: `Agility ×${BARE}`, value: BARE * personAt(sheet, 'driver').agility },
    ...modifierTerms(sheet, ['initiative']),
  ];
  const initiative = rollForInitiative(play, unit, { owner: ownerOf(sheet, 'driver') }, 20, added);
  play.update<Sheet>(id, (changed) => Object.assign(changed.sheet.turn, { initiative }));
}

/** Ends the turn of one player's post, or with null, of both. An unmoved vehicle coasts when its driver's turn ends. */
export function finish(play: TrackPlay, id: string, owner: string | null): void {
  const { sheet } = play.unit<Sheet>(id);
  const post = postsOf(sheet).find((each) => owner !== null && ownerOf(sheet, each) === owner);
  if (post !== 'gunner') play.queue({ kind: 'coast', unit: id });
  if (post) play.update<Sheet>(id, ({ sheet }) => sheet.turn.done.push(post));
  else play.queue({ kind: 'end-turn', unit: id });
}

export function endTurn(play: TrackPlay, id: string): void {
  if (play.fight.active === id) finishTurn(play, id);
}
