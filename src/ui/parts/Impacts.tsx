import type { JSX } from 'preact';
import type { ImpactPreview } from '../../engine/contract/offer';

export function Impacts({ impacts }: { impacts: readonly ImpactPreview[] }): JSX.Element {
  return (
    <>
      {impacts.map(({ obstacle, title, lines }) => (
        <div key={obstacle} class="plan-impact">
          <b>{title}</b>
          {lines.map(({ text, tone }) => (
            <p key={text} class={tone}>
              {text}
            </p>
          ))}
        </div>
      ))}
    </>
  );
}
