/** What is wrong with a request, in words that can be shown beside a form's field. */
import type { z } from 'zod';

const MAX_ERRORS = 10;

const EXPECTED: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const FORMATS: Record<string, string> = {
  email: 'an email address, such as ann@example.com',
  url: 'a web address, such as https://example.com',
  date: 'a real date, such as 2030-06-01',
  datetime: 'a real date and time with an offset, such as 2030-06-01T10:00:00+02:00',
};

const oneOf = (values: readonly unknown[]) => `Must be one of: ${values.join(', ')}`;

function bound(origin: string, relation: string, limit: number | bigint) {
  const amount = `${relation} ${limit.toLocaleString('en')}`;
  const plural = limit === 1 ? '' : 's';
  if (origin === 'string') return `Must have ${amount} character${plural}`;
  return origin === 'array' ? `Must have ${amount} item${plural}` : `Must be ${amount}`;
}

/** For a schema that gives no message of its own. */
export const plainMessage: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type':
      return `Must be ${EXPECTED[issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.input === '') return 'Must not be empty';
      return bound(issue.origin, issue.inclusive ? 'at least' : 'more than', issue.minimum);
    case 'too_big':
      return bound(issue.origin, issue.inclusive ? 'at most' : 'less than', issue.maximum);
    case 'not_multiple_of':
      return `Must be a multiple of ${issue.divisor}`;
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_format':
      return `Must be ${FORMATS[issue.format] ?? 'in the form that /docs shows'}`;
    case 'invalid_union':
      return Array.isArray(issue.options) ? oneOf(issue.options) : 'Must be in a form that /docs shows';
    default:
      return undefined;
  }
};

type Issue = z.core.$ZodIssue;

/** Such as "must be after from". Its input is the object that holds the fields. */
const comparesFields = ({ code, input }: Issue) =>
  code === 'custom' && typeof input === 'object' && !Array.isArray(input);

/** One message for each field. Comparing fields means nothing until each of them is valid by itself. */
export function fieldErrors(issues: Issue[], name: string) {
  const direct = issues.filter((issue) => !comparesFields(issue));
  const messages = new Map<string, string>();
  for (const issue of (direct.length ? direct : issues).slice(0, MAX_ERRORS)) {
    const add = (message: string, ...more: string[]) => {
      const field = [...issue.path, ...more].join('.') || name;
      if (!messages.has(field)) messages.set(field, message);
    };
    if (issue.code !== 'unrecognized_keys') add(isMissing(issue) ? 'Required' : issue.message);
    else for (const key of issue.keys.slice(0, MAX_ERRORS)) add('Unknown field', key.slice(0, 100));
  }
  return Array.from(messages, ([field, message]) => ({ field, message }));
}

const isMissing = ({ code, input }: Issue) => input === undefined && code !== 'custom';
