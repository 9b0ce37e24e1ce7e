import type { paths } from './schema.gen.ts';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Json<Message> = Message extends { content: { 'application/json': infer Body } } ? Body : never;

/** What a call answers when it succeeds: `ResponseOf<'get', '/api/v1/workers/{id}'>`. */
export type ResponseOf<Verb extends Method, Path extends keyof paths> = paths[Path][Verb] extends {
  responses: infer Responses;
}
  ? Json<Responses[keyof Responses & (200 | 201 | 202)]>
  : never;

export type BodyOf<Verb extends Method, Path extends keyof paths> = paths[Path][Verb] extends {
  requestBody?: infer Body;
}
  ? Json<Body>
  : never;

export type QueryOf<Path extends keyof paths> = paths[Path]['get'] extends { parameters: { query?: infer Query } }
  ? NonNullable<Query>
  : never;

/** The paths that answer a page of records. */
export type ListPath = {
  [Path in keyof paths]: [ResponseOf<'get', Path>] extends [never]
    ? never
    : ResponseOf<'get', Path> extends { items: unknown[]; next: string | null }
      ? Path
      : never;
}[keyof paths];

/** One record of a list: `ItemOf<'/api/v1/workers'>`. */
export type ItemOf<Path extends keyof paths> = ResponseOf<'get', Path> extends { items: (infer Item)[] } ? Item : never;
