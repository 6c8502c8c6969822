export interface JsonSchema {
  readonly type?: string;
  readonly properties?: Record<string, JsonSchema>;
  readonly additionalProperties?: JsonSchema | boolean;
  readonly oneOf?: JsonSchema[];
  readonly required?: string[];
  readonly default?: unknown;
  readonly readOnly?: boolean;
}

/** Describes a merge patch of a document: outside arrays, any field may be left out, or be null. */
export function patchSchemaOf({ required, default: _, oneOf, ...schema }: JsonSchema): object {
  if (typeof schema.additionalProperties === 'object')
    return { ...schema, additionalProperties: { anyOf: [schema.additionalProperties, { type: 'null' }] } };
  // A patch that changes from one variant to another names fields of both.
  const variants = oneOf ?? [schema];
  if (!variants.every(({ properties }) => properties)) return { ...schema, ...(oneOf && { oneOf }) };

  const fields = variants.flatMap(({ properties }) => Object.entries(properties!));
  const properties = fields.map(([name, field]) => {
    const forms = fields.filter(([other]) => other === name).map(([, form]) => patchSchemaOf(form));
    return [name, field.readOnly ? field : { anyOf: [...forms, { type: 'null' }] }] as const;
  });
  return {
    ...schema,
    type: 'object',
    properties: Object.fromEntries(properties),
    additionalProperties: false,
  };
}
