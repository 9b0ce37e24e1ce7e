import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';

/** PDFium's C functions, without the wrappers that convert every argument: pointers and flags are plain numbers. */
export type Pdfium = Record<
  Exclude<keyof WrappedPdfiumModule, 'pdfium'> | 'malloc' | 'free',
  (...values: number[]) => number
> & { memory: WebAssembly.Memory };

export interface Engine {
  pdfium: Pdfium;
  /** Where calls write their results; `scratchBytes` long. */
  scratch: number;
}

export const scratchBytes = 8192;

let started: Promise<Engine> | null = null;

export function startEngine(): Promise<Engine> {
  started ??= instantiate();
  return started;
}

/** A trap leaves the WebAssembly heap in an unknown state, so the next file gets a fresh one. */
export function discardEngine(): void {
  started = null;
}

async function instantiate(): Promise<Engine> {
  const binary = await readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'));
  const wrapped = await init({ wasmBinary: new Uint8Array(binary).buffer });
  wrapped.PDFiumExt_Init();
  const pdfium = wrapped.pdfium.wasmExports as unknown as Pdfium;
  return { pdfium, scratch: pdfium.malloc(scratchBytes) };
}

/** The floats that the last call wrote. Memory may grow in any call, which detaches older views. */
export function floatsAt({ pdfium, scratch }: Engine, count: number): number[] {
  return [...new Float32Array(pdfium.memory.buffer, scratch, count)];
}
