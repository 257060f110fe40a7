// Finds what is too new in a compiled style sheet.
import { type CssNode, type Declaration, findAll, generate, parse } from 'css-tree';
import { declarationFeatures, preludeFeatures } from './css-features';
import { type Offence, offencesOf } from './support';

const PREFIXES = ['-webkit-', '-moz-'];

const isDeclaration = (node: CssNode): node is Declaration => node.type === 'Declaration';

/** Names a value rather than its property, so that allowing one value allows no other. */
const narrowest = (offences: Offence[]) =>
  offences.filter(({ feature }) => !offences.some((it) => it.feature.startsWith(`${feature}.`)));

function declarationOffences(file: string, declarations: Declaration[]): Offence[] {
  const understood = new Set<string>();
  return declarations.flatMap((declaration) => {
    const { property } = declaration;
    // A prefixed property is meant for one engine, and the others are to skip it.
    if (PREFIXES.some((prefix) => property.startsWith(prefix))) return [];
    const prefixes = PREFIXES.filter((prefix) =>
      declarations.some((other) => other.property === prefix + property),
    );
    const offences = offencesOf(file, declarationFeatures(declaration, declarations), prefixes);
    if (offences.length === 0) understood.add(property);
    // A browser falls back on an earlier value, unless a variable keeps it from telling in time.
    const fallsBack = understood.has(property) && !/^--|var\(/.test(generate(declaration));
    return fallsBack ? [] : narrowest(offences);
  });
}

/** The features that are sure to be there inside `@supports`. */
function testedBy(condition: CssNode): string[] {
  if (/\b(not|or)\b/.test(generate(condition))) return [];
  const tests = findAll(condition, isDeclaration).filter(isDeclaration);
  return [...preludeFeatures(condition), ...tests.flatMap((test) => declarationFeatures(test, []))];
}

function blockOffences(file: string, nodes: CssNode[]): Offence[] {
  const inRules = nodes.flatMap((node) => {
    if (node.type !== 'Rule' && node.type !== 'Atrule') return [];
    const inside = blockOffences(file, node.block?.children.toArray() ?? []);
    if (node.type === 'Rule')
      return [...offencesOf(file, preludeFeatures(node.prelude)), ...inside];
    if (node.name === 'supports' && node.prelude) {
      const tested = testedBy(node.prelude);
      return inside.filter(({ feature }) => !tested.includes(feature));
    }
    const inPrelude = node.prelude ? preludeFeatures(node.prelude, node.name) : [];
    return [...offencesOf(file, [`css.at-rules.${node.name}`, ...inPrelude]), ...inside];
  });
  return [...declarationOffences(file, nodes.filter(isDeclaration)), ...inRules];
}

export function cssOffences(file: string, css: string): Offence[] {
  const sheet = parse(css, { parseCustomProperty: true });
  return sheet.type === 'StyleSheet' ? blockOffences(file, sheet.children.toArray()) : [];
}
