// Fails if the files of a folder import one another in a circle. The argument names the folder.
// Dynamic and type-only imports count too.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

/** For each file, the files that it imports. */
type Graph = Map<string, string[]>;

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler };

/** The part of an import or export that names the other module. */
function specifierOf(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument))
    return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
    return node.arguments[0];
}

const isGlob = (node: ts.Node) =>
  ts.isPropertyAccessExpression(node) &&
  ts.isMetaProperty(node.expression) &&
  node.name.text === 'glob';

/**
 * The modules that a file names, and the ways in which it imports others without naming them. The
 * file is parsed, since `ts.preProcessFile` misses `export * as` and trips over regular expressions.
 */
function importsIn(file: string) {
  const names: string[] = [];
  const unnamed: string[] = [];
  function visit(node: ts.Node) {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteralLike(specifier)) names.push(specifier.text);
    else if (specifier) unnamed.push('import() with a computed path');
    if (isGlob(node)) unnamed.push('import.meta.glob');
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return { names, unnamed };
}

function fileNamed(name: string, importer: string) {
  // Vite allows a query after a path, as in `./skin.css?inline`.
  const path = name.replace(/\?.*/, '');
  return ts.resolveModuleName(path, importer, RESOLUTION, ts.sys).resolvedModule?.resolvedFileName;
}

/** The shortest chain of imports that leads from a file back to it, by breadth-first search. */
function circleThrough(start: string, graph: Graph): string[] | undefined {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    for (const next of graph.get(file) ?? []) {
      if (next === start) return [...chain, start];
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
}

/** What is wrong with the imports in a folder: each that cannot be followed, and the shortest circle. */
export function importFaults(folder: string): string[] {
  const root = ts.sys.realpath!(resolve(folder));
  const files = ts.sys.readDirectory(root, ['.ts']);
  if (files.length === 0) return [`There is no TypeScript file in ${folder}.`];

  const faults: string[] = [];
  const graph: Graph = new Map();
  for (const file of files) {
    const { names, unnamed } = importsIn(file);
    graph.set(
      file,
      names.flatMap((name) => fileNamed(name, file) ?? []),
    );
    for (const way of unnamed)
      faults.push(`${relative(root, file)} uses ${way}, which can hide a circle. Name each file.`);
  }

  const circles = files
    .map((file) => circleThrough(file, graph))
    .filter((one) => one !== undefined);
  const [shortest] = circles.toSorted((a, b) => a.length - b.length);
  if (shortest) {
    const chain = shortest.map((file) => relative(root, file)).join(' -> ');
    faults.push(`Files in a circle of imports: ${circles.length}. The shortest is ${chain}`);
  }
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = process.argv[2] ?? 'src';
  const faults = importFaults(folder);
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
  else console.log(`There is no circle of imports in ${folder}.`);
}
