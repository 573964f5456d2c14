import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  Eye,
  EyeOff,
  Lightbulb,
  LightbulbOff,
  SquareDashedMousePointer,
  Trash2,
} from 'lucide-preact';
import { duplicateUnits } from '../../client/duplicate';
import { inWords } from '../../engine/commands/group/together';
import { hasSwitch } from '../../engine/visibility/headlights';
import type { Unit } from '../../world/unit';
import type { QuickItem, QuickItems } from './item';

const idsOf = (units: readonly Unit[]): string[] => units.map(({ id }) => id);

export const duplicate: QuickItems = ({ board, units }) => [
  { label: 'Duplicate', icon: CopyPlus, letter: 'U', run: () => duplicateUnits(board, units) },
];

/** A group that is partly hidden is offered both. */
export const hideSeveral: QuickItems = ({ board: { link }, units }) =>
  [true, false]
    .filter((hidden) => units.length > 1 && units.some((unit) => unit.hidden !== hidden))
    .map((hidden, index) => ({
      label: hidden ? 'Hide' : 'Reveal',
      icon: hidden ? EyeOff : Eye,
      letter: index === 0 ? 'H' : undefined,
      run: () => link.send({ type: 'hide-group', units: idsOf(units), hidden }),
    }));

/** A group with some lights on is offered both. */
export const lights: QuickItems = ({ board: { link, ruleset }, units }) =>
  [false, true].flatMap((on) => {
    const others = units.filter((unit) => hasSwitch(link.view, ruleset, unit) && !!unit.dark === on);
    const run = (): unknown => link.send({ type: 'lights', units: idsOf(others), on });
    const label = on ? 'Switch lights on' : 'Switch lights off';
    return others.length > 0 ? { label, icon: on ? Lightbulb : LightbulbOff, run } : [];
  });

export const removeSeveral: QuickItems = ({ board: { link }, units }) =>
  units.length > 1
    ? [
        {
          label: 'Remove',
          icon: Trash2,
          letter: 'R',
          run: () => link.send({ type: 'remove-group', units: idsOf(units) }),
        },
      ]
    : [];

export const copy: QuickItems = ({ board, units }) => [
  { label: 'Copy', icon: Copy, letter: 'C', rare: units.length === 1, run: () => board.group?.copy(units) },
];

export const paste: QuickItems = ({ board }): QuickItem[] => {
  const clip = board.group?.clip;
  const run = (): void => board.group?.enter('pasting');
  return clip ? [{ label: `Paste ${inWords(clip.units)}`, icon: ClipboardPaste, letter: 'V', rare: true, run }] : [];
};

export const selectSeveral: QuickItems = ({ board, units }) => [
  {
    label: 'Select several',
    icon: SquareDashedMousePointer,
    letter: 'X',
    rare: true,
    run: () => {
      board.selection.selectAll(idsOf(units));
      board.group?.enter('selecting');
    },
  },
];
