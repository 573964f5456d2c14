import type { JSX } from 'preact';
import type { FormSection, Shape } from '../../engine/contract/schema-errors';
import { type FieldProps, hasError } from './field';

type Entry = [key: string, field: Shape];

interface Props extends Pick<FieldProps, 'path' | 'errorPaths'> {
  sections: FormSection[];
  fields: Entry[];
  draw(field: Entry): JSX.Element;
}

/** The fields of each section, in its order. The last section also takes those that none names. */
function entriesOf(sections: FormSection[], section: FormSection, fields: Entry[]): Entry[] {
  const named = section.fields.flatMap((name) => fields.filter(([key]) => key === name));
  const rest = fields.filter(([key]) => !sections.some((each) => each.fields.includes(key)));
  return section === sections.at(-1) ? [...named, ...rest] : named;
}

/** A group's fields under headings, of which some are folded away. */
export function Sections(props: Props): JSX.Element {
  const { sections, fields, draw, path, errorPaths } = props;
  const drawSection = (section: FormSection): JSX.Element | JSX.Element[] => {
    const { title, folded, note, parts } = section;
    const entries = entriesOf(sections, section, fields);
    if (!title || entries.length === 0) return entries.map(draw);
    const body = (
      <>
        {note && <p class="section-note">{note}</p>}
        <div class="fields">
          {parts ? <Sections {...props} sections={parts} fields={entries} /> : entries.map(draw)}
        </div>
      </>
    );
    if (folded === undefined)
      return (
        <fieldset key={title} class="section">
          <legend>{title}</legend>
          {body}
        </fieldset>
      );
    const faulty = entries.some(([key]) => hasError({ path: [...path, key], errorPaths }));
    return (
      <details key={title} class="fold section" data-faulty={faulty}>
        <summary>
          {title} <small>{folded || entries.map(([, field]) => field.title).join(' · ')}</small>
        </summary>
        {body}
      </details>
    );
  };
  return <>{sections.flatMap(drawSection)}</>;
}
