import { z } from 'zod';
import { type Input, idParams, type Route } from '../../../platform/server/http/route.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import {
  reasonInput,
  signatureInput,
  signedShape,
  signingCodeInput,
  signingItemShape,
  signingShape,
  signingsQuery,
} from '../schemas.ts';
import { recordOpening, recordReading } from './read-document.ts';
import { sendBack } from './send-back.ts';
import { sendSigningCode, sign } from './sign.ts';
import type { SigningCall } from './signatory.ts';
import { listSignings, showSigning, signingFile } from './view-signings.ts';

type Shape = z.ZodType | undefined;

/** A signer's call, with a path that still lacks its `/me` or `/guest`. Whoever mounts it says who is signing. */
export interface SigningRoute<Params extends Shape = Shape, Query extends Shape = Shape, Body extends Shape = Shape>
  extends Pick<Route, 'method' | 'path' | 'summary' | 'response'> {
  params?: Params;
  query?: Query;
  body?: Body;
  handle(call: SigningCall, input: Input<Params, Query, Body>): Promise<unknown>;
}

function signingRoute<
  Params extends Shape = undefined,
  Query extends Shape = undefined,
  Body extends Shape = undefined,
>(definition: SigningRoute<Params, Query, Body>): SigningRoute {
  // Its input is parsed by its own schemas before it is handled.
  return { ...definition, handle: (call, input) => definition.handle(call, input as Input<Params, Query, Body>) };
}

export const signingRoutes: SigningRoute[] = [
  signingRoute({
    method: 'GET',
    path: '/signings',
    summary: 'The documents that the caller has been called to sign',
    query: signingsQuery,
    response: pageOf(signingItemShape),
    handle: (call, { query }) => call.transaction((context) => listSignings(context, call.signatory, query)),
  }),
  signingRoute({
    method: 'GET',
    path: '/signings/:id',
    summary: 'One of them, with the consent text and the factors that the caller may use',
    params: idParams,
    response: signingShape,
    handle: (call, { params }) => call.transaction((context) => showSigning(context, call.signatory, params.id)),
  }),
  signingRoute({
    method: 'GET',
    path: '/signings/:id/file',
    summary: 'The PDF as it was sent',
    params: idParams,
    response: 'file',
    handle: (call, { params }) => signingFile(call, params.id, 'original'),
  }),
  signingRoute({
    method: 'GET',
    path: '/signings/:id/sealed-file',
    summary: "The signer's sealed copy",
    params: idParams,
    response: 'file',
    handle: (call, { params }) => signingFile(call, params.id, 'sealed'),
  }),
  signingRoute({
    method: 'POST',
    path: '/signings/:id/opening',
    summary: 'Record that the document is on the screen',
    params: idParams,
    handle: (call, { params }) => call.transaction((context) => recordOpening(context, call.signatory, params.id)),
  }),
  signingRoute({
    method: 'POST',
    path: '/signings/:id/reading',
    summary: 'Record that its end was reached',
    params: idParams,
    handle: (call, { params }) => call.transaction((context) => recordReading(context, call.signatory, params.id)),
  }),
  signingRoute({
    method: 'POST',
    path: '/signings/:id/code',
    summary: 'Send a one-time code that signs exactly these documents',
    params: idParams,
    body: signingCodeInput,
    response: z.object({ to: z.string(), minutes: z.int() }),
    handle: (call, { params, body }) =>
      call.transaction((context) => sendSigningCode(context, call.signatory, params.id, body)),
  }),
  signingRoute({
    method: 'POST',
    path: '/signings/:id/signature',
    summary: 'Accept the method, prove a factor and sign, up to 20 documents at once',
    params: idParams,
    body: signatureInput,
    response: signedShape,
    handle: (call, { params, body }) => sign(call, params.id, body),
  }),
  signingRoute({
    method: 'POST',
    path: '/signings/:id/review',
    summary: 'Send the document back unsigned, with a reason',
    params: idParams,
    body: reasonInput,
    handle: (call, { params, body }) =>
      call.transaction((context) => sendBack(context, call.signatory, params.id, body.reason)),
  }),
];
