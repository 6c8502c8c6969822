import { customAlphabet } from 'nanoid';
import { ID_ALPHABET, RANDOM_ID_LENGTH, timeOrderedId } from '#libs/domain/ids.js';

const random = customAlphabet(ID_ALPHABET, RANDOM_ID_LENGTH);

export const newId = () => timeOrderedId(Date.now(), random());

/** 60 random bits, which people can still read aloud and type. */
export const unguessableCode = () => random(12);
