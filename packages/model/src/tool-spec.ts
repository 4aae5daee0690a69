import { z } from 'zod';
import type { ToolSpec } from './request.ts';

/** Every request carries the schema, so it keeps only what helps a model. The caller's own parse enforces the rest. */
export function toolSpec(name: string, description: string, input: z.ZodObject): ToolSpec {
  const { $schema: _, ...parameters } = z.toJSONSchema(input, {
    io: 'input',
    override({ jsonSchema: schema }) {
      if (schema.additionalProperties === false) delete schema.additionalProperties;
      if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
      if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
      // Servers that compile a schema to a grammar choke on long bounds and on JavaScript's regular expressions.
      for (const keyword of ['minLength', 'maxLength', 'pattern', 'format', 'propertyNames']) delete schema[keyword];
    },
  });
  return { name, description, parameters };
}
