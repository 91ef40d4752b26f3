/** Whose something on this device is: an account's id, or nothing for the device's guest. */
export type Person = string | undefined;

/** The name of a key or a database of that person's. The guest's are the plain names. */
export const nameFor = (name: string, person: Person): string =>
  person === undefined ? name : `${name}@${person}`;
