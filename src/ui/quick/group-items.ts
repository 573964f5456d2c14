import { CopyPlus } from 'lucide-preact';
import { duplicateUnits } from '../../client/duplicate';
import type { QuickItems } from './item';

export const duplicate: QuickItems = ({ board, units }) => [
  { label: 'Duplicate', icon: CopyPlus, letter: 'D', run: () => duplicateUnits(board, units) },
];
