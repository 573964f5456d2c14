import { putAtRest } from '../../engine/arrange';
import { nameOf } from '../../engine/log';
import { modifierTerms, spendModifiers, totalOf } from '../../engine/modifiers';
import { finishTurn, takeTurns } from '../../engine/turns';
import type { Unit } from '../../world/unit';
import { ownerOf, personAt, postsOf } from './crew';
import { BARE } from './d20';
import { bodyOf, canAct, hasLost, isOut, looksOf } from './outward';
import { freshTurn, type Post, type Sheet } from './sheet';
import type { TrackPlay } from './task';

const unitsOf = (play: TrackPlay): readonly Unit<Sheet>[] => play.all('unit') as readonly Unit<Sheet>[];

const takesTurns = (unit: Unit): boolean => unit.present && !unit.hidden && canAct(unit);

const hasFinished = (sheet: Sheet): boolean => postsOf(sheet).every((post) => sheet.turn.done.includes(post));

/** Sorts out the sheets and the turn order, and moves on to the next turn if nobody has it. */
export function settle(play: TrackPlay): void {
  for (const { id } of unitsOf(play)) hover(play, tidy(play, id));
  if (!play.fight.on) return;

  const active = unitsOf(play).find(({ id }) => id === play.fight.active);
  if (active && hasFinished(active.sheet)) endTurn(play, active.id);
  for (const unit of unitsOf(play))
    if (takesTurns(unit) && unit.sheet.turn.initiative === null) rollInitiative(play, unit);
  const order = unitsOf(play)
    .filter(takesTurns)
    .sort(({ sheet: a }, { sheet: b }) => (b.turn.initiative ?? 0) - (a.turn.initiative ?? 0))
    .map(({ id }) => id);
  takeTurns(play, order, {
    beginRound() {
      for (const { id } of unitsOf(play))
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
  const failed = lifts && (isOut(unit) || (looksOf(unit).stranded && hasLost(sheet, 'engine', 'fuel', 'wheels')));
  const altitude = lifts && !failed ? 1 : 0;
  if (altitude === pose.altitude || !putAtRest(play, { ...unit, pose: { ...pose, altitude } })) return;
  if (failed) play.log({ says: [nameOf(unit), ' sinks to the ground'] });
}

function rollInitiative(play: TrackPlay, unit: Unit<Sheet>): void {
  const { id, name, sheet } = unit;
  const added = [
    { label: `Agility ×${BARE}`, value: BARE * personAt(sheet, 'driver').agility },
    ...modifierTerms(sheet, ['initiative']),
  ];
  const asking = { key: `initiative ${id}`, unit: id, owner: ownerOf(sheet, 'driver'), title: `${name}: initiative` };
  const [face = 1] = play.roll({ ...asking, detail: `${totalOf(added)} is added.`, dice: [20] });
  const terms = [{ label: 'd20', value: face }, ...added];
  spendModifiers(play, id, ['initiative']);
  play.update<Sheet>(id, (changed) => Object.assign(changed.sheet.turn, { initiative: totalOf(terms) }));
  const total = { label: 'initiative', value: totalOf(terms) };
  play.log({ says: [nameOf(unit), ' rolls initiative'], sums: [{ terms, total }] });
}

/** Ends the turn of one post, or of the whole unit. An unmoved vehicle coasts when its driver's turn ends. */
export function finish(play: TrackPlay, id: string, post: Post | undefined): void {
  if (post !== 'gunner') play.queue({ kind: 'coast', unit: id });
  if (post) play.update<Sheet>(id, ({ sheet }) => sheet.turn.done.push(post));
  else play.queue({ kind: 'end-turn', unit: id });
}

export function endTurn(play: TrackPlay, id: string): void {
  if (play.fight.active === id) finishTurn(play, id);
}
