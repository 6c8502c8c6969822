import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { z } from 'zod';
import { Refusal } from '#libs/domain/refusal.js';
import { fieldErrors, plainMessage } from './field-errors.js';

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** Refuses what does not fit, naming each field at fault. `name` stands for the value as a whole. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown, name: string) {
  let parser = compiled.get(schema);
  if (!parser) compiled.set(schema, (parser = z.compile(schema)));
  const result = parser.safeParse(value, { error: plainMessage, reportInput: true });
  if (result.success) return result.data as z.output<Schema>;

  const errors = fieldErrors(result.error.issues, name);
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join('; ');
  throw new Refusal('invalid_request', detail, { errors });
}

/** Nest's own pipe first walks the whole value, which overflows the stack on a deeply nested body. */
export class SchemaPipe implements PipeTransform {
  transform(value: unknown, { schema, type, data }: ArgumentMetadata) {
    return schema ? parseInput(schema as z.ZodType, value ?? {}, data ?? type) : value;
  }
}
