import { signal } from '@preact/signals';
import type { z } from 'zod';
import { errorsIn, type FieldError } from '../../engine/contract/schema-errors';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { type Edit, editTo, withEdits } from '../../protocol/edits';
import { type Design, designSchema } from '../../world/unit';

/** The unit or design that a form changes. */
export interface Original {
  /** Drafts with the same key have the same edits, even after a reload. */
  key: string;
  sheetSchema: z.ZodType;
  /** As it is stored now. */
  read(): Design;
  /** Given only edits that make it legal. Resolves to the reason, if they are refused. */
  store(edits: readonly Edit[]): Promise<string | null>;
}

const STORAGE_KEY = 'hexroad.unsaved';

const unsaved = signal<Record<string, readonly Edit[]>>(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}'));
const refusals = signal<Record<string, string | null>>({});
/** The last save of each draft that has been asked for, until it has been answered. */
const saves = signal<Record<string, Promise<unknown> | null>>({});

export const hasUnsavedEdits = (key: string): boolean => (unsaved.value[key]?.length ?? 0) > 0;

/** Edits that are not stored yet: on their way, refused, or held back until they are legal together. */
export class FormState {
  constructor(private readonly original: Original) {}

  get edits(): readonly Edit[] {
    return unsaved.value[this.original.key] ?? [];
  }

  get value(): Design {
    return withEdits(this.original.read(), this.edits) as Design;
  }

  get saving(): boolean {
    return Boolean(saves.value[this.original.key]);
  }

  /** Why the last save failed. */
  get refusal(): string | null {
    return refusals.value[this.original.key] ?? null;
  }

  errorsIn({ name, art, sheet }: Design = this.value): FieldError[] {
    return [
      ...errorsIn(designSchema, { name, art, sheet }),
      ...errorsIn(this.original.sheetSchema, sheet).map((error) => ({ ...error, path: ['sheet', ...error.path] })),
    ];
  }

  edit(path: Edit['path'], value: unknown): void {
    this.keep([...this.edits, editTo(this.value, path, value)]);
    void this.save();
  }

  discard(): void {
    this.keep([]);
  }

  /** Resolves to the reason, if any edit is still not stored. Saves take turns, so that no edit is sent twice. */
  async save(): Promise<string | null> {
    const { key } = this.original;
    const saving = Promise.resolve(saves.value[key]).then(() => this.send());
    saves.value = { ...saves.value, [key]: saving };
    const reason = await saving;
    if (saves.value[key] === saving) saves.value = { ...saves.value, [key]: null };
    return reason;
  }

  /** For work on the stored value, such as an export, which must not leave out what the form shows. */
  async whenSaved<Result>(work: (stored: Design) => Promise<Result | Refusal>): Promise<Result | Refusal> {
    const reason = await this.save();
    const stored = this.original.read();
    if (!reason) return work(stored);
    return refuse(
      `${stored.name} has changes that are not saved. ${reason} Put that right in its form, or discard them.`,
    );
  }

  private async send(): Promise<string | null> {
    const { edits } = this;
    if (edits.length === 0) return null;
    const [error] = this.errorsIn();
    if (error) return error.text;
    const reason = await this.original.store(edits);
    this.keep(reason ? this.edits : this.edits.filter((edit) => !edits.includes(edit)), reason);
    return reason;
  }

  private keep(edits: readonly Edit[], refusal: string | null = null): void {
    const { key } = this.original;
    unsaved.value = { ...unsaved.value, [key]: edits };
    refusals.value = { ...refusals.value, [key]: edits.length > 0 ? refusal : null };
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(unsaved.value));
  }
}
