import { customAlphabet } from 'nanoid';
import { ID_ALPHABET, RANDOM_ID_LENGTH, timeOrderedId } from '#libs/domain/ids.js';

const random = customAlphabet(ID_ALPHABET, RANDOM_ID_LENGTH);

export const newId = () => timeOrderedId(Date.now(), random());
