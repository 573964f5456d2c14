// What the kit's types must refuse. `npm run check` compiles this, and fails if a marked line is accepted.
import type { Play, View } from '../../../src/rules/kit';

type Sheet = { kind: 'vehicle'; armour: number } | { kind: 'figure'; wounds: number };
type PublicSheet = { kind: 'public' };
type Task = { kind: 'burn'; unit: string };

export function misuse(view: View<Sheet, PublicSheet, null>, play: Play<Sheet, null, Task>): unknown[] {
  const seen = view.units().map(({ sheet }) => sheet);
  // @ts-expect-error A view may hold public sheets.
  const whole: Sheet[] = seen;
  // @ts-expect-error Nor can it pass for one that does not.
  const all: View<Sheet, never, null> = view;
  // @ts-expect-error Only a vehicle has armour.
  const { armour } = play.unit('tank').sheet;
  // @ts-expect-error These rules have no such task.
  play.queue({ kind: 'sink', unit: 'tank' });
  return [whole, all, armour, play.unit('tank', 'vehicle').sheet.armour];
}
