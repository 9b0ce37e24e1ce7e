import 'react-pdf/dist/Page/TextLayer.css';
import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url';
import { pdfjs } from 'react-pdf';

pdfjs.GlobalWorkerOptions.workerSrc = workerUrl;

// The content security policy does not allow `eval`.
export const readerOptions = { isEvalSupported: false };

/** A phone draws nothing on a canvas of over 16 megapixels, which a zoomed page at its full density would be. */
export const pixelRatioFor = (width: number): number => Math.min(window.devicePixelRatio, Math.max(1, 2400 / width));
