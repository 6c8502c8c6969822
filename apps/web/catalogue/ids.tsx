import { TextField } from '../ui/fields.js';

export const idFrom = (name = '') =>
  name
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 64) ?? '';

export const IdField = ({ name, isNew }: { name?: string; isNew: boolean }) => (
  <TextField
    name="id"
    label="Id in the API"
    placeholder={idFrom(name)}
    required={isNew && !!name && !idFrom(name)}
    disabled={!isNew}
  />
);

/** A PUT replaces what is there, so "new" must not land on an id that is taken. */
export const mayReplace = (isNew: boolean) => ({ headers: isNew ? { 'if-none-match': '*' } : {} });
