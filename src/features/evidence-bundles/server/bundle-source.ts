import type { ActorContext } from '../../../platform/server/context.ts';
import { Slot } from '../../../platform/server/feature.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import type { Text } from '../../../rules/language.ts';
import type { GapKind } from '../schemas.ts';
import type { Report } from './report.ts';

/** Both ends included. */
export interface Span {
  from: string;
  to: string;
}

export interface BundleContract {
  id: string;
  personId: string;
  companyId: string;
  name: string;
  cpf: string;
  registration: string | null;
  companyName: string;
  companyTaxId: string;
  /** The days that count: the whole period or, for a taker, those spent there, which may be none. */
  spans: Span[];
}

/** What a source is asked for. The contracts are already within the caller's scope. */
export interface BundleScope extends Span {
  contracts: BundleContract[];
  /** A `taker` is a third party: give it nothing sensitive, hidden or replaced. Messages in chains are withheld for you. */
  audience: 'staff' | 'worker' | 'taker';
  takerId: string | null;
}

export type BundleFile = {
  /** With its extension. */
  name: string;
  /** It carries a digital signature, so it also goes beside the volumes as it is. */
  sealed?: boolean;
  /** Volumes keep it beside them and do not print it, as for the original of a sealed copy. */
  unprinted?: boolean;
} & (
  | { stored: { key: string; sha256: string } }
  /** `sha256` is the hash that was stored with it, if one was. */
  | { text: string; sha256?: string }
  | { report: Report }
  /** Called outside any transaction. */
  | { make(): Promise<Buffer> }
);

/** A chain of evidence. The file of the item that has this hash is named as what the chain is about. */
export interface BundleSubject {
  id: string;
  sha256: string;
  /** A type of event that the record's state implies, so that a chain cut short in the database is noticed. */
  implies?: string | undefined;
}

/** One document. A bundle is a legal document, so its words are Portuguese. */
export interface BundleItem {
  contractId: string;
  title: string;
  /** A day, a month or a year. */
  day: string;
  /** For the index: "Assinado", "Aguardando confirmação". */
  status?: string;
  files: BundleFile[];
  subjects?: BundleSubject[];
}

/** Something that a taker would expect of a worker and will not find. */
export interface BundleGap {
  contractId: string;
  kind: GapKind;
  /** The document, where there is one. */
  title?: Text;
}

/** What a feature supplies to have its records in evidence bundles and takers' packs. */
export interface BundleSource {
  /** Its Portuguese also names the folder. */
  section: Text;
  /** Every permission that decides what it gives: a build holds no others, and stops when one is lost. */
  permissions: Permission[] | ((context: ActorContext) => Permission[]);
  /** When not, the bundle says that the section was left out for lack of permission. */
  allows(context: ActorContext, audience: BundleScope['audience']): boolean;
  /** A part of an allowed section that the caller has no permission for, so that the bundle says so too. */
  leavesOut?(context: ActorContext, audience: BundleScope['audience']): Text | null;
  /** It has nothing for a taker. */
  notForTakers?: boolean;
  /** Asked for a few contracts at a time. Oldest first. */
  items(context: ActorContext, scope: BundleScope): Promise<BundleItem[]>;
  /** Asked only for a taker, with all of its contracts at once. */
  gaps?(context: ActorContext, scope: BundleScope): Promise<BundleGap[]>;
}

export const bundleSources = new Slot<BundleSource>();

export const covers = ({ spans }: BundleContract, day: string): boolean =>
  spans.some(({ from, to }) => from <= day && day <= to);
