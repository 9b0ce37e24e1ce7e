import type { SQL } from 'drizzle-orm';
import type { Caller, Context } from '../../../platform/server/context.ts';
import type { Author } from '../../evidence/server/index.ts';
import type { FactorKind, SignatureLevel } from '../schemas.ts';

export interface Factor {
  kind: FactorKind;
  /** What a signature made with it is recorded as. */
  level: SignatureLevel;
  /** Where a one-time code goes, unmasked. */
  address: string | null;
}

/** Who signs: a person who is signed in, or an outsider with a pass. */
export interface Signatory {
  /** Theirs among `signatureSigners`. */
  rows: SQL;
  /** What their guesses and the codes sent to them are counted against. */
  key: string;
  author(context: Context): Promise<Author>;
  /** Best first, and never none. */
  factors(context: Context): Promise<Factor[]>;
  /** Sends the one-time code of an `email` or `sms` factor. `signingCodeNotice` has the words, for these values. */
  sendCode(
    context: Context,
    to: { channel: 'email' | 'sms'; address: string },
    values: { code: string; minutes: number; documents: number },
  ): Promise<void>;
  /** Whether the secret of any other factor is right. It runs outside a transaction, with the guess already counted. */
  isRight(factor: FactorKind, secret: string): Promise<boolean>;
}

/** A signatory outside any transaction. */
export interface SigningCall extends Caller {
  signatory: Signatory;
  transaction<Value>(work: (context: Context) => Promise<Value>): Promise<Value>;
}
