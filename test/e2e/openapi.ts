/** A server's operations, and requests for them, from its own OpenAPI document. */
import * as fc from 'fast-check';

export async function operationsOf(caller) {
  const { paths } = (await caller.get('/openapi.json')).body;
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, operation]) => {
      const method = verb.toUpperCase();
      return { ...operation, method, path, name: `${method} ${path}`, role: operation['x-role'] };
    }),
  );
}

/** None can be taken for a URL, so none can make the server call anyone. */
const TEXTS = [
  'a',
  'Fix add',
  'main',
  '0 3 * * *',
  'UTC',
  '',
  ' ',
  '-x',
  '--upload-pack=x',
  '..',
  '../../a',
  'a/b',
  '%',
  '%00',
  '\\',
  "'; --",
  '<b>',
  '{{a}}',
  '$(a)',
  'a\nb',
  'a\0b',
  '\ud800',
  '漢🔧',
  '__proto__',
  'constructor',
  'x'.repeat(3000),
  '99999999999999999999',
  '-1',
  '2027-13-45',
  '9999-12',
];
const NUMBERS = [0, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308];
const JUNK = fc.constantFrom(...TEXTS, ...NUMBERS, null, true, [], {}, [null], [[]], { toString: 1 });
const ADDRESS = /url|uri|repository|host|endpoint|issuer|address/i;

/** Mostly what the schema asks for, so that it gets past validation. `known` has values that exist, by field name. */
function valueFor(schema, known, name = '') {
  const all = (choices) => fc.oneof(...choices.map((each) => valueFor(each, known, name)));
  const fitting = () => {
    if ('const' in schema || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]));
    if (schema.anyOf ?? schema.oneOf) return all(schema.anyOf ?? schema.oneOf);
    if (Array.isArray(schema.type)) return all(schema.type.map((type) => ({ ...schema, type })));
    switch (schema.type) {
      case 'object':
        return objectFor(schema, known);
      case 'array':
        return fc.array(valueFor(schema.items ?? {}, known, name), {
          minLength: schema.minItems,
          maxLength: 2 + (schema.minItems ?? 0),
        });
      case 'string':
        if (ADDRESS.test(name) || schema.format === 'uri') return fc.constant(known.address);
        if (known[name]) return fc.constantFrom(...known[name]);
        return fc.oneof(fc.constantFrom(...TEXTS.slice(0, 5), 'YQ=='), fc.constantFrom(...TEXTS));
      case 'integer':
      case 'number':
        return fc.oneof(
          fc.constantFrom(1, 2, 100, 4096),
          fc.constantFrom(schema.minimum ?? 1, schema.maximum ?? 1e308),
        );
      case 'boolean':
        return fc.boolean();
      default:
        return schema.type === 'null' ? fc.constant(null) : JUNK;
    }
  };
  return fc.oneof({ arbitrary: fitting(), weight: 19 }, JUNK);
}

function objectFor({ properties, required = [], additionalProperties }, known) {
  if (!properties)
    return fc.dictionary(fc.constantFrom(...TEXTS), valueFor(additionalProperties ?? {}, known), { maxKeys: 2 });
  const names = Object.keys(properties);
  const optional = names.filter((name) => !required.includes(name));
  const fields = fc.record(Object.fromEntries(names.map((name) => [name, valueFor(properties[name], known, name)])));
  return fc
    .tuple(fields, fc.subarray(optional, { maxLength: Math.min(2, optional.length) }))
    .map(([all, chosen]) => Object.fromEntries([...required, ...chosen].map((name) => [name, all[name]])));
}

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed();

/** `known.path` holds the values for the parameters of the path. */
export function requestFor({ path, parameters = [], requestBody }, known) {
  const within = (place, values) => {
    const those = parameters.filter((each) => each.in === place);
    const properties = Object.fromEntries(those.map(({ name, schema }) => [name, schema]));
    return objectFor({ properties, required: those.filter((each) => each.required).map(({ name }) => name) }, values);
  };
  const body = requestBody?.content['application/json']?.schema;
  const inPath = Object.fromEntries(parameters.map(({ name }) => [name, known.path]));
  return fc
    .tuple(
      within('path', { ...inPath, address: 'a' }),
      within('query', known),
      within('header', known),
      body ? valueFor(body, known) : fc.constant(),
    )
    .map(([params, query, headers, body]) => ({
      params,
      url: `${path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(asText(params[name])).replace(/^\.*$/, 'x'))}?${new URLSearchParams(Object.entries(query).flatMap(([name, value]) => [value].flat().map((each) => [name, asText(each)])))}`,
      headers: Object.fromEntries(
        Object.entries(headers).map(([name, value]) => [name, encodeURIComponent(asText(value))]),
      ),
      body,
    }));
}
