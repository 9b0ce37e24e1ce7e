import type { ReadOptions } from '../../../formats/reading.ts';
import type { FileRecord } from '../../../formats/records.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { DomainEvent, Slot } from '../../../platform/server/feature.ts';
import type { Services } from '../../../platform/server/services.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import type { Text, TextValues } from '../../../rules/language.ts';
import type { RecordState } from '../schemas.ts';
import type { imports } from './tables.ts';

export type Import = typeof imports.$inferSelect;

/** Stored as a code and its values, and put into words when read. */
export interface Reason {
  code: string;
  values?: TextValues;
}

export interface Candidate<Read, Decision> {
  id: string;
  position: number;
  record: Read;
  decision: Decision | null;
}

export interface Verdict<Plan> {
  state: 'ready' | 'held' | 'unchanged';
  reason: Reason | null;
  key: string | null;
  plan: Plan;
  /** For a pack of records: how many of them are in this state, and how many others would change nothing. */
  weight?: number;
  repeats?: number;
}

export type StagedRecord<Read, Plan, Decision> = Candidate<Read, Decision> &
  Omit<Verdict<Plan>, 'state'> & { state: RecordState };

/** One go at publishing what is ready. An import has several when held records are resolved later. */
export interface Publication {
  id: string;
  source: Import;
}

/**
 * What a feature supplies to have its records imported. The mechanism reads the file, keeps the records, and
 * drives these steps; each call is one short transaction, with the rights of the person who asked.
 */
export interface ImportKind<
  Read extends FileRecord = FileRecord,
  Plan extends object = object,
  Decision extends object = object,
> {
  id: Read['kind'];
  permission: Permission;
  /** One that shows colleagues' imports of this kind, and changes none. */
  viewPermission?: Permission;
  /** What it takes to open a colleague's file of this kind, where that can hold sensitive data. */
  filePermission?: Permission;
  reasons: Readonly<Record<string, Text>>;
  /** For a kind with routes and a screen of its own, at this path. Its own permission is then all that publishing takes. */
  ownScreen?(source: Import): string;
  /** A verdict may depend on records further down the file, so a file of several chunks is matched twice. */
  looksAhead?: boolean;
  /** Records to a transaction, where they are heavier than most. */
  chunkSize?: number;
  /** One verdict for each candidate, in order. Writes nothing. It runs again just before a record is published. */
  match(context: ActorContext, source: Import, candidates: Candidate<Read, Decision>[]): Promise<Verdict<Plan>[]>;
  /** Writes a chunk's final rows, hidden. A kind that writes everything in `publish` leaves it out. */
  stage?(context: ActorContext, publication: Publication, records: StagedRecord<Read, Plan, Decision>[]): Promise<void>;
  /**
   * In place of `stage`, for rows that are seen at once and never taken back: judges a chunk again and writes what is
   * new in it. A publication that was cut short then goes on from where it stopped.
   */
  receive?(context: ActorContext, source: Import, candidates: Candidate<Read, Decision>[]): Promise<Verdict<Plan>[]>;
  /** Removes the hidden rows of a publication that never finished. */
  discard?(context: Context, publicationId: string): Promise<void>;
  /** Makes the whole publication visible. */
  publish(context: ActorContext, publication: Publication): Promise<void>;
  /** Takes back everything that the import published. Left out where that must never happen. */
  undo?(context: ActorContext, source: Import): Promise<void>;
}

export const importKinds = new Slot<ImportKind>();

export function findImportKind(services: Services, id: string | null): ImportKind | undefined {
  return importKinds.in(services).find((kind) => kind.id === id);
}

/** An import was pointed at a company. Companies are a higher feature, which refuses one out of the actor's reach. */
export const companyChosen = new DomainEvent<{ companyId: string }, ActorContext>();

/** What higher features know that helps to read a file. It crosses to another thread, so it is plain data. */
export const readingAids = new Slot<(context: ActorContext, source: Import) => Promise<ReadOptions>>();
