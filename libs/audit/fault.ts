export type FaultKind =
  'file' | 'log' | 'seal' | 'capacity' | 'lifecycle' | 'money' | 'access' | 'read_model' | 'erasure';

export interface Place {
  readonly line?: number;
  readonly position?: string;
  readonly stream?: string;
  readonly version?: number;
  readonly type?: string;
}

/** Something that is wrong with a log or a file, as opposed to a failure to read it. */
export class Fault extends Error {
  readonly place: Place;

  /** An event will do as a place: its payload is left behind. */
  constructor(
    readonly kind: FaultKind,
    message: string,
    { line, position, stream, version, type }: Place = {},
  ) {
    super(message);
    this.place = { line, position, stream, version, type };
  }

  override toString() {
    const { line, position, stream, version, type } = this.place;
    const where = [line && `Line ${line}`, position && `Position ${position}`].find(Boolean);
    const what = stream ? ` (${type}, version ${version} of ${stream})` : '';
    return where ? `${where}${what}: ${this.message}` : this.message;
  }
}
