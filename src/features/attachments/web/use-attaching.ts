import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { toProblem } from '../../../platform/web/api/problem.ts';
import { upload } from '../../../platform/web/api/upload.ts';
import { reportProblem } from '../../../platform/web/feedback/report-problem.ts';
import type { FileFault } from '../../../platform/web/inputs/file-rules.ts';
import { formatNames, formatOfExtension, splitName } from '../file-names.ts';
import { type Attachment, attachmentLimits } from '../schemas.ts';
import { shrinkPhoto } from './shrink-photo.ts';

export interface AttachingOptions {
  value?: Attachment[];
  onChange: (attachments: Attachment[]) => void;
  /** For a record that takes each file as it comes: where to upload, and how to take one back. */
  keeper?: { path: string; remove: (id: string) => Promise<unknown> };
}

export interface Upload {
  original: File;
  progress: number;
  controller: AbortController;
}

export interface Attaching {
  attached: Attachment[];
  uploads: Upload[];
  refused: { name: string; reason: string }[];
  isFull: boolean;
  add: (files: File[]) => void;
  remove: (attachment: Attachment) => void;
  dismiss: (name: string) => void;
  /** What was uploaded here, to be shown without fetching it back. */
  sentFile: (id: string) => File | undefined;
}

/** Uploads each file as it is chosen. The form holds only those that the server has taken. */
export function useAttaching({ value = [], onChange, keeper }: AttachingOptions): Attaching {
  const { t } = useTranslation();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [refused, setRefused] = useState<Attaching['refused']>([]);
  const [sent] = useState(() => new Map<string, { original: File; file: File }>());
  // An upload ends several renders after it began.
  const latest = useRef({ value, onChange, uploads });
  latest.current = { value, onChange, uploads };
  useEffect(
    () => () => {
      for (const { controller } of latest.current.uploads) controller.abort();
    },
    [],
  );

  const refuse = (name: string, reason: string): void =>
    setRefused((earlier) => [...earlier.filter((one) => one.name !== name), { name, reason }]);
  const { files: maxFiles, megabytes: maxMegabytes } = attachmentLimits;
  const words = (fault: FileFault): string => t(`files.${fault}`, { formats: formatNames, maxFiles, maxMegabytes });

  function change(next: Attachment[]): void {
    latest.current.value = next;
    latest.current.onChange(next);
  }

  const without = (id: string): Attachment[] => latest.current.value.filter((one) => one.id !== id);
  const forget = (original: File): void => setUploads((all) => all.filter((one) => one.original !== original));

  async function send({ original, controller: { signal } }: Upload): Promise<void> {
    const showProgress = (progress: number): void =>
      setUploads((all) => all.map((one) => (one.original === original ? { ...one, progress } : one)));
    try {
      const file = await shrinkPhoto(original);
      if (signal.aborted) return;
      if (file.size > maxMegabytes * 1024 ** 2) return refuse(original.name, words('tooLarge'));
      const request = { path: keeper?.path ?? '/api/v1/me/attachments', files: [file], signal };
      const attachment = await upload<Attachment>(request, showProgress);
      sent.set(attachment.id, { original, file });
      change([...without(attachment.id), attachment]);
    } catch (error) {
      const { title, detail } = toProblem(error);
      if (!signal.aborted) refuse(original.name, detail ?? title);
    } finally {
      forget(original);
    }
  }

  function findFault(file: File, held: { name: string; size: number }[]): FileFault | null {
    const { extension } = splitName(file.name);
    if (extension && !formatOfExtension(extension)) return 'extension';
    if (file.size === 0) return 'empty';
    if (held.some(({ name, size }) => name === file.name && size === file.size)) return 'repeated';
    return held.length >= maxFiles ? 'tooMany' : null;
  }

  function add(files: File[]): void {
    setRefused([]);
    const held = [...value.map((one) => sent.get(one.id)?.original ?? one), ...uploads.map((one) => one.original)];
    // One at a time: a phone has no memory to open five photos at once, and they stay in the order chosen.
    let queue = Promise.resolve();
    for (const original of files) {
      const fault = findFault(original, held);
      if (fault) {
        refuse(original.name, words(fault));
        continue;
      }
      held.push(original);
      const next = { original, progress: 0, controller: new AbortController() };
      next.controller.signal.addEventListener('abort', () => forget(original));
      setUploads((all) => [...all, next]);
      queue = queue.then(() => send(next));
    }
  }

  function remove({ id }: Attachment): void {
    setRefused([]);
    if (keeper) return void keeper.remove(id).then(() => change(without(id)), reportProblem);
    change(without(id));
    // Should this fail, the server sweeps the file within a day.
    if (sent.delete(id)) client.POST('/api/v1/me/attachments/withdrawal', { body: { id } }).catch(() => null);
  }

  return {
    attached: value,
    uploads,
    refused,
    isFull: value.length + uploads.length >= maxFiles,
    add,
    remove,
    dismiss: (name) => setRefused((all) => all.filter((one) => one.name !== name)),
    sentFile: (id) => sent.get(id)?.file,
  };
}
