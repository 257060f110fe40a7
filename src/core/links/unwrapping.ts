// Undoes what a text goes through on its way: the escapes of addresses, JSON, HTML and mail, and wrapped lines.

const ESCAPE =
  /%([0-9a-f]{2})|\\u([0-9a-f]{4})|&#x([0-9a-f]{1,4});|&#(\d{1,5});|&([a-z]{2,16});|\\([\\/nrt])/gi;
const JSON_ESCAPES: Readonly<Record<string, string>> = { '\\': '\\', '/': '/' };

/** Undoes one layer of escapes. What can be no part of a link becomes a space. */
export const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, ...parts: (string | undefined)[]) => {
    const [percent, unicode, entity, decimal, name, json] = parts;
    if (name) return name === 'amp' ? '&' : name === 'lt' ? '<' : name === 'gt' ? '>' : ' ';
    if (json) return JSON_ESCAPES[json] ?? '\n';
    return String.fromCharCode(
      decimal ? Number(decimal) : parseInt((percent ?? unicode ?? entity)!, 16),
    );
  });

/** Near a link, mail escapes only `=`, white space, and invisible characters of two or three bytes. */
const MAIL_ESCAPE = /=(0[9AD]|20|3D)|=(?:C[0-9A-F]|E[0-9A-F]=[89AB][0-9A-F])=[89AB][0-9A-F]/g;

export const unmailed = (text: string): string =>
  text.replace(MAIL_ESCAPE, (_, hex?: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : '',
  );

/**
 * Mail puts `=` before a line break of its own. The tags that break a line need no `>`, since that may
 * have been taken for a mark of quoting.
 */
const BREAK = /=[\r\n]|=?<\/?(?:(?:w?br|div)(?: ?\/>)?|[a-z]{1,10} ?\/?>|p)/gi;

/** White space, marks of quoting, and all that is not ASCII. Any of them may stand inside an escape. */
const FILLER = /[^!-~]+|[>|]/g;

/** The most layers of escapes. A link in a redirect, in a quoted mail, in an export has about half as many. */
const MAX_LAYERS = 12;

function unwrapped(text: string): string {
  let plain = text;
  for (let layer = 0, before = ''; layer < MAX_LAYERS && plain !== before; layer++) {
    before = plain;
    plain = unescaped(unmailed(plain.replace(BREAK, '').replace(FILLER, '')));
  }
  return plain;
}

/** So many characters of a long text are read in one step. */
export const PIECE = 16_000;
/** The end of a piece may be the first half of an escape, so this much of it is read again with the next. */
const CARRIED = 100;

/** Piece by piece, what can be part of a code or of the page before it: letters, digits and `-#/`. */
export function* linkCharacters(text: string): Generator<{ at: number; characters: string }> {
  let carried = '';
  for (let at = 0; at < text.length; at += PIECE) {
    const plain = unwrapped(carried + text.slice(at, at + PIECE));
    carried = at + PIECE < text.length ? plain.slice(-CARRIED) : '';
    const done = plain.slice(0, plain.length - carried.length);
    yield { at, characters: done.replace(/[^a-z0-9#/-]+/gi, '') };
  }
}

/** The longest match that is sure to be found. */
const OVERLAP = 100;

/** As `matchAll`, but with an empty step after each piece, since a search of megabytes holds up the page. */
export function* matchesIn(
  text: string,
  pattern: RegExp,
): Generator<{ at: number; match?: RegExpExecArray }> {
  for (let start = 0; start < text.length; start += PIECE) {
    for (const match of text.slice(start, start + PIECE + OVERLAP).matchAll(pattern))
      if (match.index < PIECE) yield { at: start + match.index, match };
    yield { at: start };
  }
}
