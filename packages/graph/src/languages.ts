import { posix } from 'node:path';

export interface Language {
  /** Its parser is `assets/tree-sitter-<grammar>.wasm`. */
  grammar: string;
  extensions: string[];
  /** A tree-sitter query. `@name` is what a `@definition` defines, and `@import` names a module. */
  query: string;
}

const named = (...types: string[]) => types.map((type) => `(${type} name: (_) @name) @definition`).join('\n');

const FUNCTION = '[(arrow_function) (function_expression)]';
const VARIABLE = '(variable_declarator name: (identifier) @name) @definition';

const JAVASCRIPT = `
${named('function_declaration', 'generator_function_declaration', 'class_declaration', 'method_definition')}
(program [(lexical_declaration ${VARIABLE}) (variable_declaration ${VARIABLE})])
(export_statement [(lexical_declaration ${VARIABLE}) (variable_declaration ${VARIABLE})])
(variable_declarator name: (identifier) @name value: ${FUNCTION}) @definition
(pair key: (property_identifier) @name value: ${FUNCTION}) @definition
(assignment_expression left: (member_expression property: (_) @name) right: ${FUNCTION}) @definition
(import_statement source: (string (string_fragment) @import))
(export_statement source: (string (string_fragment) @import))
(call_expression function: (identifier) @callee arguments: (arguments (string (string_fragment) @import))
  (#eq? @callee "require"))`;

const TYPESCRIPT = `${JAVASCRIPT}
${named('abstract_class_declaration', 'interface_declaration', 'type_alias_declaration', 'enum_declaration')}
${named('function_signature', 'method_signature', 'abstract_method_signature', 'public_field_definition')}`;

const PYTHON = `
${named('function_definition', 'class_definition')}
(module (expression_statement (assignment left: (identifier) @name) @definition))
(class_definition body: (block (expression_statement (assignment left: (identifier) @name) @definition)))
(import_statement name: [(dotted_name) @import (aliased_import name: (_) @import)])
(import_from_statement module_name: (_) @import)`;

const GO = `
${named('function_declaration', 'method_declaration', 'method_elem', 'type_spec', 'type_alias')}
(const_spec name: (identifier) @name) @definition
(source_file (var_declaration [(var_spec name: (identifier) @name) @definition
  (var_spec_list (var_spec name: (identifier) @name) @definition)]))
(import_spec path: (_ (_) @import))`;

const RUST = `
${named('function_item', 'function_signature_item', 'struct_item', 'enum_item', 'enum_variant', 'union_item')}
${named('trait_item', 'type_item', 'const_item', 'static_item', 'macro_definition')}
(use_declaration argument: (_) @import)`;

const JAVA = `
${named('class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration')}
${named('annotation_type_declaration', 'method_declaration', 'enum_constant')}
(field_declaration declarator: (variable_declarator name: (_) @name)) @definition
(import_declaration (scoped_identifier) @import)`;

const LANGUAGES: Language[] = [
  { grammar: 'typescript', extensions: ['.ts', '.mts', '.cts'], query: TYPESCRIPT },
  { grammar: 'tsx', extensions: ['.tsx'], query: TYPESCRIPT },
  { grammar: 'javascript', extensions: ['.js', '.mjs', '.cjs', '.jsx'], query: JAVASCRIPT },
  { grammar: 'python', extensions: ['.py', '.pyi'], query: PYTHON },
  { grammar: 'go', extensions: ['.go'], query: GO },
  { grammar: 'rust', extensions: ['.rs'], query: RUST },
  { grammar: 'java', extensions: ['.java'], query: JAVA },
];

const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));

export const languageOf = (path: string): Language | undefined => BY_EXTENSION.get(posix.extname(path).toLowerCase());

export const isJson = (path: string): boolean => /\.jsonc?$/i.test(path);

const TEST = /(^|\/)(_*tests?_*|spec|testdata|examples?)\/|[._](test|spec)\.\w+$|(^|\/)test_|Tests?\.java$/;

export const isTest = (path: string): boolean => TEST.test(path);
