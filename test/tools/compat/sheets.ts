// Finds the style sheets in a built file: all of it, a page's `<style>`, or a string in a script.
import { find, parse } from 'css-tree';
import ts from 'typescript';
import { isKnown } from './support';

function stringsIn(script: string): string[] {
  const strings: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isStringLiteralLike(node)) strings.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('script.js', script, ts.ScriptTarget.Latest));
  return strings;
}

/** Nothing marks a string as CSS, so any that has a rule with a real property counts. */
const isSheet = (text: string) =>
  find(
    parse(text),
    (node) => node.type === 'Declaration' && isKnown(`css.properties.${node.property}`),
  ) !== null;

const contentsOf = (tag: string, html: string) =>
  [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs'))].map((match) => match[1]!);

export function sheetsIn(file: string, text: string): string[] {
  if (file.endsWith('.css')) return [text];
  if (file.endsWith('.js')) return stringsIn(text).filter(isSheet);
  const inScripts = contentsOf('script', text).flatMap(stringsIn).filter(isSheet);
  return [...contentsOf('style', text), ...inScripts];
}
