import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ApiProblem } from './problem.ts';
import { callHeaders, dropCachedReads, refusal } from './transport.ts';

export interface UploadRequest {
  path: string;
  /** Each is sent as a part named `file`. */
  files: File[];
  fields?: Record<string, string | null | undefined>;
  signal?: AbortSignal;
}

/** Uses XMLHttpRequest because `fetch` does not tell how much has been sent. */
export function upload<Answer>(request: UploadRequest, onProgress?: (fraction: number) => void): Promise<Answer> {
  const form = new FormData();
  // Fields go first, so that the server has them before it starts to store a file.
  for (const [name, value] of Object.entries(request.fields ?? {})) if (value) form.append(name, value);
  for (const file of request.files) form.append('file', file);

  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    const headers = callHeaders(request.path);
    call.open('POST', request.path);
    for (const [name, value] of Object.entries(headers)) call.setRequestHeader(name, value);
    call.upload.onprogress = (event) => onProgress?.(event.lengthComputable ? event.loaded / event.total : 0);
    call.onerror = () => reject(new ApiProblem(0));
    call.onabort = () => reject(new DOMException('The upload was cancelled', 'AbortError'));
    call.onload = () => {
      if (call.status >= 300) return reject(refusal(request.path, call.status, call.responseText, headers));
      dropCachedReads();
      try {
        resolve(JSON.parse(call.responseText || 'null') as Answer);
      } catch {
        reject(new ApiProblem(502));
      }
    };
    request.signal?.addEventListener('abort', () => call.abort());
    call.send(form);
  });
}

/** A mutation that also gives `progress`, from 0 to 1. */
export function useUpload<Answer>(): UseMutationResult<Answer, Error, UploadRequest> & { progress: number } {
  const [progress, setProgress] = useState(0);
  const mutation = useMutation({
    mutationFn: (request: UploadRequest) => upload<Answer>(request, setProgress),
    onMutate: () => setProgress(0),
  });
  return { ...mutation, progress };
}
