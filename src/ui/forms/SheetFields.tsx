import { Search } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Field, Fields } from './Form';
import type { FieldProps } from './field';
import { findFields, matches, oftenFields, type Place, withoutOften } from './find-fields';
import '../styles/panel/sheet-form.css';

const MAX_GROUPS_FOUND = 30;

const isInList = ({ path }: Place): boolean => path.some((key) => typeof key === 'number');

/** What a form has besides the sheet. The search finds `children` by their `words`. */
export interface Extras {
  fields: FieldProps;
  words: string;
  children: ComponentChildren;
}

interface Props extends FieldProps {
  /** A design is not in play, so no field is used more than the others. */
  isDesign?: boolean;
  extras?: Extras;
}

/** A search, the most used fields, and then the rest. */
export function SheetFields({ isDesign, extras, ...props }: Props): JSX.Element {
  const sheet = { ...props, root: props.value };
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const rest = useMemo(() => (isDesign ? sheet.shape : withoutOften(sheet.shape)), [isDesign, sheet.shape]);
  const often = isDesign ? [] : oftenFields(sheet).toSorted((a, b) => Number(isInList(a)) - Number(isInList(b)));
  return (
    <>
      <label class="field-search">
        <Search size={16} />
        <input
          type="search"
          aria-label="Find a field"
          placeholder="Find a field"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {search ? (
        <Results search={search} sheet={sheet} extras={extras} />
      ) : (
        <>
          {often.length > 0 && (
            <fieldset class="most-used">
              <legend class="caps">Most used</legend>
              <div class="fields">
                {often.map((place) => (
                  <Field key={place.path.join()} {...sheet} {...place} />
                ))}
              </div>
            </fieldset>
          )}
          {extras && <Fields {...extras.fields} />}
          <Fields {...sheet} shape={rest} />
          {extras?.children}
        </>
      )}
    </>
  );
}

function Results({ search, sheet, extras }: { search: string; sheet: FieldProps; extras?: Extras }): JSX.Element {
  const found = [sheet, ...(extras ? [extras.fields] : [])].flatMap((form) =>
    findFields(form, search).map((group) => ({ ...form, ...group })),
  );
  const extrasFound = extras !== undefined && matches(search, extras.words);
  const more = found.length - MAX_GROUPS_FOUND;
  return (
    <>
      {found.slice(0, MAX_GROUPS_FOUND).map(({ trail, ...group }) => (
        <fieldset key={group.path.join()} class="found">
          {trail.length > 0 && <legend>{trail.join(' › ')}</legend>}
          <Fields {...group} />
        </fieldset>
      ))}
      {extrasFound && extras.children}
      <p role="status" class="dim">
        {found.length === 0 && !extrasFound && `No field matches “${search}”.`}
        {more > 0 && `And ${more} more. Add a word, such as a name.`}
      </p>
    </>
  );
}
