// Each rival's face, in which `E` stands for an eye and `M` for the mouth.
import type { TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import { picture } from '../../ui/picture';
import type { Arena } from '../snakes/rules/arena';

export type Mood = 'calm' | 'ahead' | 'behind' | 'won' | 'lost';

interface Face {
  readonly rows: readonly string[];
  /** The same on one line, for beside the score. */
  readonly small: string;
  /** For each mood, the left eye, the mouth and the right eye. */
  readonly moods: Readonly<Record<Mood, string>>;
}

// prettier-ignore
const FACES: Readonly<Record<string, Face>> = {
  easy: {
    rows: ['  .---.  ', ' ( E E ) ', '  \\ M /  ', '   ) (   '],
    small: '(EME)',
    moods: { calm: 'O~O', ahead: '^w^', behind: 'O_O', won: '^D^', lost: 'X~X' },
  },
  normal: {
    rows: ['  /^^^\\  ', ' < E E > ', '  \\ M /  ', '   )Y(   '],
    small: '<EME>',
    moods: { calm: '-v-', ahead: '-w-', behind: '-_O', won: '^v^', lost: 'X_X' },
  },
  hard: {
    rows: [' /\\___/\\ ', '(  E E  )', ' \\ VMV / ', '   )Y(   '],
    small: '{EME}',
    moods: { calm: '\\-/', ahead: '\\w/', behind: '>-<', won: '*w*', lost: 'X-X' },
  },
};

/** `features` are the left eye, the mouth and the right eye. */
const wearing = (row: string, [left, mouth, right]: string): string =>
  row.replace('E', left!).replace('E', right!).replace('M', mouth!);

export function face(rival: string, mood: Mood): TemplateResult {
  const { rows, moods } = FACES[rival]!;
  return picture(
    rows.map((row) => wearing(row, moods[mood])),
    {},
    'face',
  );
}

export const smallFace = (rival: string, mood: Mood): string =>
  wearing(FACES[rival]!.small, FACES[rival]!.moods[mood]);

/** A lead of one meal or more shows. */
const LEAD = 3;

export function moodIn({ view, outcome }: Pick<Frame<Arena>, 'view' | 'outcome'>): Mood {
  if (outcome) return (['lost', 'won', 'calm'] as const)[outcome.winner ?? 2];
  const [green = 0, rival = 0] = view.snakes.map(({ links, owed }) => links.length + owed);
  if (Math.abs(rival - green) < LEAD) return 'calm';
  return rival > green ? 'ahead' : 'behind';
}
