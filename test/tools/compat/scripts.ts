// Finds the built-ins and DOM APIs that are too new. The build compiles syntax, but adds none of these.
import { relative } from 'node:path';
import ts from 'typescript';
import { isKnown, type Offence, offencesOf } from './support';

/** Where the data files the members of one of TypeScript's interfaces. */
function homesOf(owner: string): string[] {
  const name = owner
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray')
    .replace(/^IteratorObject$/, 'Iterator');
  return [`javascript.builtins.${name}`, `javascript.builtins.Intl.${name}`, `api.${name}`];
}

/** The names of a type and of all that it extends: the data knows `Element`, not its mixins. */
function lineageOf(type: ts.Type, checker: ts.TypeChecker): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => lineageOf(part, checker));
  const { symbol } = checker.getApparentType(type);
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  return [symbol.name, ...bases.flatMap((base) => lineageOf(base, checker))];
}

function memberPaths(owner: ts.Node, member: string, checker: ts.TypeChecker): string[] {
  const owners = lineageOf(checker.getTypeAtLocation(owner), checker);
  return [
    ...owners.flatMap(homesOf).map((home) => `${home}.${member}`),
    `api.${owner.getText()}.${member}_static`,
    ...(owners.includes('Window') ? globalPaths(member) : []),
  ];
}

const globalPaths = (name: string) => [
  `api.Window.${name}`,
  `api.${name}`,
  `javascript.builtins.${name}`,
];

/** The paths under which the data may have what this node uses, likeliest first. */
function pathsOf(node: ts.Node, program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  // The app declares for itself what is too new for TypeScript's libraries.
  const isBuiltIn = (symbol?: ts.Symbol) =>
    symbol?.declarations?.some(
      (declaration) =>
        program.isSourceFileDefaultLibrary(declaration.getSourceFile()) ||
        ts.findAncestor(declaration, (around) => isDeclared(around)),
    );

  if (ts.isPropertyAccessExpression(node))
    return isBuiltIn(checker.getSymbolAtLocation(node))
      ? memberPaths(node.expression, node.name.text, checker)
      : [];
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    const name = (node.propertyName ?? node.name).getText();
    const symbol = checker.getTypeAtLocation(node.parent).getProperty(name);
    return isBuiltIn(symbol) ? memberPaths(node.parent, name, checker) : [];
  }
  if (ts.isNewExpression(node) && isBuiltIn(checker.getSymbolAtLocation(node.expression))) {
    const name = node.expression.getText().replace(/.*\./, '');
    return homesOf(name).map((home) => `${home}.${name}`);
  }
  if (!ts.isIdentifier(node)) return [];
  const symbol = checker.getSymbolAtLocation(node);
  const isGlobal = symbol === checker.resolveName(node.text, node, ts.SymbolFlags.Value, false);
  return isGlobal && isBuiltIn(symbol) ? globalPaths(node.text) : [];
}

const isDeclared = (node: ts.Node) =>
  ts.canHaveModifiers(node) &&
  (ts.getModifiers(node) ?? []).some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);

function featuresIn(source: ts.SourceFile, program: ts.Program): string[] {
  const features: string[] = [];
  const visit = (node: ts.Node) => {
    // Types and declarations never run.
    if (ts.isPartOfTypeNode(node) || ts.isTypeQueryNode(node) || isDeclared(node)) return;
    const feature = pathsOf(node, program).find(isKnown);
    if (feature) features.push(feature);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return features;
}

export function scriptOffences(files: string[], options: ts.CompilerOptions): Offence[] {
  const program = ts.createProgram(files, options);
  return files.flatMap((file) =>
    offencesOf(relative('.', file), featuresIn(program.getSourceFile(file)!, program)),
  );
}
