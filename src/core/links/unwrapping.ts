// Undoes what a text goes through on its way: the escapes of addresses, JSON, HTML and mail, and wrapped lines.

/** In mail, only white space and `=` are ever escaped near a code. Any other `=` belongs to an address. */
const ESCAPE =
  /%([0-9a-f]{2})|\\u([0-9a-f]{4})|&#x([0-9a-f]{1,4});|=(0[9AD]|20|3D)|&#(\d{1,5});|&([a-z]{2,8});|\\([\\/nrt])/gi;
const JSON_ESCAPES: Readonly<Record<string, string>> = { '\\': '\\', '/': '/' };

/** Undoes one layer of escapes. What can be no part of a link becomes a space. */
export const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, ...parts: (string | undefined)[]) => {
    const [percent, unicode, entity, mail, decimal, name, json] = parts;
    if (name) return name === 'amp' ? '&' : name === 'lt' ? '<' : name === 'gt' ? '>' : ' ';
    if (json) return JSON_ESCAPES[json] ?? '\n';
    return String.fromCharCode(
      decimal ? Number(decimal) : parseInt((percent ?? unicode ?? entity ?? mail)!, 16),
    );
  });

/** A line may be broken anywhere, even inside an escape, and the next one may begin with marks of quoting. */
const BREAK = /=\r?\n|<\/?[a-z]{1,10} ?\/?>|[\r\n][\s>|]*/gi;

/** A link inside a redirect, inside a quoted mail, inside an export has about half as many. */
const MAX_LAYERS = 12;

/** The characters of a text that can be part of a code, which are letters, digits and `-`. */
export function codeCharacters(text: string): string {
  let plain = text;
  for (let layer = 0, before = ''; layer < MAX_LAYERS && plain !== before; layer++) {
    before = plain;
    plain = unescaped(plain.replace(BREAK, ''));
  }
  return plain.replace(/[^a-z0-9-]+/gi, '');
}

const PIECE = 32_000;
const FAR_FROM_ESCAPES = /[^%\\&=<]{32}/;

/** Cuts a long text into pieces that can be unwrapped one by one. */
export function* piecesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    const found = FAR_FROM_ESCAPES.exec(text.slice(start + PIECE, start + 2 * PIECE));
    const end = start + PIECE + (found ? found.index + found[0].length : PIECE);
    yield text.slice(start, end);
    start = end;
  }
}
