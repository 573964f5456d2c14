import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NamedCondition } from '../../../engine/contract/conditions';
import { plural, signed } from '../../../engine/store/words';
import type { Condition } from '../../../world/condition';
import { BadgeIcon } from '../../map/Badges';
import { Dialog } from '../../parts/Dialog';
import { ConditionPicker } from '../../quick/ConditionPicker';
import { Choice } from '../parts/Choice';
import { useEditor } from '../scene-editor';
import { Count } from './plain';

interface Props {
  condition: Condition;
  onChange(condition: Condition): unknown;
}

/** "Stuck for 2 rounds". */
export function ConditionWords({ condition, onChange }: Props): JSX.Element {
  const { conditions } = useEditor().board.ruleset;
  const [isWriting, setWriting] = useState(false);
  const { rounds, ...lasting } = condition;
  const choose = (own: NamedCondition | null): unknown =>
    own ? onChange({ name: own.name, icon: own.icon, ...(rounds && { rounds }) }) : setWriting(true);
  const write = (written: Condition): void => {
    onChange(written);
    setWriting(false);
  };
  return (
    <>
      <Choice
        label="Condition"
        text={condition.modifier ? `${condition.name} (${signed(condition.modifier)})` : condition.name}
        options={[
          ...conditions.own.map((own) => ({
            label: own.name,
            value: own,
            chosen: own.name === condition.name,
            icon: <BadgeIcon badge={own.icon} />,
          })),
          { label: 'Any word, or a modifier…', value: null },
        ]}
        onChoose={choose}
      />
      <Count
        label="How long"
        value={rounds ?? 0}
        none="until cleared"
        inWords={(count) => `for ${plural(count, 'round')}`}
        onChoose={(count) => onChange(count > 0 ? { ...lasting, rounds: count } : lasting)}
      />
      {isWriting && (
        <Dialog title="Condition" onClose={() => setWriting(false)}>
          <ConditionPicker
            conditions={conditions}
            choices={[...conditions.own]}
            refusalOf={() => null}
            onPick={write}
          />
        </Dialog>
      )}
    </>
  );
}
