// A name is text that someone else typed, so it is cleaned wherever it comes in.
export const MAX_NAME = 12;

/** Control and direction marks go. The two joiners stay, since some scripts and emoji need them. */
const UNSEEN = /(?![\u200c\u200d])[\p{C}\u115f\u1160\u3164\uffa0]/gu;
/** A character with its accents. A tall stack of those would reach into other lines. */
const CHARACTER = /[^\p{M}\u200c\u200d][\p{M}\u200c\u200d]{0,2}/gu;

export const charactersOf = (text: string): string[] =>
  text.normalize().replace(/\s+/g, ' ').replace(UNSEEN, '').trim().match(CHARACTER) ?? [];

export const cleanName = (text: string): string =>
  charactersOf(text).slice(0, MAX_NAME).join('').trim();

/** Within a sentence, a name in another script must not turn the words round it. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{1efff}]/u.test(name) ? `\u2068${name}\u2069` : name;
