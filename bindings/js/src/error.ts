import { constants, type mien_error } from './generated/api.js';

/** What a call that fails throws. The message starts with the file and line, where there are any. */
export class MienError extends Error {
  /** Always 'MienError'. */
  override readonly name = 'MienError';
  /** One of the MIEN_ERROR_ constants. */
  readonly code: number;
  /** The file that is at fault, or ''. */
  readonly file: string;
  /** From 1; 0 where there is none. */
  readonly line: number;
  /** From 1; 0 where there is none. */
  readonly column: number;

  /** @internal */
  constructor({ code, message, file = '', line = 0, column = 0 }: Partial<mien_error> & { code: number },
    options?: ErrorOptions) {
    const where = [file, line && `${line}:${column}`].filter(Boolean).join(':');
    super(where ? `${where}: ${message}` : message, options);
    this.code = code;
    this.file = file;
    this.line = line;
    this.column = column;
  }
}

const MOST_NAMES_SHOWN = 40;

/** @internal */
export function unknownName(name: unknown, among: string, known?: Iterable<string>): MienError {
  const names = [...known ?? []], shown = names.slice(0, MOST_NAMES_SHOWN).join(', ');
  const listed = !known ? '' : names.length ? `: ${shown}${names.length > MOST_NAMES_SHOWN ? ', …' : ''}`
    : ', of which there are none';
  return new MienError({ code: constants.MIEN_ERROR_NOT_FOUND, message: `${name}: not one of the ${among}${listed}` });
}

/** @internal */
export const badArgument = (message: string) => new MienError({ code: constants.MIEN_ERROR_ARGUMENT, message });

/** @internal */
export const refusal = (message: string) => new MienError({ code: constants.MIEN_ERROR_REFUSED, message });
