import type { JSX } from 'preact';
import type { Tag } from '../../engine/contract/card';

export function Tags({ tags }: { tags: Tag[] }): JSX.Element | null {
  if (tags.length === 0) return null;
  return (
    <ul class="tags">
      {tags.map(({ text, tone }) => (
        <li key={text} class={tone}>
          {text}
        </li>
      ))}
    </ul>
  );
}
