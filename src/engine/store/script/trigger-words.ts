import type { Reader } from '../state';
import type { Trigger } from './event';
import { nameOfReference } from './queries';

/** Such as "When Tanker is hurt". It is how the GM's log names an event. */
export function triggerInWords(view: Reader, when: Trigger, repeats: boolean): string {
  if (when.kind === 'button') return when.label;
  if (when.kind === 'round')
    return repeats ? `Each round from round ${when.round}` : `At the start of round ${when.round}`;
  const { who } = when;
  const name = who.kind === 'anyone' ? '' : nameOfReference(view, who);
  const isAll = when.kind === 'put-out' && when.all;
  const subject =
    who.kind === 'unit'
      ? name
      : who.kind === 'anyone'
        ? isAll
          ? 'everyone'
          : 'anyone'
        : `${isAll ? 'all' : 'one'} of ${name}`;
  if (when.kind === 'tile') return `When ${subject} reaches tile ${when.tile}`;
  if (when.kind === 'enters') return `When ${subject} enters ${nameOfReference(view, { kind: 'area', id: when.area })}`;
  return `When ${subject} is ${when.kind === 'put-out' ? 'taken out' : when.how === 'badly' ? 'badly hurt' : 'hurt'}`;
}
