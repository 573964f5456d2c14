import type { Effect, ScriptEvent, Trigger } from '../../engine/store/script/event';
import { type Feat, type Goal, WHOEVER } from '../../engine/store/script/goal';
import { nameOfReference, unitsOf } from '../../engine/store/script/queries';
import type { Who } from '../../engine/store/script/who';
import { agreeing, labelOf } from '../../engine/store/sides/side-words';
import type { Reader } from '../../engine/store/state';
import { isRollingRoad } from '../../world/scene';
import { sideOf } from '../../world/sides';
import { randomId } from '../connection/random-id';
import type { Guesses } from './guesses';
import { deadlineOf, effectOf, featOf, triggerOf } from './rewording';

// The sentences that Add offers, each as it will read.

export interface Example<Sentence> {
  label: string;
  value: Sentence;
}

export const sideName = (view: Reader, side: string): string =>
  side === WHOEVER ? 'A side' : labelOf(sideOf(view, side));

function whoInWords(view: Reader, who: Who, all: boolean): string {
  if (who.kind === 'anyone') return 'anyone in it';
  const name = who.kind === 'side' ? sideName(view, who.id) : nameOfReference(view, who);
  return who.kind === 'unit' ? `${name}` : `${all ? 'everyone' : 'anyone'} in ${name}`;
}

export function goalExamples(view: Reader, guesses: Guesses): Example<Goal>[] {
  const area = view.get('area', guesses.area)?.name ?? 'an area';
  const round = deadlineOf(guesses);
  const example = (kind: Feat['kind'], words: string, own: Partial<Goal> = {}): Example<Goal> => {
    const { side, who } = guesses;
    const feat = featOf(kind, guesses);
    const goal: Goal = { id: randomId(), side, result: 'wins', who, all: false, feat, secret: false, ...own };
    const name = sideName(view, goal.side);
    return {
      label: `${name} ${agreeing(name, 'win')} when ${whoInWords(view, goal.who, goal.all)} ${words}`,
      value: goal,
    };
  };
  const leaving = isRollingRoad(view.scene) ? [] : [example('leaves', 'leaves by any edge')];
  return [
    example('reaches', `reaches ${area} by round ${round}`, { byRound: round }),
    example('put-out', 'is taken out', { side: guesses.enemy, all: true }),
    ...leaving,
    example('holds', `holds ${area} for 3 rounds`),
    example('survives', `survives until round ${round}`),
    example('races', 'races through the gates', { side: WHOEVER, who: { kind: 'anyone' } }),
  ];
}

export function eventExamples(view: Reader, guesses: Guesses): Example<ScriptEvent>[] {
  const area = view.get('area', guesses.area)?.name ?? 'an area';
  const waiting = nameOfReference(view, guesses.waiting) ?? 'a group';
  // Revealing does nothing for those who are off the map, or in plain sight.
  const units = unitsOf(view, guesses.waiting);
  const lurks = units.length > 0 && units.every(({ present, hidden }) => present && hidden);
  const arrival = lurks ? 'reveal' : 'bring-on';
  const arrive = `${lurks ? 'reveal' : 'bring on'} ${waiting}`;
  const example = (
    label: string,
    kind: Trigger['kind'],
    effects: Effect['kind'][],
    repeats = false,
  ): Example<ScriptEvent> => {
    const when = triggerOf(kind, guesses);
    return {
      label,
      value: { id: randomId(), when, effects: effects.map((each) => effectOf(each, guesses, when)), repeats },
    };
  };
  const atTile = `When the party reaches tile ${guesses.tile}, bring on ${waiting} behind it`;
  return [
    ...(isRollingRoad(view.scene) ? [example(atTile, 'tile', ['bring-on'])] : []),
    example(`At the start of round ${guesses.round}, ${arrive} and say “…”`, 'round', [arrival, 'say']),
    example(`When anyone enters ${area}, ${arrive}`, 'enters', [arrival]),
    example(`Whenever anyone enters ${area}, deal damage`, 'enters', ['damage'], true),
    example(`When ${whoInWords(view, guesses.who, false)} is badly hurt, say a line`, 'hurt', ['say']),
    example(`When ${whoInWords(view, guesses.who, true)} is taken out, change orders`, 'put-out', ['order']),
    example(`When you press a button, ${arrive}`, 'button', [arrival]),
  ];
}
