// Names the features that one piece of CSS uses. Names that the data lacks do no harm.
import { type CssNode, type Declaration, findAll, generate } from 'css-tree';
import { featuresUnder } from './support';

const TYPES = featuresUnder('css.types');

const FLEX_OR_GRID = /^(display:.*(flex|grid)|flex-(flow|wrap|direction)|grid-template)/;

/** Units that the data files under one name. */
const UNIT_GROUPS: [RegExp, string][] = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
];

/** A function is filed at the top or under its type, as `color.light-dark` is. */
function functionFeatures(name: string, first?: CssNode | null): string[] {
  const key = name === 'linear' ? 'linear-function' : name;
  const feature = TYPES.filter((type) => type.endsWith(`.${key}`) && !type.includes('.length.'))
    .sort((a, b) => a.split('.').length - b.split('.').length)
    .at(0);
  if (!feature) return [];
  const isRelative = first?.type === 'Identifier' && first.name === 'from';
  return isRelative ? [feature, `${feature}.relative_syntax`] : [feature];
}

function valueFeatures(node: CssNode, property: string): string[] {
  switch (node.type) {
    case 'Identifier':
      return [`${property}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case 'Function':
      return [`${property}.${node.name}`, ...functionFeatures(node.name, node.children.first)];
    case 'Dimension': {
      const group = UNIT_GROUPS.find(([pattern]) => pattern.test(node.unit));
      return [`css.types.length.${group?.[1] ?? node.unit}`];
    }
    default:
      return [];
  }
}

/** `siblings` are all the declarations of its rule. */
export function declarationFeatures(declaration: Declaration, siblings: Declaration[]): string[] {
  const { property: name, value } = declaration;
  const property = `css.properties.${name}`;
  const features = findAll(value, () => true).flatMap((node) => valueFeatures(node, property));

  const hasSlash =
    value.type === 'Value' &&
    value.children.some((node) => node.type === 'Operator' && node.value === '/');
  if (name === 'content' && hasSlash) features.push(`${property}.alt_text`);

  // The element's layout is not known here, so the rule itself has to show that it is no block.
  const isFlexOrGrid = siblings.some((other) => FLEX_OR_GRID.test(generate(other)));
  if (/^(align|place)-content$/.test(name) && !isFlexOrGrid)
    features.push('css.properties.align-content.context_block');

  // These keywords are filed under only some of the properties that take them.
  if (/^(align|justify|place)-/.test(name) && /\b(un)?safe\b/.test(generate(value)))
    if (!features.some((feature) => /\.(align-\w+|justify-content)\.(un)?safe$/.test(feature)))
      features.push('css.properties.align-items.safe');

  return [property, ...features];
}

/** For the selectors of a rule, or the condition of `atRule`. */
export function preludeFeatures(prelude: CssNode, atRule?: string): string[] {
  return findAll(prelude, () => true).flatMap((node) => {
    if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector')
      return [`css.selectors.${node.name}`];
    if (node.type === 'NestingSelector') return ['css.selectors.nesting'];
    if (node.type === 'Feature') return [`css.at-rules.${atRule}.${node.name}`];
    if (node.type === 'FeatureRange') return [`css.at-rules.${atRule}.range_syntax`];
    if (node.type === 'FeatureFunction' && node.feature === 'style')
      return ['css.at-rules.container.style_queries_for_custom_properties'];
    return node.type === 'Dimension' ? valueFeatures(node, '') : [];
  });
}
