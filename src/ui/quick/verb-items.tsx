import { ArrowRightFromLine, Dices, Tornado } from 'lucide-preact';
import { hasEffect } from '../../engine/contract/dry-run';
import { causeOf, forOne, type QuickItem, type QuickItems } from './item';
import { ShoveCard } from './ShoveCard';

export const shove = forOne((board, unit) => [
  {
    label: 'Shove',
    icon: ArrowRightFromLine,
    letter: 'S',
    refusal: unit.present ? undefined : `${unit.name} is not on the map.`,
    show: (close) => <ShoveCard board={board} unit={unit} onClose={close} />,
  },
]);

const CONTROL = [
  { kind: 'test-control', label: 'Test control', icon: Dices, letter: 'T' },
  { kind: 'lose-control', label: 'Lose control', icon: Tornado, letter: 'O' },
] as const;

export const control: QuickItems = ({ board, units }) =>
  CONTROL.map(({ kind, ...item }): QuickItem => {
    const { link, ruleset } = board;
    const verb = { kind, cause: causeOf(board) };
    const matters = units.some((unit) => hasEffect(link.view, ruleset, unit, verb));
    return {
      ...item,
      rare: true,
      refusal: matters ? undefined : 'Under these rules, there is no control to lose just now.',
      run: () => link.send({ type: 'verb', units: units.map(({ id }) => id), verb }),
    };
  });
