import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type SearchValues, withSearch } from '../navigation/paths.ts';
import { fileNameOf } from './file-name.ts';
import { ApiProblem } from './problem.ts';
import { send } from './transport.ts';

export interface FileRequest {
  /** With its ids filled in, such as `/api/v1/payslips/${id}/pdf`. */
  path: string;
  query?: SearchValues;
  /** Makes the call a POST. */
  body?: unknown;
  signal?: AbortSignal;
}

export async function fetchFile({ path, query, body, signal }: FileRequest): Promise<File> {
  const post = { method: 'POST', body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } };
  const response = await send(new Request(withSearch(path, query), { signal, ...(body !== undefined && post) }));
  const content = await response.blob().catch(() => {
    throw new ApiProblem(0);
  });
  return new File([content], fileNameOf(response.headers.get('Content-Disposition')) ?? 'cracha', {
    type: content.type,
  });
}

export function saveFile(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // Safari reads the address only after the person has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** `download.mutate({ path })` saves the file; a failure is shown as an alert. */
export function useDownload(): UseMutationResult<void, Error, FileRequest> {
  return useMutation({ mutationFn: async (request) => saveFile(await fetchFile(request)) });
}
