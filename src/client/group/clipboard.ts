import type { CommandOf } from '../../engine/commands/command';
import { copyOf } from '../../engine/commands/group/copy';
import type { Ruleset } from '../../engine/contract/ruleset';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { MAX_MESSAGE_BYTES } from '../../protocol/messages';
import type { Sides } from '../../world/sides';
import type { Unit } from '../../world/unit';

/** Units as they were when they were copied. The browser's own clipboard cannot be read on plain http. */
export interface Clip extends Pick<CommandOf<'paste'>, 'units' | 'sheets' | 'sides'> {
  ruleset: string;
}

/** What pasting adds to a clip: each copy's new id, and the rest of the message. */
const BYTES = { id: 30, message: 600 };

export function clipOf(ruleset: Ruleset, originals: readonly Unit[], sides?: Sides): Clip | Refusal {
  const copies = originals.map((unit) => copyOf(ruleset, unit));
  const texts = copies.map(({ sheet }) => JSON.stringify(sheet));
  const distinct = [...new Set(texts)];
  const clip = {
    ruleset: ruleset.id,
    ...(sides && { sides }),
    units: copies.map((copy, index) => ({ ...copy, sheet: distinct.indexOf(texts[index] as string) })),
    sheets: distinct.map((text): unknown => JSON.parse(text)),
  };
  const bytes = new Blob([JSON.stringify(clip)]).size + copies.length * BYTES.id + BYTES.message;
  if (bytes <= MAX_MESSAGE_BYTES) return clip;
  const fitting = Math.floor((copies.length * MAX_MESSAGE_BYTES) / bytes);
  return refuse(`That is too much to copy at once. Copy about ${fitting} of these at a time, or use Duplicate.`);
}
