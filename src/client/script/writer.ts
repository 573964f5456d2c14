import { computed, signal } from '@preact/signals';
import type { ScriptEvent } from '../../engine/store/script/event';
import type { Goal } from '../../engine/store/script/goal';
import { scriptOf } from '../../engine/store/script/queries';
import type { Script, ScriptChange } from '../../engine/store/script/script';
import type { Group } from '../../engine/store/script/who';
import type { TableLink } from '../connection/session';
import { isSameData } from '../same-data';

export interface ScriptParts {
  group: Group;
  goal: Goal;
  event: ScriptEvent;
}

export type PartKind = keyof ScriptParts;

/** Resolves to the reason, if the change is refused. */
export type Saved = Promise<string | null>;

/** Changes one thing as it is by now, which may not be as it was when it was drawn. */
export type Edit<Thing> = (change: (thing: Thing) => Thing) => Saved;

const scriptChangeOf: { [Kind in PartKind]: (part: ScriptParts[Kind]) => ScriptChange } = {
  group: (group) => ({ kind: 'group', group }),
  goal: (goal) => ({ kind: 'goal', goal }),
  event: (event) => ({ kind: 'event', event }),
};

const partsOf = <Kind extends PartKind>(script: Script, kind: Kind): ScriptParts[Kind][] =>
  script[`${kind as PartKind}s`] as ScriptParts[Kind][];

function applied(script: Script, change: ScriptChange): Script {
  if (change.kind === 'erase')
    return { ...script, [`${change.what}s`]: partsOf(script, change.what).filter(({ id }) => id !== change.id) };
  const part = change.kind === 'group' ? change.group : change.kind === 'goal' ? change.goal : change.event;
  const parts = partsOf(script, change.kind);
  const index = parts.findIndex(({ id }) => id === part.id);
  return { ...script, [`${change.kind}s`]: index < 0 ? [...parts, part] : parts.with(index, part) };
}

/** A command replaces a whole sentence, so each is built on those that the server has yet to answer. */
export class ScriptWriter {
  private readonly unanswered = signal<readonly ScriptChange[]>([]);

  readonly script = computed(() => this.unanswered.value.reduce(applied, scriptOf(this.link.view)));

  constructor(private readonly link: Pick<TableLink, 'view' | 'send'>) {}

  put<Kind extends PartKind>(kind: Kind, part: ScriptParts[Kind]): Saved {
    return this.send(scriptChangeOf[kind](part));
  }

  erase(what: PartKind, id: string): Saved {
    return this.send({ kind: 'erase', what, id });
  }

  editOf<Kind extends PartKind>(kind: Kind, id: string): Edit<ScriptParts[Kind]> {
    const { encounter } = this.link.view.game;
    return async (change) => {
      const part = partsOf(this.script.peek(), kind).find((each) => each.id === id);
      // A copy of an encounter has the same ids.
      if (!part || encounter !== this.link.view.game.encounter) return `That ${kind} is gone.`;
      const changed = change(part);
      return isSameData(part, changed) ? null : this.put(kind, changed);
    };
  }

  private async send(change: ScriptChange): Saved {
    this.unanswered.value = [...this.unanswered.peek(), change];
    const reply = await this.link.send({ type: 'script', change });
    this.unanswered.value = this.unanswered.peek().filter((each) => each !== change);
    return 'refused' in reply ? reply.refused : null;
  }
}
