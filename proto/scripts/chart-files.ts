/** The chart's files that follow from proto. Run this file to write them. */
import { writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { z } from 'zod';
import { ChartValues } from '../src/chart.ts';
import { EditableTerms, FixedTerms, GOAL_RUN, GoalRunSpec, GoalRunStatus } from '../src/goal-run.ts';

/** Kubernetes takes a subset of OpenAPI 3.0, and refuses unknown fields by itself. */
const structural = (shape: z.ZodType) =>
  z.toJSONSchema(shape, {
    target: 'openapi-3.0',
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.properties) delete jsonSchema.additionalProperties;
      if (jsonSchema.format === 'date-time') delete jsonSchema.pattern;
      if (jsonSchema.type !== 'integer') return;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });

function specSchema() {
  const schema = structural(GoalRunSpec);
  const fixed = Object.keys(FixedTerms.shape).map((field) => ({
    rule: `has(self.${field}) ? has(oldSelf.${field}) && self.${field} == oldSelf.${field} : !has(oldSelf.${field})`,
    fieldPath: `.${field}`,
    message: 'cannot be changed; make another GoalRun',
  }));
  // An edit can change a setting, but cannot go back to the workspace's.
  const limits = Object.keys(EditableTerms.shape.budget.unwrap().shape).map((limit) => `budget.${limit}`);
  const settings = Object.keys(EditableTerms.omit({ objective: true, budget: true }).shape);
  const kept = [...settings, ...limits].map((path) => {
    const isSet = (root: string) => `${root}.?${path.replace('.', '.?')}.hasValue()`;
    return {
      rule: `${isSet('self')} || !${isSet('oldSelf')}`,
      fieldPath: `.${path}`,
      message: 'cannot be removed; give it a new value',
    };
  });
  return { ...schema, 'x-kubernetes-validations': [...fixed, ...kept] };
}

const column = (name: string, type: string, jsonPath: string, priority?: number) => ({
  name,
  type,
  jsonPath,
  priority,
});

const { group, version, kind, plural } = GOAL_RUN;

const definition = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `${plural}.${group}` },
  spec: {
    group,
    scope: 'Namespaced',
    names: { kind, plural, singular: kind.toLowerCase() },
    versions: [
      {
        name: version,
        served: true,
        storage: true,
        subresources: { status: {} },
        additionalPrinterColumns: [
          column('Status', 'string', '.status.status'),
          column('Phase', 'string', '.status.phase'),
          column('Round', 'integer', '.status.round'),
          column('Cost', 'number', '.status.costUsd'),
          column('Origin', 'string', '.status.origin'),
          column('Age', 'date', '.metadata.creationTimestamp'),
          column('Goal', 'string', '.status.goalId', 1),
          column('Workspace', 'string', '.spec.workspace', 1),
          column('Pull request', 'string', '.status.pullRequest', 1),
          column('Detail', 'string', '.status.detail', 1),
        ],
        schema: {
          openAPIV3Schema: {
            description: 'One goal, which Pawl works on until it is proven met.',
            type: 'object',
            required: ['spec'],
            properties: { spec: specSchema(), status: structural(GoalRunStatus) },
          },
        },
      },
    ],
  },
};

const values = z.toJSONSchema(ChartValues, { target: 'draft-7', io: 'input' });

export const chartFiles = new Map([
  [
    new URL('../../charts/pawl/crds/goalruns.yaml', import.meta.url),
    `# Generated from proto/src/goal-run.ts by \`pnpm generate\`.\n${stringify(definition, { lineWidth: 120 })}`,
  ],
  [new URL('../../charts/pawl/values.schema.json', import.meta.url), `${JSON.stringify(values, null, 2)}\n`],
]);

if (import.meta.main) for (const [file, text] of chartFiles) writeFileSync(file, text);
