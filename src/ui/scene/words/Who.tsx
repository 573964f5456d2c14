import type { JSX } from 'preact';
import type { Whom } from '../../../engine/store/script/event';
import type { Who } from '../../../engine/store/script/who';
import { OneOf } from './plain';
import { type Other, Subject } from './Subject';

const KINDS = ['group', 'side', 'unit'] as const;

interface WhoProps {
  who: Who;
  /** Without it, the sentence is always about any one of them. */
  all?: boolean;
  /** The sentence began with "A side". */
  inIt?: boolean;
  onChange(change: { who: Who; all?: boolean }): unknown;
}

/** "Tanker", "anyone" or "everyone in Second wave". Each takes a verb in the singular. */
export function WhoWords({ who, all, inIt, onChange }: WhoProps): JSX.Element {
  const isSeveral = who.kind === 'group' || who.kind === 'side';
  const others = (all === undefined ? [undefined] : [false, true]).map((each) => ({
    label: `${each ? 'everyone' : 'anyone'}${inIt ? ' in it' : ''}`,
    chosen: who.kind === 'anyone' && all === each,
    run: () => onChange({ who: { kind: 'anyone' }, ...(each !== undefined && { all: each }) }),
  }));
  return (
    <>
      {isSeveral && all === undefined && <span>anyone in</span>}
      {isSeveral && all !== undefined && (
        <OneOf
          label="How many"
          words={{ any: 'anyone in', all: 'everyone in' }}
          value={all ? 'all' : 'any'}
          onChoose={(many) => onChange({ who, all: many === 'all' })}
        />
      )}
      <Subject
        label="Who"
        kinds={KINDS}
        thing={who.kind === 'anyone' ? undefined : who}
        others={others}
        onChoose={(thing) => onChange({ who: thing as Who })}
      />
    </>
  );
}

interface WhomProps {
  whom: Whom;
  /** A unit sets the event off. */
  hasCause: boolean;
  onChoose(whom: Whom): unknown;
}

/** Those on whom an effect falls. */
export function WhomWords({ whom, hasCause, onChoose }: WhomProps): JSX.Element {
  const other = (kind: 'them' | 'anyone', label: string): Other => ({
    label,
    chosen: whom.kind === kind,
    run: () => onChoose({ kind }),
  });
  return (
    <Subject
      label="Whom"
      kinds={['group', 'side', 'area', 'unit']}
      thing={whom.kind === 'inside' ? { kind: 'area', id: whom.id } : 'id' in whom ? whom : undefined}
      prefix={whom.kind === 'inside' ? 'everyone in ' : ''}
      others={[...(hasCause || whom.kind === 'them' ? [other('them', 'that unit')] : []), other('anyone', 'everyone')]}
      onChoose={({ kind, id }) => onChoose({ kind: kind === 'area' ? 'inside' : kind, id } as Whom)}
    />
  );
}
