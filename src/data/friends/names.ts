// A name is text that someone else typed, so it is cleaned wherever it comes in.
export const MAX_NAME = 12;

/** Control and direction marks go. Joiners, separators and tags stay, since scripts and flags need them. */
const UNSEEN =
  /(?!\p{Join_Control}|[\u180e\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u3164\uffa0]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
/** The longest emoji has ten. Only a stack of accents that is meant to deface has more than this. */
const MAX_CODE_POINTS = 16;

let segmenter: Intl.Segmenter | undefined;

/** The characters that a reader sees: a syllable with its vowel signs is one, and so is a flag. */
export function charactersOf(text: string): string[] {
  // The menu reads every friend's name, and most need no tables of Unicode.
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function cleanName(text: string): string {
  const plain = text
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(UNSEEN, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
  const name = charactersOf(plain.slice(0, 2 * MAX_NAME * MAX_CODE_POINTS))
    .slice(0, MAX_NAME)
    .map((character) => [...character].slice(0, MAX_CODE_POINTS).join(''))
    .join('');
  return VISIBLE.test(name) ? name.trim() : '';
}

/** Within a sentence, a name in another script must not turn the words round it. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{1efff}]/u.test(name) ? `\u2068${name}\u2069` : name;

/** A name that tells someone from all others on the screen. */
export interface Label {
  /** The given name, and then any number: `Sam (2)`. */
  readonly name: string;
  readonly givenName: string;
}

/** Hands out labels, each different from those before it. Whoever comes later gets the number. */
export function labeller(earlier: readonly string[]): (name: string) => Label {
  const taken = new Set(earlier);
  return (wanted) => {
    const givenName = wanted || 'A friend';
    let name = givenName;
    for (let count = 2; taken.has(name); count++) name = `${givenName} (${count})`;
    taken.add(name);
    return { name, givenName };
  };
}
