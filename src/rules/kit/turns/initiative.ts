import { Unanswered } from '../../../engine/contract/play';
import type { RollQuestion, RollsQuestion } from '../../../engine/store/prompt';
import type { Unit } from '../../../world/unit';
import type { BasicSheet, Play } from '../play';

type Row = RollsQuestion['rolls'][number];

/** One form is worth it for several rolls, if the GM has any of them to make. */
const needsForm = (rows: readonly Row[]): boolean => rows.length > 1 && rows.some(({ player }) => !player);

/** Gives each unit its initiative. Real dice are asked for all at once, where the GM has some to roll. */
export function rollInitiatives<Sheet extends BasicSheet, House, Task>(
  play: Play<Sheet, House, Task>,
  units: readonly Unit<Sheet>[],
  initiativeOf: (unit: Unit<Sheet>) => number,
): void {
  const asked: ({ kind: 'roll' } & RollQuestion)[] = [];
  for (const unit of units) {
    try {
      const initiative = initiativeOf(unit);
      play.update(unit.id, ({ sheet }) => Object.assign(sheet.turn, { initiative }));
    } catch (stop) {
      if (!(stop instanceof Unanswered) || stop.question.kind !== 'roll') throw stop;
      asked.push(stop.question);
    }
  }
  const first = asked.find(({ secret }) => !secret) ?? asked[0];
  if (!first) return;
  const rolls = asked.map(({ kind: _, ...roll }): Row => {
    const roller = play.rollerOf(roll);
    return { ...roll, ...(roller?.role === 'player' && { player: roller.name }) };
  });
  // What the players see being asked must not depend on the secret rolls.
  if (!needsForm(first.secret ? rolls : rolls.filter(({ secret }) => !secret))) throw new Unanswered(first);
  const form = { key: 'initiative', unit: null, title: 'Initiative', detail: '', rolls };
  throw new Unanswered({ kind: 'rolls', ...form, ...(first.secret && { secret: true }) });
}
