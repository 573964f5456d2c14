import { modifierTerms, nameOf, putAtRest, rollForInitiative, type TurnRules, type Unit, updateAll } from '../kit';
import { ownerOf, personAt, postsOf } from './crew';
import { BARE } from './d20';
import type { HouseRules } from './house';
import { bodyOf, hasLost, isOut, publicSheetOf } from './public-sheet';
import { freshTurn, type Sheet } from './sheet';
import type { Task, TrackPlay } from './task';

export const TURNS: TurnRules<Sheet, HouseRules, Task> = {
  tidy(play) {
    for (const { id } of play.units()) hover(play, tidy(play, id));
  },
  hasFinished: ({ sheet }) => postsOf(sheet).every((post) => sheet.turn.done.includes(post)),
  initiative(play, unit) {
    const { sheet } = unit;
    const agility = { label: `Agility ×${BARE}`, value: BARE * personAt(sheet, 'driver').agility };
    const added = [agility, ...modifierTerms(sheet, ['initiative'])];
    return rollForInitiative(play, unit, { owner: ownerOf(sheet, 'driver') }, 20, added);
  },
  refresh,
  beginRound: (play) => updateAll(play, ({ sheet }) => refresh(sheet)),
  beginTurn(play, id) {
    play.update(id, ({ sheet }) => {
      if (sheet.kind === 'figure' && !sheet.turn.moved) sheet.moving = false;
    });
  },
  // An unmoved vehicle coasts when its driver's turn ends.
  finish(play, id, owner) {
    const { sheet } = play.unit(id);
    const post = postsOf(sheet).find((each) => owner !== null && ownerOf(sheet, each) === owner);
    if (post !== 'gunner') play.queue({ kind: 'coast', unit: id });
    if (post) play.update(id, ({ sheet }) => sheet.turn.done.push(post));
  },
};

function refresh(sheet: Sheet): void {
  sheet.turn = freshTurn(sheet.turn.initiative);
}

/** Keeps a sheet true to itself, whatever the GM or the damage has done to it. */
function tidy(play: TrackPlay, id: string): Unit<Sheet> {
  return play.update(id, (unit) => {
    const { sheet } = unit;
    // Ruling: stuns wear off when a fight ends.
    sheet.stuns = !play.fight.on && sheet.turn.initiative !== null ? 0 : bodyOf(sheet).stuns;
    if (!play.fight.on) sheet.turn = freshTurn();
    if (sheet.kind === 'figure') sheet.moving &&= play.fight.on && !isOut(unit);
    else {
      if (isOut(unit)) sheet.speed = 0;
      sheet.reversing &&= sheet.speed > 0;
      if (sheet.speed === 0) delete sheet.turn.paused;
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
