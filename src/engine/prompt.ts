export interface Option {
  id: string;
  label: string;
  note: string;
}

interface Asking {
  /** Names the question within its task, so that the answer is found when the task runs again. */
  key: string;
  /** The unit whose player answers. With none, the GM does. */
  unit: string | null;
  title: string;
  detail: string;
}

export interface ChoiceQuestion extends Asking {
  options: Option[];
  /** For a reaction: the option that declines it. The unit's standing answer then applies. */
  decline?: string;
}

export interface RollQuestion extends Asking {
  /** The number of sides of each die. */
  dice: number[];
  secret?: boolean;
}

export type Question = ({ kind: 'choice' } & ChoiceQuestion) | ({ kind: 'roll' } & RollQuestion);

/** An option's id, the faces rolled, or a wish for the program to roll this once. */
export type Answer = { option: string } | { faces: number[] } | { rollForMe: true };

/** The game is waiting for someone. Seats that cannot answer are not sent the question. */
export interface Prompt {
  /** The id of the command that raised it, so that a late answer to an earlier prompt is refused. */
  id: string;
  unit: string | null;
  question: Question | null;
}
