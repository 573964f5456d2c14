import { PencilRuler } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Ruleset } from '../../engine/contract/ruleset';
import { Chip } from '../garage/Chip';
import { useGarage } from '../garage/garage';
import type { Choices } from '../prep/encounter-form';
import { hostKey } from './keyring';

/** Two rows. The dialog lists the rest. */
const MAX_SHOWN = 7;

interface Props {
  /** It takes any scale. */
  ruleset: Ruleset;
  disabled: boolean;
  onChoose(choice: Pick<Choices, 'rules' | 'game'>): void;
}

/** The way in for a GM whose rules are their own: blank, or from a game that is ready-made or in the garage. */
export function OwnGame({ ruleset, disabled, onChoose }: Props): JSX.Element {
  const garage = useGarage(hostKey());
  return (
    <fieldset class="own-game" aria-label="Your own game" disabled={disabled}>
      <button type="button" class="action" onClick={() => onChoose({ rules: ruleset.id })}>
        <PencilRuler size={22} />
        <span>
          <b>Your own game</b> Any rules, any scale. Bring a map, and type in your vehicles.
        </span>
      </button>
      {garage
        .games(ruleset)
        .slice(0, MAX_SHOWN)
        .map(({ id, name, description, designs: [first] }) => (
          <Chip
            key={id}
            design={{ name, art: first?.art ?? 'car', sheet: null }}
            note={description}
            colour="sky"
            onClick={() => onChoose({ rules: ruleset.id, game: id })}
          />
        ))}
    </fieldset>
  );
}
